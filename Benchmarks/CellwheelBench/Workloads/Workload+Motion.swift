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
      Workload(
        name: "drag-many", summary: "The same, with a hundred selected rows",
        budget: Budget(views: 26), slowness: 10
      ) { items in
        {
          let engine = makeEngine([rows(0..<items).reorderable()])
          (engine.allowsMultipleSelection, engine.onMoveItems) = (true, { _, _ in })
          engine.setSelection(
            stride(from: 2, to: min(items, 702), by: 7).map { ItemPosition(section: 0, item: $0) })
          return dragging(engine)
        }
      },
      Workload(
        name: "swipe", summary: "A row goes from side to side over its actions",
        budget: Budget(views: 23), slowness: 10
      ) {
        items in { swiping(items) }
      },
      Workload(
        name: "band", summary: "A band grows and shrinks over a grid", budget: Budget(views: 90),
        slowness: 10
      ) {
        items in { banding(items) }
      },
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

  private static func swiping(_ items: Int) -> Scene {
    let engine = makeEngine([
      SwipeSide.allCases.reduce(rows(0..<items)) {
        $0.swipeActions($1, view: SizedRow.self, model: { $0 }, extent: 120)
      }
    ])
    let pacer = Pacer(step: 7)
    var finger = 0.0
    engine.beginSwipe(at: LayoutPoint(x: 100, y: 10))
    return Scene(engine.pool) {
      let step = pacer.step(at: finger, in: -150...150)
      finger += step
      engine.updateSwipe(by: step)
    }
  }

  private static func banding(_ items: Int) -> Scene {
    let engine = makeEngine([rows(0..<items, layout: .grid(columns: 4, extent: 44))])
    let pacer = Pacer(step: 7)
    var finger = LayoutPoint(x: 250, y: 100)
    engine.allowsMultipleSelection = true
    engine.beginBand(at: LayoutPoint(x: 10, y: 10))
    return Scene(engine.pool) {
      finger.y += pacer.step(at: finger.y, in: 100...700)
      engine.updateBand(to: finger)
    }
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
