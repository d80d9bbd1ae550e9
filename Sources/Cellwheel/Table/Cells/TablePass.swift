/// Gives cells to a table's lines that have entered, measures rows, and places what has moved.
///
/// It calls no host. What entered, left and moved comes back in the cells' record.
final class TablePass {
  /// How many edits the app has made that the table has yet to run. While there is one, its data is
  /// ahead of the positions, and no cell may be bound.
  var queuedEdits: Int = 0
  private(set) var content: TableContent = .empty

  private let cells: TableCells
  private let rows: RingBuffer<ShownLines.Line>

  private let grid: TableGrid
  private let selection: TableSelection
  private let pool: ReusePool
  private let link: EngineLink
  private let log: DiagnosticLog
  /// The tallest measurement of this round, by the rank of the row.
  private let heights: RingBuffer<(row: Int, height: Double)> = RingBuffer()

  init(
    cells: TableCells, grid: TableGrid, selection: TableSelection, pool: ReusePool,
    link: EngineLink, log: DiagnosticLog
  ) {
    (self.cells, rows, self.grid) = (cells, cells.rows.lines, grid)
    (self.selection, self.pool, self.link, self.log) = (selection, pool, link, log)
  }

  func setContent(_ new: TableContent) {
    withExtendedLifetime(exchange(&content, with: new)) {}
  }

  // MARK: Binding

  /// Binds what has entered, and after a change whatever has no cell or is out of date.
  func fill(isChange: Bool) {
    let (content, measures) = (content, grid.rows.lengths.isSelfSizing)
    cells.forEachSlot(
      where: { isChange || $0.isNew },
      { entry, rank, row, column in
        let span = TableRange(TablePosition(row: row.index, column: column.index))
        guard bind(&entry, to: span, from: content) || row.needsMeasuring, measures else { return }
        measure(entry.cell, inRow: rank, width: column.own.length)
      })
    for rank in 0..<cells.merged.count {
      let span = cells.merged[rank].span
      let isBound = bind(&cells.merged[rank].entry, to: span, from: content)
      guard measures, span.rows.count == 1, let row = cells.rows.rank(of: span.rows.lowerBound),
        isBound || rows[row].needsMeasuring
      else { continue }
      measure(
        cells.merged[rank].entry.cell, inRow: row,
        width: grid.columns.interval(of: span.columns).length)
    }
  }

  /// Ends a round, and returns whether a measurement has changed a row, so that there must be another.
  func endRound(leastHeight: Double) -> Bool {
    var hasChanged = false
    let offset = grid.rows.position.offset
    while !heights.isEmpty {
      let (row, height) = heights.removeFirst()
      grid.rows.beginMeasuring()
      // A row without height would never be measured again.
      if grid.rows.lengths.measure(max(height, leastHeight), at: rows[row].index) {
        hasChanged = true
      }
    }
    if grid.rows.lengths.isSelfSizing, queuedEdits == 0 {
      for row in 0..<rows.count { rows[row].needsMeasuring = false }
      grid.rows.settle()
    }
    // Holding a row still can round the offset, even if no height has changed.
    return hasChanged || grid.rows.position.offset != offset
  }

  /// Returns whether the entry has been bound.
  @inline(__always)
  private func bind(
    _ entry: inout TableCells.Entry, to span: TableRange, from content: TableContent
  ) -> Bool {
    guard entry.cell == nil || entry.needsBinding, queuedEdits == 0 else { return false }
    do {
      if entry.cell != nil, try rebind(&entry, to: span, from: content) { return true }
      take(try content.cell(span.origin, pool), into: &entry, for: span)
      return true
    } catch {
      reportMissingCell(error, in: &entry, at: span.origin)
      return false
    }
  }

  /// Returns false if the entry needs another cell, and has lost the one that it had.
  @inline(never)
  private func rebind(
    _ entry: inout TableCells.Entry, to span: TableRange, from content: TableContent
  ) throws -> Bool {
    guard let old = entry.cell else { return false }
    entry.needsBinding = false
    let new = try content.rebind(old, span.origin, pool)
    guard new !== old else { return true }
    cells.clear(&entry)
    if let new { take(new, into: &entry, for: span) }
    return new != nil
  }

  @inline(__always)
  private func take(_ cell: ReusableCell, into entry: inout TableCells.Entry, for span: TableRange)
  {
    (cell.owner, cell.kind) = (.engine, span.rows.lowerBound == TableAxis.header ? .header : .item)
    if selection.isActive { cell.state = selection.state(of: span) }
    entry.cell = cell
  }

  @inline(never)
  private func reportMissingCell(
    _ error: any Error, in entry: inout TableCells.Entry, at position: TablePosition
  ) {
    cells.clear(&entry)
    if !(error is TableContent.NoHeader) {
      log.report(.cellUnavailable, "The cell at \(position) is left empty. \(error)")
    }
  }

  @inline(never)
  private func measure(_ cell: ReusableCell?, inRow row: Int, width: Double) {
    guard let cell, rows[row].index >= 0 else { return }
    guard queuedEdits == 0 else {
      rows[row].needsMeasuring = true
      return
    }
    // A toolkit may style only the views that its host has adopted.
    cell.offer(to: link)
    let size = cell.view.sizeThatFits(LayoutSize(width: width, height: rows[row].own.length))
    let height = log.checked(size.height, "measured height of row \(rows[row].index)")
    if !heights.isEmpty, heights[heights.count - 1].row == row {
      heights[heights.count - 1].height = max(height, heights[heights.count - 1].height)
    } else {
      heights.append((row, height))
    }
  }

  // MARK: Placing

  /// Gives the cells that entered or moved their frames.
  func place(isChange: Bool) {
    let record = link.host == nil ? nil : cells.record
    cells.forEachSlot(
      where: { isChange || $0.needsPlacing },
      { entry, _, row, column in
        guard !isChange || row.needsPlacing || column.needsPlacing || !entry.isShown else { return }
        place(
          &entry, frame: LayoutRect(across: column.shown, along: row.shown),
          clear: LayoutRect(across: column.clear, along: row.clear),
          layer: row.layer &+ column.layer, in: record)
      })
    for rank in 0..<cells.merged.count
    where isChange || grid.rows.hasFrozenLines || grid.columns.hasFrozenLines
      || !cells.merged[rank].entry.isShown
    {
      placeMerge(at: rank, in: record)
    }
    cells.rows.didPlace()
    cells.columns.didPlace()
  }

  private func placeMerge(at rank: Int, in record: FrameRecord?) {
    let span = cells.merged[rank].span
    let zones = (
      grid.rows.zone(of: span.rows.lowerBound), grid.columns.zone(of: span.columns.lowerBound)
    )
    let (across, along) = (
      grid.columns.shownInterval(of: span.columns), grid.rows.shownInterval(of: span.rows)
    )
    place(
      &cells.merged[rank].entry,
      frame: LayoutRect(across: grid.columns.outward(across), along: along),
      clear: LayoutRect(
        across: cells.columns.clearPart(of: across, inZone: zones.1, window: grid.columns.window),
        along: cells.rows.clearPart(of: along, inZone: zones.0, window: grid.rows.window)),
      layer: ShownLines.layer(ofZone: zones.0) + ShownLines.layer(ofZone: zones.1), in: record)
  }

  @inline(__always)
  private func place(
    _ entry: inout TableCells.Entry, frame: LayoutRect, clear: LayoutRect, layer: Int,
    in record: FrameRecord?
  ) {
    guard let cell = entry.cell else { return }
    withBorrowed(consume cell) { cell in
      cell.currentClip = clear.size == frame.size ? nil : clear
      cell.layer = layer
      cell.frame = frame
      record?.add(cell, isNew: !entry.isShown)
    }
    entry.isShown = true
  }
}
