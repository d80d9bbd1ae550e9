/// A table's cells that are out of the pool: one for each shown row and column, or for each merge.
final class TableCells {
  struct Entry {
    var cell: ReusableCell?
    /// Whether it has been placed, and so a host has it.
    var isShown: Bool = false
    var needsBinding: Bool = false
    /// The height that a merge over several rows has measured.
    var neededHeight: Double = 0
    /// Whether a merge shows in place of this slot.
    var isCovered: Bool = false
  }

  let rows: ShownLines
  let columns: ShownLines
  /// The merges in view, ascending by origin. One whose origin an edit has removed has an empty span.
  let merged: RingBuffer<(span: TableRange, entry: Entry)> = RingBuffer()
  /// The span of the cell that was last marked as focused, and its entry while it is out of view.
  private(set) var focusedSpan: TableRange = .empty
  @exclusivity(unchecked) private var offScreen: Entry = Entry()
  /// Whether the focused cell is out of view or has just come back, so that its lines do not place it.
  private(set) var isFocusLoose: Bool = false
  let overlays: RingBuffer<Overlay> = RingBuffer()
  let record: FrameRecord = FrameRecord()
  /// Whether any cell may have been told that it is selected or focused.
  private(set) var showsSelection: Bool = false
  /// By the slot of the row, and then by that of the column.
  private let entries: RingBuffer<Entry> = RingBuffer()
  private var stride: Int = 0
  private let found: RingBuffer<TableRange> = RingBuffer()
  private let grid: TableGrid
  private let selection: TableSelection
  private let link: EngineLink

  init(grid: TableGrid, selection: TableSelection, link: EngineLink) {
    (self.grid, self.selection, self.link) = (grid, selection, link)
    (rows, columns) = (ShownLines(of: grid.rows), ShownLines(of: grid.columns))
  }

  /// The entry at the ranks of a shown row and column.
  private subscript(row: Int, column: Int) -> Entry {
    _read { yield entries[rows.lines[row].slot &* stride &+ columns.lines[column].slot] }
    _modify { yield &entries[rows.lines[row].slot &* stride &+ columns.lines[column].slot] }
  }

  /// Returns the cell of a span, in view or focused.
  func cell(of span: TableRange) -> ReusableCell? {
    withEntry(of: span) { $0.cell } ?? (span.origin == focusedSpan.origin ? offScreen.cell : nil)
  }

  func isInView(_ span: TableRange) -> Bool { withEntry(of: span) { _ in true } ?? false }

  /// Calls `body` with the entry of a span, if that is in view.
  func withEntry<Result>(of span: TableRange, _ body: (inout Entry) -> Result?) -> Result? {
    guard !span.isEmpty else { return nil }
    if let rank = rank(ofMergeAt: span.origin) { return body(&merged[rank].entry) }
    guard let row = rows.rank(of: span.rows.lowerBound),
      let column = columns.rank(of: span.columns.lowerBound), !self[row, column].isCovered
    else { return nil }
    return body(&self[row, column])
  }

  /// Calls `body` with the entry of the focused cell, wherever that is.
  func withFocusedEntry(_ body: (inout Entry) -> Void) {
    if offScreen.cell != nil { body(&offScreen) } else { withEntry(of: focusedSpan, body) }
  }

  /// Calls `body` with each entry that no merge covers and whose row or column is wanted, with the rank
  /// of its row and with both lines.
  @inline(__always)
  func forEachSlot(
    where isWanted: (ShownLines.Line) -> Bool,
    _ body: (inout Entry, Int, ShownLines.Line, ShownLines.Line) -> Void
  ) {
    let (rowLines, columnLines, entries, stride) = (rows.lines, columns.lines, entries, stride)
    @inline(__always)
    func visit(_ rank: Int, _ row: ShownLines.Line, _ column: ShownLines.Line) {
      let index = row.slot &* stride &+ column.slot
      if !entries[index].isCovered { body(&entries[index], rank, row, column) }
    }
    for rank in 0..<(rows.isTouched ? rowLines.count : 0) where isWanted(rowLines[rank]) {
      let row = rowLines[rank]
      for column in 0..<columnLines.count { visit(rank, row, columnLines[column]) }
    }
    for other in 0..<(columns.isTouched ? columnLines.count : 0) where isWanted(columnLines[other])
    {
      let column = columnLines[other]
      for rank in 0..<rowLines.count where !isWanted(rowLines[rank]) {
        visit(rank, rowLines[rank], column)
      }
    }
  }

  /// Calls `body` with every entry and its span, in reading order once a change has been laid out.
  func forEachEntry(_ body: (TableRange, inout Entry) -> Void) {
    var isFocusLeft = offScreen.cell != nil
    forEachEntryInView { span, entry in
      if isFocusLeft, focusedSpan.origin < span.origin {
        isFocusLeft = false
        body(focusedSpan, &offScreen)
      }
      body(span, &entry)
    }
    if isFocusLeft { body(focusedSpan, &offScreen) }
  }

  /// Calls `body` with every cell and its span, and last with those of the overlays.
  func forEachCell(_ body: (ReusableCell, TableRange) -> Void) {
    forEachEntry { if let cell = $1.cell { body(cell, $0) } }
    for rank in 0..<overlays.count {
      body(overlays[rank].cell, overlays[rank].slot.map(grid.span) ?? .empty)
    }
  }

  /// Calls `body` with every entry, without a focused cell that is out of view.
  @inline(__always)
  func forEachEntryInView(_ body: (TableRange, inout Entry) -> Void) {
    var next = 0
    func visitMerges(before position: TablePosition?) {
      while next < merged.count, position.map({ merged[next].span.origin < $0 }) ?? true {
        body(merged[next].span, &merged[next].entry)
        next += 1
      }
    }
    for row in 0..<rows.count {
      for column in 0..<columns.count where !self[row, column].isCovered {
        let position = TablePosition(
          row: rows.lines[row].index, column: columns.lines[column].index)
        visitMerges(before: position)
        body(TableRange(position), &self[row, column])
      }
    }
    visitMerges(before: nil)
  }

  func follow(_ map: IndexMap, along axis: ScrollAxis) {
    (axis == .vertical ? rows : columns).follow(map)
    for rank in 0..<merged.count {
      merged[rank].span = merged[rank].span.followingOrigin(map, along: axis)
    }
    focusedSpan = focusedSpan.followingOrigin(map, along: axis)
    for rank in 0..<overlays.count {
      overlays[rank].slot = overlays[rank].slot.flatMap {
        $0[axis] == TableAxis.header ? $0 : $0.following(map, along: axis)
      }
    }
  }

  /// Tells every cell whether it is selected or focused.
  func refreshStates() {
    let span = selection.focusedSpan ?? .empty
    if span.isEmpty || focusedSpan.isEmpty || span.origin != focusedSpan.origin {
      clear(&offScreen)
    }
    (focusedSpan, showsSelection) = (span, selection.isActive)
    forEachEntry { span, entry in entry.cell?.state = selection.state(of: span) }
  }

  func didPlace() {
    rows.didPlace()
    columns.didPlace()
    isFocusLoose = offScreen.cell != nil
  }

  // MARK: Leaving

  /// Brings the lines and the merges in line with the viewport, and removes the cells that have left.
  func retire(isChange: Bool) {
    let hasRoom = grid.hasRoom
    let hasNewColumns = columns.update(isChange: isChange, limit: hasRoom ? Limits.columns : 0)
    let hasNewRows = rows.update(
      isChange: isChange, limit: hasRoom ? Limits.liveCells / max(1, columns.count) : 0)
    guard hasNewRows || hasNewColumns else { return }
    let fits = stride >= columns.slotCount && entries.count >= rows.slotCount * stride
    let isOversized = isChange && entries.count > 16 * rows.count * columns.count + 4_096
    if !fits || isOversized { repack() }
    // The pool gives out first what it got last. So, going backwards, a line that enters gets the views
    // of one that left in the same order, and a host can keep those together.
    for rank in (0..<rows.left.count).reversed() {
      let first = rows.left[rank] * stride
      for index in (first..<first + columns.slotCount).reversed() { leave(&entries[index]) }
    }
    for rank in 0..<columns.left.count {
      for row in (0..<rows.count).reversed() {
        leave(&entries[rows.lines[row].slot &* stride &+ columns.left[rank]])
      }
    }
    rows.releaseSlots()
    columns.releaseSlots()
    if !grid.merges.isEmpty || !merged.isEmpty { findMerges(isChange: isChange) }
    if offScreen.cell != nil { followFocusedCell() }
  }

  /// Clears an entry that has left the view. The focused cell stays out of the pool.
  @inline(__always)
  private func leave(_ entry: inout Entry) {
    guard entry.cell?.isFocused == true, offScreen.cell == nil else { return clear(&entry) }
    offScreen = exchange(&entry, with: Entry())
  }

  /// Puts the focused cell back in its entry if that is in view, and lets it go if what it showed is gone.
  @inline(never)
  private func followFocusedCell() {
    guard let span = selection.focusedSpan, !focusedSpan.isEmpty, span.origin == focusedSpan.origin,
      !grid.frame(of: span).isEmpty
    else { return clear(&offScreen) }
    (focusedSpan, isFocusLoose) = (span, true)
    withEntry(of: span) { entry in
      clear(&entry)
      swap(&entry, &offScreen)
      for rank in rows.ranks(of: span.rows) { rows.lines[rank].needsMeasuring = true }
    }
  }

  /// Takes a cell out of the layout. It is the only way that one goes back to the pool.
  @inline(__always)
  func clear(_ entry: inout Entry) {
    let old = exchange(&entry, with: Entry())
    guard let cell = old.cell else { return }
    cell.currentClip = nil
    if old.isShown, link.host != nil { record.addLeaving(cell) } else { cell.recycle() }
  }

  func remove(_ overlay: Overlay) {
    guard let rank = (0..<overlays.count).first(where: { overlays[$0] === overlay }) else { return }
    var entry = Entry(cell: overlays.remove(at: rank).cell, isShown: overlay.isShown)
    clear(&entry)
  }

  /// Moves the entries in view to storage that suits their number, and removes the others.
  private func repack() {
    // In a jump, the lines that leave have their slots until those that enter have got others.
    func room(for lines: ShownLines) -> Int { min(lines.slotCount, 2 * lines.count) * 5 / 4 + 1 }
    let (old, oldStride) = (RingBuffer<Entry>(), stride)
    old.swapContents(with: entries)
    stride = room(for: columns)
    for _ in 0..<room(for: rows) * stride { entries.append(Entry()) }
    for row in 0..<rows.count {
      for column in 0..<columns.count where columns.lines[column].slot < oldStride {
        let index = rows.lines[row].slot * oldStride + columns.lines[column].slot
        if index < old.count { swap(&entries[row * stride + column], &old[index]) }
      }
    }
    rows.renumberSlots()
    columns.renumberSlots()
    record.reserveCapacity(entries.count)
    for index in 0..<old.count { leave(&old[index]) }
  }

  // MARK: Merges

  private func rank(ofMergeAt origin: TablePosition) -> Int? {
    let rank = (0..<merged.count).partitionPoint { !(merged[$0].span.origin < origin) }
    return rank < merged.count && merged[rank].span.origin == origin ? rank : nil
  }

  @inline(never)
  private func findMerges(isChange: Bool) {
    found.removeAll()
    for row in 0..<3 {
      guard case let lines = rows.indexes(inZone: row), !lines.isEmpty else { continue }
      for column in 0..<3 {
        guard case let area = TableRange(rows: lines, columns: columns.indexes(inZone: column)),
          !area.isEmpty
        else { continue }
        grid.forEachMergedSpan(overlapping: area) { span in
          // All of its lines in view may be hidden.
          guard !rows.ranks(of: span.rows).isEmpty, !columns.ranks(of: span.columns).isEmpty else {
            return
          }
          found.insert(
            span, at: (0..<found.count).partitionPoint { span.origin < found[$0].origin })
        }
      }
    }
    if isChange { uncoverAll() }
    // Both lists ascend. Each old entry is taken from the front, and goes to the back if it stays.
    var oldCount = merged.count
    func dropOld(before origin: TablePosition?) {
      while oldCount > 0,
        merged[0].span.isEmpty || origin.map({ merged[0].span.origin < $0 }) ?? true
      {
        var old = merged.removeFirst()
        leave(&old.entry)
        oldCount -= 1
      }
    }
    for rank in 0..<found.count {
      dropOld(before: found[rank].origin)
      let stays = oldCount > 0 && merged[0].span.origin == found[rank].origin
      merged.append((found[rank], stays ? merged.removeFirst().entry : Entry()))
      if stays { oldCount -= 1 }
      cover(found[rank])
    }
    dropOld(before: nil)
  }

  private func uncoverAll() {
    for row in 0..<rows.count {
      for column in 0..<columns.count { self[row, column].isCovered = false }
    }
    // A diff may have changed their order.
    guard
      (1..<max(1, merged.count)).contains(where: {
        merged[$0].span.origin < merged[$0 - 1].span.origin
      })
    else { return }
    let old = (0..<merged.count).map { _ in merged.removeFirst() }
    for merge in old.sorted(by: { $0.span.origin < $1.span.origin }) { merged.append(merge) }
  }

  private func cover(_ span: TableRange) {
    let ranks = columns.ranks(of: span.columns)
    for row in rows.ranks(of: span.rows) {
      for column in ranks where !self[row, column].isCovered {
        leave(&self[row, column])
        self[row, column].isCovered = true
      }
    }
  }
}
