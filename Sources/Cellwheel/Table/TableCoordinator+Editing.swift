// New content, and edits to its rows and columns.
extension TableCoordinator {
  /// Takes content by index. The lines that both have keep their cells, which are bound again.
  func set(rows: TableLines, columns: TableLines, content: TableContent) {
    beginChange()
    (declared, grid.rows.headerLength) = (nil, 0)
    for (axis, lines) in [(ScrollAxis.vertical, rows), (.horizontal, columns)] {
      let lengths = grid[axis].lengths
      switch lines.extents {
      case .equal(let given, let extent, let isEstimate):
        let (count, usual) = (checkedCount(given), checkedExtent(extent, isEstimate: isEstimate))
        follow(.reload(oldCount: lengths.count, newCount: count), along: axis)
        lengths.replace(count: count, each: nil)
        lengths.setUsual(usual, isEstimate: isEstimate && axis == .vertical)
      case .each(let extents):
        follow(.reload(oldCount: lengths.count, newCount: extents.count), along: axis)
        lengths.replace(count: extents.count) { [log] in
          log.checked(extents[$0], "extent of a line", item: $0)
        }
        lengths.setUsual(1, isEstimate: false)
      }
    }
    pass.setContent(content)
    reconfigure(grid.bounds)
  }

  /// Takes content by id. A cell is bound again only if its model has changed.
  func set(_ new: DeclaredTable, rowExtent: Double, isEstimate: Bool) {
    beginChange()
    let (old, count) = (declared, checkedCount(new.rows.count))
    let rows =
      old.flatMap {
        count == new.rows.count && $0.rows.count == grid.rows.count
          ? new.rows.map(from: $0.rows, section: nil, log: log) : nil
      }
      ?? IndexMap(oldCount: grid.rows.count, newCount: count)
    let columns =
      old.map { new.columnIDs.map(from: $0.columnIDs, section: nil, log: log) }
      ?? IndexMap(oldCount: grid.columns.count, newCount: new.columns.count)
    follow(rows, along: .vertical)
    follow(columns, along: .horizontal)
    (declared, grid.rows.headerLength) = (new, new.headerLength)
    grid.columns.lengths.setUsual(1, isEstimate: false)
    grid.rows.lengths.setUsual(
      checkedExtent(rowExtent, isEstimate: isEstimate), isEstimate: isEstimate)
    pass.setContent(new.content)
    var changedRows: Set<Int> = []
    let sources = columns.inverted
    cells.forEachEntry { span, entry in
      guard let cell = entry.cell, !span.isEmpty, span.origin.row >= TableAxis.header,
        span.origin.column >= 0
      else { return }
      let isShown = new.isShown(at: span.origin, by: cell) {
        sources.destination(of: span.origin.column).flatMap { old?.columns[$0.index].header?.model }
      }
      if !isShown { (entry.needsBinding, _) = (true, changedRows.insert(span.origin.row)) }
    }
    guard isEstimate else { return }
    // Rows out of view may have changed too. Those in view that have not keep their tallest cell.
    let kept = (0..<cells.rows.count).map { cells.rows.lines[$0] }.filter {
      $0.index >= 0 && !$0.needsMeasuring && !changedRows.contains($0.index) && columns.isIdentity
    }
    measureAgain(rows: 0..<count)
    for line in kept { _ = grid.rows.lengths.measure(line.own.length, at: line.index) }
  }

  /// Replaces some lines with new ones of a length.
  func replace(_ lines: Range<Int>, with count: Int, extent: Double, along axis: ScrollAxis) {
    let (name, existing) = (axis == .vertical ? "rows" : "columns", grid[axis].count)
    guard declared == nil else {
      return log.report(
        .inconsistentData,
        "The \(name) have ids, so change them with set(rows:). The edit is ignored.")
    }
    guard count >= 0, lines.lowerBound >= 0, lines.upperBound <= existing else {
      return log.report(
        .unknownPosition,
        "\(count) \(name) cannot take the place of \(lines) among \(existing). The edit is ignored."
      )
    }
    guard count <= Limits.tableLines - existing else {
      return log.report(
        .limitExceeded,
        "A table cannot have more than \(Limits.tableLines) \(name). The edit is ignored.")
    }
    beginChange()
    follow(
      .replacing(lines, with: count, among: existing), along: axis,
      inserting: log.checked(extent, "extent of the new \(name)"))
    if axis == .horizontal, !lines.isEmpty { measureAgain(rows: 0..<grid.rows.count) }
  }

  /// Changes the length of one line, if it exists.
  func resize(_ line: Int, along axis: ScrollAxis, _ body: (TableAxis) -> Void) {
    guard (0..<grid[axis].count).contains(line) else {
      return log.report(
        .unknownPosition,
        "There is no \(axis == .vertical ? "row" : "column") \(line). The call is ignored.")
    }
    beginChange()
    body(grid[axis])
    measureAgain(rows: axis == .vertical ? line..<line + 1 : 0..<grid.rows.count)
  }

  func reconfigure(_ range: TableRange) {
    beginChange()
    cells.forEachEntry { span, entry in
      entry.needsBinding = entry.needsBinding || span.overlaps(range)
    }
    measureAgain(rows: range.clamped(to: grid.bounds).rows)
  }

  func invalidateSize(of token: BindingToken) {
    guard grid.rows.lengths.isSelfSizing, token.isCurrent else { return }
    var row: Int?
    cells.forEachEntry { span, entry in
      if entry.cell?.counter === token.counter, span.rows.count == 1, span.origin.row >= 0 {
        row = span.origin.row
      }
    }
    guard let row else { return }
    beginChange()
    measureAgain(rows: row..<row + 1)
  }

  private func follow(_ map: IndexMap, along axis: ScrollAxis, inserting length: Double? = nil) {
    grid[axis].follow(map, inserting: length)
    grid.merges.follow(map, along: axis)
    cells.follow(map, along: axis)
    selection.follow(map, along: axis)
    guard var position = activated.take(), let line = map.destination(of: position[axis])?.index
    else { return }
    position[axis] = line
    activated = position
  }

  private func checkedCount(_ count: Int) -> Int {
    if count < 0 { log.report(.inconsistentData, "A table was given \(count) lines. It has none.") }
    if count > Limits.tableLines {
      log.report(
        .limitExceeded, "A table was given \(count) lines. It has the first \(Limits.tableLines).")
    }
    return min(max(0, count), Limits.tableLines)
  }

  private func checkedExtent(_ extent: Double, isEstimate: Bool) -> Double {
    isEstimate
      ? log.checkedEstimate(extent, section: nil) : log.checked(extent, "extent of the lines")
  }
}
