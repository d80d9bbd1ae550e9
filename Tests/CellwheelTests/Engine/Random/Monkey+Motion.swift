import Cellwheel
import CellwheelTesting

extension Monkey {
  /// Sets things moving, does anything at all in between the frames, and runs the engine to rest.
  func move() -> Promise {
    for _ in 0..<pick(1..<8) {
      startSomething()
      for _ in 0..<pick(0..<4) { frame(.motion) { engine.advance(by: 0.04) } }
    }
    if chance(2) { drop() } else { frame(.start) { engine.cancelMove() } }
    frame(.cut) { scrollView?.endDrag() }
    for lane in [nil]
      + world.sections.indices.filter({ engine.carouselOffset(inSection: $0) != nil })
    where engine.isScrolling && !engine.isAnimating {
      frame(.start) { engine.fling(velocity: 0, inSection: lane) }
    }
    for _ in 0..<300 where engine.isAnimating { frame(.motion) { engine.advance(by: 0.15) } }
    if engine.isAnimating { problems.append("The engine does not come to rest.") }
    return .nothing
  }

  /// Answers a move, or now and then lets the item go back.
  func answerMove(from: ItemPosition, to: ItemPosition) {
    hasAnswered = !chance(5)
    guard hasAnswered else { return }
    let item = world.sections[from.section].items.remove(at: from.item)
    world.sections[to.section].items.insert(item, at: to.item)
    listener.willUpdate(reloading: [], followsTransfers: true)
    tellEngine { $0.moveItem(from: from, to: to) }
  }

  private func startSomething() {
    let view = engine.visibleRect
    let spot = point(view.x + length(0..<300), view.y + length(0..<500))
    let lane = chance(2) ? engine.carousel(at: spot) : nil
    switch pick(0..<11) {
    case 0: frame(.start) { engine.fling(velocity: length(-6_000..<6_000), inSection: lane) }
    case 1: frame(.motion) { engine.drag(by: length(-500..<500), inSection: lane) }
    case 2:
      guard let position = world.positions.randomElement(using: &random) else { return }
      frame(.start) { engine.animateScroll(to: position) }
    case 3, 4:
      frame(.start) {
        engine.performUpdates(animated: true) {
          _ = world.positions.randomElement(using: &random).map(editItem) ?? editSections()
          _ = engine.visiblePositions.filter(world.contains).randomElement(using: &random).map(
            editItem)
        }
      }
    case 5: frame(.cut) { engine.performUpdates(animated: true) { actInsideBlock() } }
    case 6, 7, 8:
      if engine.liftedPosition == nil { frame(.start) { engine.beginMove(at: spot) } }
      frame(.start) {
        engine.updateMove(to: point(view.x + length(0..<300), view.y + length(0..<500)))
      }
    case 9:
      frame(.cut) {
        engine.snapping = [nil, .item, .page, .center][pick(0..<4)]
        engine.allowsAnimation = !chance(5)
      }
    default: frame(.cut) { _ = act() }
    }
  }

  /// Drops, and checks that the screen was the real layout of the order that the drop gives.
  private func drop() {
    guard let lifted = engine.liftedPosition else { return }
    let (before, id) = (Snapshot(self), world[lifted].id)
    hasAnswered = false
    frame(.start) { engine.endMove() }
    let after = Snapshot(self)
    // Only the drop tells a layout the size of an item from another section.
    guard hasAnswered, !hasNested, !engine.isScrolling,
      after.positions[id]?.section == lifted.section
    else { return }
    checkedDrops += 1
    for other in before.visible
    where abs(after.spans[other]!.start - before.spans[other]!.start) > 2 / engine.scale {
      problems.append("The drop has moved \(after.positions[other]!) from its preview.")
    }
  }

  private func frame(_ step: MotionChecker.Step, line: Int = #line, _ body: () -> Void) {
    let (nestings, wasWhole) = (nestingCount, engine.allowsAnimation)
    body()
    onFrame(nestings == nestingCount && wasWhole ? step : .cut, line)
  }
}
