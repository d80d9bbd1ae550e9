// Dragging an item, and moving one by a key.
extension Coordinator {
  func beginMove(of position: ItemPosition, at point: LayoutPoint) {
    cancelMove()
    motion.scrolls.catchAll()
    motion.scrolls.releaseAll()
    selection.cancelPress()
    motion.wake()
    reordering.begin(lifting: position, at: point)
    liftDidChange()
  }

  func updateMove(to point: LayoutPoint) {
    guard reordering.isActive else { return }
    reordering.moveFinger(to: point)
    layOut(from: space.position)
  }

  func cancelMove() {
    guard reordering.isActive else { return }
    reordering.end()
    beginAnimation()
    liftDidChange()
  }

  /// Ends a drag, and returns the move to ask the app for. A block is then open for its answer.
  func drop() -> (from: ItemPosition, to: ItemPosition)? {
    guard let from = reordering.source, let to = reordering.gap, from != to,
      let frame = reordering.gapFrame
    else {
      cancelMove()
      return nil
    }
    beginBlock(keeping: .automatic, animated: true)
    transaction.keep(from, at: frame.y, ifItMovesTo: to)
    reordering.end()
    liftDidChange()
    return (from, to)
  }

  /// Returns the move that takes the focused item one place in a direction, and opens a block for it.
  func moveFocusedItem(_ direction: FocusDirection) -> (from: ItemPosition, to: ItemPosition)? {
    guard !reordering.isActive, let from = focus.position, reordering.acceptsItems(from.section),
      space.table.contents[from.section].canMove(at: from),
      let to = place(beside: from, toward: direction), to != from,
      reordering.allows(from: from, to: to)
    else { return nil }
    beginBlock(keeping: .offset, animated: true)
    return (from, to)
  }

  /// Closes the block in which the app has answered a move.
  func endMove(revealsFocus: Bool) {
    if revealsFocus, let position = focus.position {
      scroll(to: ScrollTarget(id: .item(position), alignment: .nearest))
    }
    change { $0.endBlock() }
  }

  /// Brings the cells' states and the live area in line with whether an item is lifted.
  func liftDidChange() {
    space.setExtraOverscan(reordering.displacement)
    live.refreshStates()
    live.markAllUnplaced()
    change { $0.refreshCells() }
  }

  private func place(beside from: ItemPosition, toward direction: FocusDirection) -> ItemPosition? {
    let (next, step) = (focus.destination(toward: direction), space.viewport.inward(direction).y)
    if let next, next.section == from.section { return next }
    guard step != 0 else { return nil }
    let sections = step > 0 ? from.section + 1..<space.table.count : 0..<from.section
    guard
      let section = step > 0
        ? sections.first(where: reordering.acceptsItems)
        : sections.last(where: reordering.acceptsItems)
    else { return nil }
    return ItemPosition(
      section: section, item: step > 0 ? 0 : space.table.sections[section].itemCount)
  }
}
