// Scrolls, taps and keys.
extension TableCoordinator {
  func scroll(_ amount: LayoutPoint, as cause: Scroll.Cause) {
    grid.columns.scroll(Scroll(amount: amount.x, cause: cause))
    grid.rows.scroll(Scroll(amount: amount.y, cause: cause))
    motion.stop()
  }

  func scroll(to position: TablePosition, rows: ScrollAlignment, columns: ScrollAlignment) {
    guard require(position) else { return }
    let span = grid.span(at: position)
    grid.rows.scroll(to: span.rows, alignment: rows)
    grid.columns.scroll(to: span.columns, alignment: columns)
    motion.stop()
  }

  func advance(by time: Double) {
    motion.advance(by: time)
    if motion.pointer != nil { followPointer() }
  }

  func finishMotionUnlessAllowed() {
    // A fling may end in a bounce.
    for _ in 0..<4 where !allowsAnimation && motion.pointer == nil && motion.needsFrames {
      motion.advance(by: 60)
    }
  }

  func select(_ slot: TablePosition?, extending: Bool) {
    guard slot.map(require) ?? true else { return }
    selection.move(to: slot, extending: extending)
    selectionDidChange()
  }

  func select(_ range: TableRange) {
    guard !range.isEmpty, range.clamped(to: grid.bounds) == range else {
      return log.report(
        .unknownPosition,
        "The range \(range) is empty, or not inside the table. The call is ignored.")
    }
    selection.select(range)
    selectionDidChange()
  }

  func tap(at point: LayoutPoint) {
    motion.stop()
    guard let slot = grid.slot(at: point) else { return }
    guard slot.row == TableAxis.header else { return select(slot, extending: false) }
    declared?.columns[slot.column].onHeaderTap?()
  }

  /// Extends the selection to the cell under the pointer that is dragging it.
  func followPointer() {
    guard let pointer = motion.pointer, case let view = grid.visibleRect,
      let slot = grid.slot(near: LayoutPoint(x: view.x + pointer.x, y: view.y + pointer.y)),
      slot != selection.focus
    else { return }
    select(slot, extending: true)
  }

  func moveFocus(_ direction: TableDirection, extending: Bool) {
    guard let slot = grid.slot(from: selection.focus, toward: direction) ?? selection.focus else {
      return
    }
    select(slot, extending: extending)
    scroll(to: slot, rows: .nearest, columns: .nearest)
  }

  func activate(_ position: TablePosition) {
    guard require(position) else { return }
    activated = grid.span(at: position).origin
    selectionDidChange()
  }

  /// Selects what a context menu is for, and has the menu asked for. With nil it is for the focus.
  func requestMenu(at given: LayoutPoint?) {
    if given == nil, let focus = selection.focus {
      scroll(to: focus, rows: .nearest, columns: .nearest)
    }
    let slot = (given == nil ? selection.focus : given.flatMap(grid.slot(at:))).flatMap {
      grid.bounds.contains($0) ? $0 : nil
    }
    if let slot, selection.range?.contains(slot) != true {
      selection.move(to: slot, extending: false)
    }
    let frame = slot.map { grid.frame(of: TableRange($0)) } ?? grid.visibleRect
    menu = (slot != nil, given ?? frame.point(at: .middle))
    selectionDidChange()
  }

  /// Returns whether a position exists, and reports it if not.
  func require(_ position: TablePosition) -> Bool {
    if grid.bounds.contains(position) { return true }
    log.report(.unknownPosition, "The table has no cell at \(position). The call is ignored.")
    return false
  }
}
