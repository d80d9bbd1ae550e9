// Where a spreadsheet's keys take the focus.
extension TableGrid {
  /// Returns the slot that a move leads to, or nil if there is none that way.
  ///
  /// - Parameter focus: With nil, a move starts at the first cell in view.
  func slot(from focus: TablePosition?, toward direction: TableDirection) -> TablePosition? {
    guard let first = corner(step: 1), let last = corner(step: -1) else { return nil }
    if direction == .start || direction == .end { return direction == .start ? first : last }
    guard let focus = focus.map(shownSlot(near:)) else {
      return TablePosition(
        row: rows.firstScrollingLine(after: rows.window.start) ?? first.row,
        column: columns.firstScrollingLine(after: columns.window.start) ?? first.column)
    }
    func slot(row: Int? = focus.row, column: Int? = focus.column) -> TablePosition? {
      row.flatMap { row in column.map { TablePosition(row: row, column: $0) } }
    }
    let span = span(at: focus)
    let step = step(of: direction)?.step ?? 0
    switch direction.rule {
    case .up, .down: return slot(row: rows.line(beyond: span.rows, step: step))
    case .left, .right: return slot(column: columns.line(beyond: span.columns, step: step))
    case .top, .start: return slot(row: first.row)
    case .bottom, .end: return slot(row: last.row)
    case .rowStart: return slot(column: first.column)
    case .rowEnd: return slot(column: last.column)
    case .previousPage: return slot(row: row(aPageFrom: span.rows, step: -1))
    case .nextPage: return slot(row: row(aPageFrom: span.rows, step: 1))
    case .next, .previous:
      let (step, start) = direction == .next ? (1, first) : (-1, last)
      return slot(column: columns.line(beyond: span.columns, step: step))
        ?? slot(
          row: rows.line(beyond: focus.row..<focus.row + 1, step: step) ?? start.row,
          column: start.column)
    }
  }

  /// Returns the axis along which an arrow moves, and its step there.
  func step(of direction: TableDirection) -> (axis: ScrollAxis, step: Int)? {
    switch direction.rule {
    case .up, .down: (.vertical, direction == .down ? 1 : -1)
    case .left, .right: (.horizontal, (direction == .right) == columns.isMirrored ? -1 : 1)
    default: nil
    }
  }

  /// Returns a slot, or if one of its lines is hidden, that of the next line which shows.
  func shownSlot(near slot: TablePosition) -> TablePosition {
    func line(along axis: ScrollAxis) -> Int {
      let lengths = self[axis].lengths
      return lengths.shownLine(from: slot[axis], step: 1) ?? lengths.shownLine(
        from: slot[axis], step: -1) ?? slot[axis]
    }
    return TablePosition(row: line(along: .vertical), column: line(along: .horizontal))
  }

  /// Returns the row that a page key leads to from some rows. It is always beyond them, if any is.
  private func row(aPageFrom own: Range<Int>, step: Int) -> Int? {
    guard let next = rows.line(beyond: own, step: step) else { return nil }
    let (from, window) = (rows.interval(of: own), rows.window)
    let page = max(0, window.length)
    let offset = (step > 0 ? from.start + page : from.end - 0.5 - page) - rows.headerLength
    let covering = rows.lengths.index(covering: max(0, offset))
    guard let row = rows.lengths.shownLine(from: min(covering, rows.count - 1), step: -1),
      (row - next) * step > 0
    else { return next }
    // Revealing all of a tall row would pass over those before it.
    let target = rows.interval(of: row)
    let (start, end) =
      target.length > page
      ? (target.start, target.start + page) : (target.end - page, target.start + page)
    let skips = step > 0 ? start > max(window.end, from.end) : end < min(window.start, from.start)
    return skips ? rows.line(beyond: row..<row + 1, step: -step) : row
  }

  /// Returns the first shown slot, or with a step of -1 the last.
  private func corner(step: Int) -> TablePosition? {
    guard let row = rows.lengths.shownLine(from: step > 0 ? 0 : rows.count - 1, step: step),
      let column = columns.lengths.shownLine(from: step > 0 ? 0 : columns.count - 1, step: step)
    else { return nil }
    return TablePosition(row: row, column: column)
  }
}

extension TableAxis {
  fileprivate func line(beyond lines: Range<Int>, step: Int) -> Int? {
    lengths.shownLine(from: step > 0 ? lines.upperBound : lines.lowerBound - 1, step: step)
  }
}
