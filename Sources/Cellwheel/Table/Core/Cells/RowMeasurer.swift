/// Gives self-sizing rows the heights of their tallest cells.
final class RowMeasurer {
  let tallest: TallestCells = TallestCells()
  /// The height of a pixel. A row without height would never be measured again.
  var leastHeight: Double = 1
  /// The tallest measurement of this round for each row, where a row may come more than once.
  private let heights: RingBuffer<(position: TablePosition, height: Double)> = RingBuffer()
  /// The rows of the merges that have measured less than before in this round.
  private let shrunkenMerges: RingBuffer<Range<Int>> = RingBuffer()
  private let shown: RingBuffer<ShownLines.Line>
  private let cells: TableCells
  private let grid: TableGrid
  private let source: CellSource
  private let link: EngineLink
  private let log: DiagnosticLog

  init(cells: TableCells, grid: TableGrid, source: CellSource, link: EngineLink, log: DiagnosticLog)
  {
    self.shown = cells.rows.lines
    self.cells = cells
    self.grid = grid
    self.source = source
    self.link = link
    self.log = log
  }

  /// Has rows take their heights from the cells that they have from now on.
  func measureAgain(_ rows: Range<Int>) {
    guard grid.rows.lengths.isSelfSizing else { return }
    tallest.doubt(rows)
    for rank in 0..<shown.count where rows.contains(shown[rank].index) {
      shown[rank].needsMeasuring = true
    }
  }

  /// Has every row measured again, but for those in view that `isUnchanged` vouches for.
  func measureAgain(except isUnchanged: (Int) -> Bool) {
    let kept = (0..<shown.count).filter { rank in
      let row = shown[rank].index
      guard row >= 0, tallest.isSettled(row), isUnchanged(row) else { return false }
      return tallest.column(ofRow: row).flatMap(cells.columns.rank) != nil
    }
    measureAgain(0..<grid.rows.count)
    for rank in kept {
      shown[rank].needsMeasuring = false
      tallest.trust(shown[rank].index)
    }
  }

  // MARK: Cells in view

  /// Measures a cell that lies in one row.
  @inline(never)
  func measure(_ cell: ReusableCell?, at position: TablePosition, rank: Int, width: Double) {
    guard let cell, position.row >= 0 else { return }
    guard source.isReadable else {
      shown[rank].needsMeasuring = true
      return
    }
    note(
      height(of: cell, at: position, in: LayoutSize(width: width, height: shown[rank].own.length)),
      at: position)
  }

  /// Measures a merge, if it has just been bound or one of its rows is in doubt.
  func measureMerge(at rank: Int, isBound: Bool) {
    let (span, entry) = cells.merged[rank]
    let ranks = cells.rows.ranks(of: span.rows)
    guard let cell = entry.cell, let first = ranks.first,
      isBound || ranks.contains(where: { shown[$0].needsMeasuring })
    else { return }
    let size = grid.frame(of: span).size
    guard span.rows.count > 1, source.isReadable else {
      return measure(cell, at: span.origin, rank: first, width: size.width)
    }
    let height = height(of: cell, at: span.origin, in: size)
    cells.merged[rank].entry.neededHeight = height
    if height < entry.neededHeight { shrunkenMerges.append(span.rows) }
    // The row that the merge has stretched may have no cell of its own in view.
    if let row = lastSelfSizingRow(of: span), tallest.column(ofRow: row) == span.origin.column {
      note(0, at: TablePosition(row: row, column: span.origin.column))
    }
  }

  /// Ends a round, and returns whether a measurement has changed a row, so that there must be another.
  func endRound() -> Bool {
    guard grid.rows.lengths.isSelfSizing else { return false }
    let offset = grid.rows.position.offset
    var hasChanged = applyHeights()
    for rank in 0..<cells.merged.count where stretchRows(under: cells.merged[rank]) {
      hasChanged = true
    }
    guard source.isReadable else { return hasChanged }
    for rank in 0..<shown.count { shown[rank].needsMeasuring = false }
    while !shrunkenMerges.isEmpty {
      measureAgain(shrunkenMerges.removeFirst())
      hasChanged = true
    }
    grid.rows.settle()
    // Holding a row still can round the offset, even if no height has changed.
    return hasChanged || grid.rows.position.offset != offset
  }

  // MARK: Cells out of view

  /// Measures the rows from one on, in the direction of `step`, until they are as long as a distance.
  /// Each cell in the columns that show is borrowed from the pool for that.
  func measureRows(from first: Int, step: Int, distance: Double) {
    guard grid.rows.lengths.isSelfSizing else { return }
    let columns = (0..<cells.columns.count).map { cells.columns.lines[$0].index }.filter(
      grid.bounds.columns.contains)
    var (next, left) = (first, distance)
    for _ in 0..<Limits.liveCells / max(1, columns.count) {
      guard left > 0, let row = grid.rows.lengths.shownLine(from: next, step: step) else { break }
      if !tallest.isSettled(row), !grid.rows.lengths.isGiven(row) {
        for column in columns { measureUnseen(TablePosition(row: row, column: column)) }
        _ = applyHeights()
      }
      (next, left) = (row + step, left - grid.rows.interval(of: row).length)
    }
    grid.rows.settle()
  }

  private func measureUnseen(_ position: TablePosition) {
    if let height = unseenHeight(at: position) { note(height, at: position) }
  }

  /// Returns the height that a cell needs of its row. A merge needs what its other rows do not give.
  private func unseenHeight(at position: TablePosition) -> Double? {
    let span = grid.span(at: position)
    let size = grid.frame(of: span).size
    guard source.isReadable, !size.isEmpty,
      span.rows.count == 1 || lastSelfSizingRow(of: span) == position.row,
      let cell = try? source.cell(at: span.origin)
    else { return nil }
    defer { cell.recycle() }
    guard source.isReadable else { return nil }
    return height(of: cell, at: span.origin, in: size)
      - (size.height - grid.rows.interval(of: position.row).length)
  }

  // MARK: Heights

  private func height(of cell: ReusableCell, at position: TablePosition, in size: LayoutSize)
    -> Double
  {
    // A toolkit may style only the views that its host has adopted.
    cell.offer(to: link)
    return log.checked(
      cell.view.sizeThatFits(size).height, "measured height of row \(position.row)")
  }

  private func note(_ height: Double, at position: TablePosition) {
    guard !heights.isEmpty, heights[heights.count - 1].position.row == position.row else {
      return heights.append((position, height))
    }
    if height > heights[heights.count - 1].height {
      heights[heights.count - 1] = (position, height)
    }
  }

  /// Returns whether any row has changed.
  private func applyHeights() -> Bool {
    var hasChanged = false
    while !heights.isEmpty {
      var (position, height) = heights.removeFirst()
      grid.rows.beginMeasuring()
      if tallest.isSettled(position.row) {
        guard height > grid.rows.interval(of: position.row).length else { continue }
      } else if let column = tallest.column(ofRow: position.row) {
        let old = TablePosition(row: position.row, column: column)
        if !cells.isInView(grid.span(at: old)), let unseen = unseenHeight(at: old), unseen > height
        {
          (position, height) = (old, unseen)
        }
      }
      if setHeight(height, from: position) { hasChanged = true }
    }
    return hasChanged
  }

  private func setHeight(_ height: Double, from position: TablePosition) -> Bool {
    tallest.record(position.column, forRow: position.row)
    return grid.rows.lengths.derive(max(height, leastHeight), at: position.row)
  }

  /// Gives the last row of a merge whatever height the merge lacks, and returns whether there was any.
  private func stretchRows(under merge: (span: TableRange, entry: TableCells.Entry)) -> Bool {
    let (span, needed) = (merge.span, merge.entry.neededHeight)
    guard span.rows.count > 1, needed > 0 else { return false }
    let lack = needed - grid.rows.interval(of: span.rows).length
    guard lack > .tolerance, let row = lastSelfSizingRow(of: span) else { return false }
    grid.rows.beginMeasuring()
    return setHeight(
      grid.rows.interval(of: row).length + lack,
      from: TablePosition(row: row, column: span.origin.column))
  }

  private func lastSelfSizingRow(of span: TableRange) -> Int? {
    span.rows.suffix(Limits.liveCells).last { !grid.rows.lengths.isGiven($0) }
  }
}
