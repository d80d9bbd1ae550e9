import Cellwheel

extension Workload {
  static var motion: [Workload] {
    [
      Workload(
        name: "engine-fling", summary: "The engine's own flings over self-sizing rows",
        budget: Budget(views: 30)
      ) { items in { flinging(makeEngine([sizedRows(0..<items)])) } },
      Workload(
        name: "animated-update", summary: "A frame of an update that slides every row on screen",
        budget: Budget(views: 42)
      ) { items in { sliding(items) } },
      Workload(
        name: "drag", summary: "A lifted row goes up and down the screen",
        budget: Budget(views: 24), slowness: 10
      ) { items in { dragging(makeEngine([rows(0..<items).reorderable()])) } },
    ]
  }

  private static func flinging(_ engine: CollectionEngine) -> Scene {
    let pacer = Pacer(step: 6_000)
    return Scene(engine.pool) {
      if !engine.isAnimating {
        engine.fling(velocity: pacer.step(at: engine.contentOffset, in: engine.contentOffsetRange))
      }
      engine.advance(by: 1.0 / 60)
    }
  }

  /// Time passes so slowly that one animation outlasts the run, because an update itself allocates.
  private static func sliding(_ items: Int) -> Scene {
    let engine = makeEngine([rows(0..<items)])
    engine.performUpdates(animated: true) {
      engine.set(sections: [rows(0..<items, layout: .list(extent: 50))])
    }
    return Scene(engine.pool) { engine.advance(by: 1e-8) }
  }

  private static func dragging(_ engine: CollectionEngine) -> Scene {
    let pacer = Pacer(step: 7)
    var finger = LayoutPoint(x: 100, y: 100)
    engine.beginMove(at: finger)
    return Scene(engine.pool) {
      finger.y += pacer.step(at: finger.y, in: 100...700)
      engine.updateMove(to: finger)
      engine.advance(by: 1.0 / 60)
    }
  }
}
