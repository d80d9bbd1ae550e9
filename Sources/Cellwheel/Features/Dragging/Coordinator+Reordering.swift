/// What the app is asked to do with items that the reader has let go of.
struct Drop {
  let from: [ItemPosition]
  /// The index after they are all removed, or else the item that they were dropped onto.
  let to: ItemPosition
  let isOnto: Bool

  init(of move: ItemMove, to: ItemPosition) {
    (from, self.to, isOnto) = (move.items, to, move.target != nil)
  }
}

// Dragging items, and moving them by a key.
extension Coordinator {
  /// Returns the move that holds an item. With `takesMany`, the selection and its rows go along.
  func move(holding position: ItemPosition, takesMany: Bool) -> ItemMove? {
    let selected =
      takesMany && selection.selected.contains(position) ? selection.selected : PositionSet()
    guard selected.count <= Limits.trackedItems else {
      log.report(
        .limitExceeded, "More than \(Limits.trackedItems) items are selected. They cannot be moved."
      )
      return nil
    }
    return ItemMove(
      holding: position, with: takesMany ? drag.rules.movable(among: selected) : nil,
      in: space.stack)
  }

  func beginMove(of position: ItemPosition, at given: LayoutPoint, as style: DragStyle) {
    endGestures()
    guard let frame = animator.appearance(of: .item(position))?.frame, !frame.isEmpty,
      let move = move(holding: position, takesMany: style.takesMany)
    else { return style.onRelease?() ?? () }
    if move.hidesOthers { motion.beginAnimation() } else { animator.absorbChange() }
    let point = space.inward(given)
    let grip = LayoutPoint(
      x: ((point.x - frame.x) / frame.width).clamped(from: 0, to: 1),
      y: ((point.y - frame.y) / frame.height).clamped(from: 0, to: 1))
    drag.begin(at: given, grip: grip, hasTargets: style.hasTargets, onRelease: style.onRelease)
    show(move)
  }

  /// - Parameter point: Nil for a finger that is over another engine.
  func updateMove(to point: LayoutPoint?) {
    guard drag.isActive else { return }
    drag.moveFinger(to: point)
    pass.forgetQuietOffsets()
    layOut()
  }

  /// Opens or moves a gap for items that another engine holds.
  func visit(
    with visitors: ItemMove, size: LayoutSize, grip: LayoutPoint, at point: LayoutPoint,
    hasTargets: Bool
  ) {
    drag.rules.visiting = visitors
    guard preview.move?.visitorSize == nil || drag.isWaiting else { return updateMove(to: point) }
    endGestures()
    drag.begin(at: point, grip: grip, hasTargets: hasTargets)
    show(ItemMove(visitorSize: size))
  }

  func cancelMove() {
    guard drag.isActive else { return }
    motion.beginAnimation()
    show(nil)
  }

  /// Ends a drag, and returns what to ask the app for. A block is then open for its answer.
  func drop(waiting timeout: Double) -> Drop? {
    guard !drag.isWaiting else { return nil }
    releaseImmovableItems()
    guard let move = preview.move, let held = move.held, let to = move.target ?? move.gap,
      move.target != nil
        || drag.isPastEndOfTree
        || !move.changesNothing && (to != move.home || drag.rules.appAllows(move, to: to))
    else {
      cancelMove()
      return nil
    }
    let drop = Drop(of: move, to: to)
    beginBlock(keeping: .automatic, animated: true)
    if !drop.isOnto { transaction.keep(drop.from[0], inGapOf: held, ifItMovesTo: to) }
    letGo(waiting: drop.isOnto ? 0 : timeout)
    return drop
  }

  /// Takes out of the drag what the app no longer lets move. Without the held item the drag ends.
  func releaseImmovableItems() {
    guard let held = drag.lifted, let move = preview.move, drag.rules.mayAsk else { return }
    guard drag.rules.canLift(held) else { return cancelMove() }
    let rest = move.keeping(drag.rules.movable(among: move.otherSet), in: space.stack)
    if rest != move {
      motion.beginAnimation()
      show(rest)
    }
  }

  /// Has the items wait for the app's answer, or else go back unless that comes in the open block.
  func letGo(waiting timeout: Double) {
    // The view hears of the drop after the answer, because it may edit the data when it does.
    guard timeout > 0, var move = preview.move, move.target == nil else {
      transaction.show(nil)
      return drag.end()
    }
    if move.gap == nil { move.giveAway() }
    transaction.show(move)
    drag.wait(for: timeout)
  }

  /// The move that holds the focused item, if that may be lifted.
  func moveHoldingFocus(takesMany: Bool) -> ItemMove? {
    guard !drag.isActive, let from = focus.position, drag.rules.acceptsItems(from.section),
      drag.rules.canLift(from)
    else { return nil }
    return move(holding: from, takesMany: takesMany)
  }

  /// Returns what takes the focused item to the next allowed place in a direction, and opens a block
  /// for it.
  func moveFocusedItem(_ direction: FocusDirection, takesMany: Bool) -> Drop? {
    guard let move = moveHoldingFocus(takesMany: takesMany),
      let to = drag.rules.place(
        for: move, toward: direction, neighbour: focus.neighbour(toward: direction))
    else { return nil }
    beginBlock(keeping: .offset, animated: true)
    return Drop(of: move, to: to)
  }

  /// Closes the block in which the app has answered.
  func endAnswer(revealsFocus: Bool) {
    dragDidChange()
    if revealsFocus, let position = focus.position { reveal(.item(position)) }
    change { $0.endBlock() }
  }

  /// After a layout: moves the gap to the lifted cell, or ends a drag whose item has no cell.
  func followDrag() {
    guard preview.move != nil, drag.source.map({ live.cell(of: .item($0)) != nil }) ?? true,
      !space.viewport.isPaused
    else { return cancelMove() }
    drag.followFinger { move in
      let hasNewTarget = move.target != drag.target
      motion.beginAnimation()
      transaction.show(move)
      if hasNewTarget { live.refreshStates() }
      layOut()
    }
  }

  func dragTimeDidRunOut() {
    if drag.isWaiting { cancelMove() }
    if let target = drag.target { events.post(.expand, for: .item(target)) }
  }

  /// Brings the gesture and the cells' states in line with the move that is shown.
  func dragDidChange() {
    if preview.move == nil { drag.end() } else { drag.contentDidChange() }
    live.refreshStates()
    live.markAllUnplaced()
  }

  private func show(_ move: ItemMove?) {
    transaction.show(move)
    dragDidChange()
    layOut()
  }
}
