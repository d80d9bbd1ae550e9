import Cellwheel

extension Monkey {
  /// Sets things moving, does anything at all in between the frames, and runs the engine to rest.
  func move() -> Promise {
    for _ in 0..<pick(1..<6) {
      let spot = point(
        engine.visibleRect.x + length(0..<300), engine.visibleRect.y + length(0..<500))
      switch pick(0..<8) {
      case 0: engine.fling(velocity: length(-6_000..<6_000))
      case 1: engine.drag(by: length(-500..<500))
      case 2: _ = world.positions.randomElement(using: &random).map { engine.animateScroll(to: $0) }
      case 3: engine.performUpdates(animated: true) { actInsideBlock() }
      case 4: engine.beginMove(at: spot)
      case 5: engine.updateMove(to: spot)
      case 6:
        engine.snapping = [nil, .item, .page, .center][pick(0..<4)]
        engine.allowsAnimation = engine.snapping != .page
      default: _ = act()
      }
      for _ in 0..<pick(0..<4) { engine.advance(by: 0.04) }
    }
    if chance(2) { engine.endMove() } else { engine.cancelMove() }
    if engine.isScrolling, !engine.isAnimating { engine.fling(velocity: 0) }
    for _ in 0..<300 where engine.isAnimating { engine.advance(by: 0.1) }
    if engine.isAnimating { problems.append("The engine does not come to rest.") }
    return .nothing
  }
}
