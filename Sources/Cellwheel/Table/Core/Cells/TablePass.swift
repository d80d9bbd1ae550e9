/// Gives cells to a table's lines that have entered, has rows measured, and places what has moved.
///
/// It calls no host. What entered, left and moved comes back in the cells' record.
final class TablePass {
  private let cells: TableCells
  private let grid: TableGrid
  private let selection: TableSelection
  private let source: CellSource
  private let measurer: RowMeasurer
  private let link: EngineLink
  private let log: DiagnosticLog

  init(
    cells: TableCells, grid: TableGrid, selection: TableSelection, source: CellSource,
    measurer: RowMeasurer, link: EngineLink, log: DiagnosticLog
  ) {
    self.cells = cells
    self.grid = grid
    self.selection = selection
    self.source = source
    self.measurer = measurer
    self.link = link
    self.log = log
  }

  // MARK: Binding

  /// Binds what has entered, and after a change whatever has no cell or is out of date.
  func fill(isChange: Bool) {
    let (content, measures) = (source.content, grid.rows.lengths.isSelfSizing)
    cells.forEachSlot(
      where: { isChange || $0.isNew },
      { entry, rank, row, column in
        let position = TablePosition(row: row.index, column: column.index)
        guard bind(&entry, to: TableRange(position), from: content) || row.needsMeasuring, measures
        else { return }
        measurer.measure(entry.cell, at: position, rank: rank, width: column.own.length)
      })
    for rank in 0..<cells.merged.count {
      let isBound = bind(&cells.merged[rank].entry, to: cells.merged[rank].span, from: content)
      if measures { measurer.measureMerge(at: rank, isBound: isBound) }
    }
    guard isChange, cells.isFocusLoose else { return }
    cells.withFocusedEntry { [span = cells.focusedSpan] in _ = bind(&$0, to: span, from: content) }
  }

  /// Returns whether the entry has been bound.
  @inline(__always)
  private func bind(
    _ entry: inout TableCells.Entry, to span: TableRange, from content: TableContent
  ) -> Bool {
    guard entry.cell == nil || entry.needsBinding, source.isReadable else { return false }
    do {
      if entry.cell != nil, try rebind(&entry, to: span, from: content) { return true }
      guard let cell = try content.cell(span.origin, source.pool) else { return false }
      take(cell, into: &entry, for: span)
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
    let new = try content.rebind(old, span.origin, source.pool)
    guard new !== old else { return true }
    cells.clear(&entry)
    if let new { take(new, into: &entry, for: span) }
    return new != nil
  }

  @inline(__always)
  private func take(_ cell: ReusableCell, into entry: inout TableCells.Entry, for span: TableRange)
  {
    (cell.owner, cell.kind) = (.engine, span.rows.lowerBound == TableAxis.header ? .header : .item)
    if selection.isActive {
      // Measuring can split a merge at a frozen edge and join it again. Only one of its cells may be kept as the focused one.
      cell.state = selection.state(of: span).subtracting(
        span.origin == cells.focusedSpan.origin ? [] : .focused)
    }
    entry.cell = cell
  }

  @inline(never)
  private func reportMissingCell(
    _ error: any Error, in entry: inout TableCells.Entry, at position: TablePosition
  ) {
    cells.clear(&entry)
    log.report(.cellUnavailable, "The cell at \(position) is left empty. \(error)")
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
      place(&cells.merged[rank].entry, over: cells.merged[rank].span, in: record)
    }
    if cells.isFocusLoose {
      cells.withFocusedEntry { [span = cells.focusedSpan] in place(&$0, over: span, in: record) }
    }
    for rank in 0..<cells.overlays.count { place(cells.overlays[rank], in: record) }
    cells.didPlace()
  }

  private func place(_ overlay: Overlay, in record: FrameRecord?) {
    guard let slot = overlay.slot else { return }
    var (frame, clear, layer) = placement(of: grid.span(at: slot))
    if let left = overlay.left {
      frame.x = grid.visibleRect.x + left
      clear = frame
    }
    var entry = TableCells.Entry(
      cell: overlay.cell, isShown: exchange(&overlay.isShown, with: true))
    place(&entry, frame: frame, clear: clear, layer: layer + 1, in: record)
  }

  private func place(
    _ entry: inout TableCells.Entry, over span: TableRange, in record: FrameRecord?
  ) {
    let (frame, clear, layer) = placement(of: span)
    place(&entry, frame: frame, clear: clear, layer: layer, in: record)
  }

  /// Returns where a span shows, the part of that which nothing frozen covers, and its layer.
  private func placement(of span: TableRange) -> (frame: LayoutRect, clear: LayoutRect, layer: Int)
  {
    let zones = (
      grid.rows.zone(of: span.rows.lowerBound), grid.columns.zone(of: span.columns.lowerBound)
    )
    let (across, along) = (
      grid.columns.shownInterval(of: span.columns), grid.rows.shownInterval(of: span.rows)
    )
    return (
      frame: LayoutRect(across: grid.columns.outward(across), along: along),
      clear: LayoutRect(
        across: cells.columns.clearPart(of: across, inZone: zones.1, window: grid.columns.window),
        along: cells.rows.clearPart(of: along, inZone: zones.0, window: grid.rows.window)),
      layer: ShownLines.layer(ofZone: zones.0) + ShownLines.layer(ofZone: zones.1)
    )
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
