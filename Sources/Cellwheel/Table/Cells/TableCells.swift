/// A table's cells that are out of the pool: one for each shown row and column, or for each merge.
final class TableCells {
  struct Entry {
    var cell: ReusableCell?
    /// Whether it has been placed, and so a host has it.
    var isShown: Bool = false
    var needsBinding: Bool = false
    /// Whether a merge shows in place of this slot.
    var isCovered: Bool = false
  }

  let rows: ShownLines
  let columns: ShownLines
  /// The merges in view, ascending by origin. One whose origin an edit has removed has an empty span.
  let merged: RingBuffer<(span: TableRange, entry: Entry)> = RingBuffer()
  let record: FrameRecord = FrameRecord()
  /// By the slot of the row, and then by that of the column.
  private let entries: RingBuffer<Entry> = RingBuffer()
  private var stride: Int = 0
  private let found: RingBuffer<TableRange> = RingBuffer()
  private let grid: TableGrid
  private let link: EngineLink

  init(grid: TableGrid, link: EngineLink) {
    (self.grid, self.link) = (grid, link)
    (rows, columns) = (ShownLines(of: grid.rows), ShownLines(of: grid.columns))
  }

  /// The entry at the ranks of a shown row and column.
  private subscript(row: Int, column: Int) -> Entry {
    _read { yield entries[rows.lines[row].slot &* stride &+ columns.lines[column].slot] }
    _modify { yield &entries[rows.lines[row].slot &* stride &+ columns.lines[column].slot] }
  }

  /// Returns the cell of a span.
  func cell(of span: TableRange) -> ReusableCell? {
    if let rank = rank(ofMergeAt: span.origin) { return merged[rank].entry.cell }
    guard let row = rows.rank(of: span.rows.lowerBound),
      let column = columns.rank(of: span.columns.lowerBound)
    else { return nil }
    return self[row, column].cell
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
      let lines = merged[rank].span[axis]
      merged[rank].span[axis] =
        map.destination(of: lines.lowerBound).map { $0.index..<$0.index + lines.count } ?? 0..<0
    }
  }

  // MARK: Leaving

  /// Brings the lines and the merges in line with the viewport, and removes the cells that have left.
  func retire(isChange: Bool) {
    let hasRoom = grid.rows.viewport > 0 && grid.columns.viewport > 0
    let hasNewColumns = columns.update(isChange: isChange, limit: hasRoom ? Limits.columns : 0)
    let hasNewRows = rows.update(
      isChange: isChange, limit: hasRoom ? Limits.liveCells / max(1, columns.count) : 0)
    guard hasNewRows || hasNewColumns else { return }
    if stride < columns.slotCount || entries.count < rows.slotCount * stride { grow() }
    for rank in 0..<rows.left.count {
      let first = rows.left[rank] * stride
      for index in first..<first + columns.slotCount { clear(&entries[index]) }
    }
    for rank in 0..<columns.left.count {
      for row in 0..<rows.count {
        clear(&entries[rows.lines[row].slot &* stride &+ columns.left[rank]])
      }
    }
    rows.releaseSlots()
    columns.releaseSlots()
    if !grid.merges.isEmpty || !merged.isEmpty { findMerges(isChange: isChange) }
  }

  /// Takes a cell out of the layout. It is the only way that one goes back to the pool.
  @inline(__always)
  func clear(_ entry: inout Entry) {
    let old = exchange(&entry, with: Entry())
    guard let cell = old.cell else { return }
    cell.currentClip = nil
    if old.isShown, link.host != nil { record.addLeaving(cell) } else { cell.recycle() }
  }

  private func grow() {
    let old = (0..<entries.count).map { _ in entries.removeFirst() }
    let (oldStride, rowCount) = (stride, rows.slotCount + rows.slotCount / 4 + 1)
    if stride < columns.slotCount { stride = columns.slotCount + columns.slotCount / 4 + 1 }
    for index in 0..<max(rowCount, old.count / max(1, oldStride)) * stride {
      let (row, column) = index.quotientAndRemainder(dividingBy: stride)
      entries.append(
        column < oldStride && row * oldStride < old.count ? old[row * oldStride + column] : Entry())
    }
    record.reserveCapacity(entries.count)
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
        clear(&old.entry)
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
        clear(&self[row, column])
        self[row, column].isCovered = true
      }
    }
  }
}
