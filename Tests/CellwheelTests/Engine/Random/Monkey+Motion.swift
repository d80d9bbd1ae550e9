import Cellwheel
import CellwheelTesting

extension Monkey {
  /// Has the reader set things moving, with anything at all in between the frames.
  func move() -> Promise {
    lastFrame = Snapshot(self)
    if let fault = reader.run(steps: pick(1..<8)).first {
      problems.insert("After \(reader.history.suffix(4)): \(fault)", at: 0)
    } else if engine.isAnimating {
      problems.append("The engine does not come to rest.")
    }
    scrollView?.endDrag()
    return .nothing
  }

  func makeReader() -> RandomReader {
    let screen = ScreenChecker(engine, cell: World.Cell.self) { [world] in world[$0] }
    let reader = RandomReader(engine, seed: random.next(), screen: screen)
    for name in ["animate two edits", "animate two more edits"] {
      reader.add(name, as: .start) { [unowned self] _ in animateEdits() }
    }
    reader.add("animate any calls") { [unowned self] _ in
      engine.performUpdates(animated: true) { actInsideBlock() }
    }
    reader.add("change the snapping") { [unowned self] _ in
      engine.snapping = [nil, .item, .page, .center][pick(0..<4)]
      engine.allowsAnimation = !chance(5)
    }
    reader.add("do anything") { [unowned self] _ in _ = act() }
    reader.check = { [unowned self] in
      let now = Snapshot(self)
      defer { (lastFrame, answeredID) = (now, nil) }
      return (Audit(monkey: self, after: now).problems + dropProblems(now)).map(Fault.init)
    }
    return reader
  }

  /// Answers a move, or now and then lets the item go back.
  func answerMove(from: [ItemPosition], to: ItemPosition) {
    guard !chance(5) else { return }
    let items = from.reversed().map { world.sections[$0.section].items.remove(at: $0.item) }
    answeredID = items.count == 1 ? items[0].id : nil
    world.sections[to.section].items.insert(contentsOf: items.reversed(), at: to.item)
    listener.willUpdate(reloading: [], followsTransfers: true)
    tellEngine(reading: chance(2) ? .allSections : .editedSections) {
      for (rank, position) in from.enumerated() {
        $0.moveItem(from: position, to: at(to.item + rank, in: to.section))
      }
    }
  }

  /// Answers a drop onto an item, or a full swipe.
  func answerRemoval(of positions: [ItemPosition]) {
    guard positions.count < 9, chance(2) else { return }
    for position in positions.reversed() {
      world.sections[position.section].items.remove(at: position.item)
    }
    publish { $0.deleteItems(at: positions) }
  }

  private func animateEdits() {
    engine.performUpdates(animated: true) {
      _ = world.positions.randomElement(using: &random).map(editItem) ?? editSections()
      _ = engine.visiblePositions.filter(world.contains).randomElement(using: &random).map(editItem)
    }
  }

  /// Checks that the screen before a drop was the real layout of the order that the drop gives.
  private func dropProblems(_ after: Snapshot) -> [String] {
    guard reader.history.last == "drop", let id = answeredID, let before = lastFrame, !hasNested,
      let from = before.positions[id], let to = after.positions[id]
    else { return [] }
    // A layout's closure knows an item only once the app has put it in that section.
    // And a self-sizing flow has it measured only once its gap is in view.
    let isUnmeasured =
      world.packsByWidth(to.section) && before.spans[id]!.share(of: before.viewport) == 0
    guard from.section == to.section || !world.asksAboutItems(to.section) && !isUnmeasured else {
      excusedDrops += 1
      return []
    }
    checkedDrops += 1
    return before.visible.filter {
      abs(after.spans[$0]!.start - before.spans[$0]!.start) > 2 / engine.scale
    }.map { "The drop has moved \(after.positions[$0]!) from its preview." }
  }
}
