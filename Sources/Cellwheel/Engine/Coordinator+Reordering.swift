// Dragging an item, and moving one by a key.
extension Coordinator {
  func beginMove(of position: ItemPosition, at point: LayoutPoint) {
    cancelMove()
    changeBand { $0.end() }
    _ = motion.scrolls.catchLane(nil)
    motion.scrolls.releaseAll()
    selection.cancelPress()
    guard let frame = animator.appearance(of: .item(position))?.frame, !frame.isEmpty else {
      return
    }
    motion.wake()
    animator.absorbChange()
    drag.begin(holding: frame, at: point)
    show(DropPreview.Move(from: position, to: position))
  }

  func updateMove(to point: LayoutPoint) {
    guard drag.isActive else { return }
    drag.moveFinger(to: point)
    layOut()
  }

  func cancelMove() {
    guard drag.isActive else { return }
    motion.beginAnimation()
    show(nil)
  }

  /// Ends a drag, and returns the move to ask the app for. A block is then open for its answer.
  func drop() -> DropPreview.Move? {
    guard let move = preview.move, move.from != move.to,
      let frame = space.table.frame(of: .item(move.from))
    else {
      cancelMove()
      return nil
    }
    beginBlock(keeping: .automatic, animated: true)
    transaction.keep(move.from, at: frame.y, ifItMovesTo: move.to)
    // The view hears of the drop after the answer, because it may edit the data when it does.
    transaction.show(nil)
    drag.end()
    return move
  }

  /// Returns the move that takes the focused item to the next allowed place in a direction, and opens
  /// a block for it.
  func moveFocusedItem(_ direction: FocusDirection) -> DropPreview.Move? {
    guard !drag.isActive, let from = focus.position, drag.rules.acceptsItems(from.section),
      space.table.contents[from.section].canMove(at: from),
      let to = drag.rules.place(
        for: from, toward: direction, neighbour: focus.neighbour(toward: direction))
    else { return nil }
    beginBlock(keeping: .offset, animated: true)
    return DropPreview.Move(from: from, to: to)
  }

  /// Closes the block in which the app has answered a move.
  func endMove(revealsFocus: Bool) {
    dragDidChange()
    if revealsFocus, let position = focus.position { reveal(.item(position)) }
    change { $0.endBlock() }
  }

  /// After a layout: moves the gap to the lifted cell, or ends a drag whose item has no cell.
  @inline(never)
  func followDrag() {
    guard let source = drag.source, live.cell(of: .item(source)) != nil, !space.viewport.isPaused
    else { return cancelMove() }
    drag.followFinger { move in
      motion.beginAnimation()
      transaction.show(move)
      layOut()
    }
  }

  /// Brings the gesture and the cells' states in line with the move that is shown.
  func dragDidChange() {
    if preview.move == nil { drag.end() } else { drag.contentDidChange() }
    live.refreshStates()
    live.markAllUnplaced()
  }

  private func show(_ move: DropPreview.Move?) {
    transaction.show(move)
    dragDidChange()
    layOut()
  }
}
