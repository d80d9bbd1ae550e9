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
    grid.rows.scroll(to: span.rows, alignment: rows, waits: !grid.hasRoom)
    grid.columns.scroll(to: span.columns, alignment: columns, waits: !grid.hasRoom)
    motion.stop()
  }

  func advance(by time: Double) {
    motion.advance(by: time)
    if motion.pointer != nil { followPointer() }
    for rank in 0..<features.active.count { features.active[rank].advance(by: time) }
  }

  func finishMotionUnlessAllowed() {
    // A fling may end in a bounce.
    for _ in 0..<4 where !allowsAnimation && motion.pointer == nil && motion.needsFrames {
      motion.advance(by: 60)
    }
  }

  func select(_ slot: TablePosition, effect: SelectionEffect) {
    if require(slot), mayMoveFocus(to: slot) {
      changeSelection { $0.move(to: slot, effect: effect) }
    }
  }

  /// Returns whether the features let the focus go to a slot, or with nil anywhere else.
  func mayMoveFocus(to slot: TablePosition? = nil) -> Bool {
    slot.flatMap { selection.focusedSpan?.contains($0) } == true
      || features.all.allSatisfy { $0.allowsLeavingFocus() }
  }

  func selectRows(_ rows: [Range<Int>]) {
    if let stray = rows.first(where: { !$0.isEmpty && $0.clamped(to: grid.bounds.rows) != $0 }) {
      return log.report(
        .unknownPosition, "The table does not have all the rows \(stray). The call is ignored.")
    }
    guard selection.setRows(rows) else {
      return log.report(
        .invalidSetting,
        "selectionMode is .singleRow, and selectRows(_:) was given several. The call is ignored.")
    }
    selectionDidChange()
  }

  func changeSelection(_ body: (TableSelection) -> Void) {
    body(selection)
    selectionDidChange()
  }

  func select(_ range: TableRange) {
    guard !range.isEmpty, range.clamped(to: grid.bounds) == range else {
      return log.report(
        .unknownPosition,
        "The range \(range) is empty, or not inside the table. The call is ignored.")
    }
    if mayMoveFocus(to: range.origin) { changeSelection { $0.select(range) } }
  }

  func tap(at point: LayoutPoint) {
    motion.stop()
    guard let slot = grid.slot(at: point) else { return }
    if slot.row == TableAxis.header {
      tapHeader(ofColumn: slot.column)
    } else {
      select(slot, effect: .follow)
    }
  }

  func tapHeader(ofColumn column: Int) {
    guard require(column, along: .horizontal), mayMoveFocus() else { return }
    declared?.columns[column].onHeaderTap?()
  }

  /// Extends the selection to the cell under the pointer that is dragging it.
  func followPointer() {
    guard let pointer = motion.pointer, case let view = grid.visibleRect,
      let slot = grid.slot(near: LayoutPoint(x: view.x + pointer.x, y: view.y + pointer.y)),
      slot != selection.focus
    else { return }
    select(slot, effect: .extend)
  }

  func moveFocus(_ direction: TableDirection, effect: SelectionEffect) {
    guard mayMoveFocus(), !features.all.contains(where: { $0.take(direction, effect: effect) })
    else { return }
    let before = selection.focus
    if direction == .nextPage || direction == .previousPage { measurePage(toward: direction) }
    guard var slot = grid.slot(from: before, toward: direction) ?? before.map(grid.shownSlot) else {
      return
    }
    if effect == .extend, !selection.takesWholeRows {
      slot = firstSlotThatExtends(from: slot, toward: direction)
    }
    // A move along a row must not undo a selection of several.
    let staysInRow =
      selection.takesWholeRows && slot.row == before?.row && selection.rows.contains(slot.row)
    reveal(
      slot, effect: staysInRow && grid.step(of: direction)?.axis == .horizontal ? .keep : effect)
    // A frozen line is always in view, but a key that goes there means that end of the table.
    for axis in [ScrollAxis.vertical, .horizontal] {
      let (lines, end) = (grid[axis], grid[axis].zone(of: slot[axis]) - 1)
      let hasArrived = before.map { lines.zone(of: $0[axis]) - 1 != end } ?? false
      guard end != 0, hasArrived || direction.leap(along: axis) == end else { continue }
      lines.scroll(Scroll(amount: Double(end) * Limits.length, cause: .offset))
    }
  }

  /// Moves the focus to a slot, and brings that into view by the least scroll.
  func reveal(_ slot: TablePosition, effect: SelectionEffect) {
    changeSelection { $0.move(to: slot, effect: effect) }
    scroll(to: slot, rows: .nearest, columns: .nearest)
  }

  /// A page key must know the real heights of the rows that it passes.
  private func measurePage(toward direction: TableDirection) {
    guard grid.rows.lengths.isSelfSizing, let row = selection.focus?.row else { return }
    beginChange()
    measurer.measureRows(
      from: row, step: direction.leap(along: .vertical), distance: grid.rows.window.length + 1)
  }

  /// Returns the first slot from one on, in an arrow's direction, at which the selection is another.
  private func firstSlotThatExtends(from first: TablePosition, toward direction: TableDirection)
    -> TablePosition
  {
    guard let (axis, step) = grid.step(of: direction), let box = selection.range,
      selection.box(extendedTo: first) == box
    else { return first }
    var slot = first
    let room = step > 0 ? grid[axis].count - first[axis] : first[axis] + 1
    let distance = (0..<room).partitionPoint {
      slot[axis] = first[axis] + step * $0
      return selection.box(extendedTo: slot) != box
    }
    slot[axis] =
      grid[axis].lengths.shownLine(from: first[axis] + step * distance, step: step) ?? first[axis]
    return slot
  }

  func activate(_ position: TablePosition) {
    guard require(position) else { return }
    activated = grid.span(at: position).origin
    selectionDidChange()
  }

  /// Selects what a context menu is for, and has the menu asked for. With nil it is for the focus.
  func requestMenu(at given: LayoutPoint?) {
    guard mayMoveFocus() else { return }
    if given == nil, let focus = selection.focus {
      scroll(to: focus, rows: .nearest, columns: .nearest)
    }
    let slot = given == nil ? selection.focus : given.flatMap(grid.slot(at:))
    if let slot, slot.row >= 0, !selection.state(of: grid.span(at: slot)).contains(.selected) {
      selection.move(to: slot, effect: .follow)
    }
    let frame = slot.map { grid.frame(of: TableRange($0)) } ?? grid.visibleRect
    menu = (
      slot.map { $0.row >= 0 } ?? false, slot?.row == TableAxis.header ? slot?.column : nil,
      given ?? frame.point(at: .middle)
    )
    selectionDidChange()
  }

  /// Returns whether a line exists, and reports it if not.
  func require(_ line: Int, along axis: ScrollAxis) -> Bool {
    if grid.bounds[axis].contains(line) { return true }
    log.report(
      .unknownPosition,
      "There is no \(axis == .vertical ? "row" : "column") \(line). The call is ignored.")
    return false
  }

  /// Returns whether a position exists, and reports it if not.
  func require(_ position: TablePosition) -> Bool {
    if grid.bounds.contains(position) { return true }
    log.report(.unknownPosition, "The table has no cell at \(position). The call is ignored.")
    return false
  }
}
