// Where a spreadsheet's keys take the focus.
extension TableGrid {
  /// Returns the slot that a move leads to, or nil if there is none that way.
  ///
  /// - Parameter focus: With nil, a move starts at the first cell in view.
  func slot(from focus: TablePosition?, toward direction: TableDirection) -> TablePosition? {
    guard let first = corner(step: 1), let last = corner(step: -1) else { return nil }
    if direction == .start || direction == .end { return direction == .start ? first : last }
    guard let focus else {
      return TablePosition(
        row: rows.firstScrollingLine(after: rows.window.start) ?? first.row,
        column: columns.firstScrollingLine(after: columns.window.start) ?? first.column)
    }
    func slot(row: Int? = focus.row, column: Int? = focus.column) -> TablePosition? {
      row.flatMap { row in column.map { TablePosition(row: row, column: $0) } }
    }
    let span = span(at: focus)
    let rightwards = columns.isMirrored ? -1 : 1
    switch direction.rule {
    case .up: return slot(row: rows.line(beyond: span.rows, step: -1))
    case .down: return slot(row: rows.line(beyond: span.rows, step: 1))
    case .left: return slot(column: columns.line(beyond: span.columns, step: -rightwards))
    case .right: return slot(column: columns.line(beyond: span.columns, step: rightwards))
    case .top, .start: return slot(row: first.row)
    case .bottom, .end: return slot(row: last.row)
    case .rowStart: return slot(column: first.column)
    case .rowEnd: return slot(column: last.column)
    case .previousPage, .nextPage:
      let (own, page) = (
        rows.interval(of: span.rows).shifted(by: -rows.headerLength), max(0, rows.window.length)
      )
      let offset = direction == .nextPage ? own.start + page : own.end - 0.5 - page
      return slot(row: min(last.row, max(first.row, rows.lengths.index(covering: offset))))
    case .next, .previous:
      let (step, start) = direction == .next ? (1, first) : (-1, last)
      return slot(column: columns.line(beyond: span.columns, step: step))
        ?? slot(
          row: rows.line(beyond: focus.row..<focus.row + 1, step: step) ?? start.row,
          column: start.column)
    }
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
