/// A change to a table's rows and columns, worked out when the app calls for it.
struct TableEdit {
  enum Kind {
    /// Lines come or go by index. The new ones have this length.
    case replacing(extent: Double)
    case indexed(rows: TableLines, columns: TableLines, content: TableContent)
    case declared(DeclaredTable, rows: TableLines)
  }

  let kind: Kind
  let rows: IndexMap
  let columns: IndexMap
  /// Whether a table that is at its top stays there, also if rows come before its first.
  var holdsStart: Bool = true
}

/// A table's content as the app has asked for it, including by calls that are still queued.
///
/// A call checks its arguments here, because this is the content that it will meet.
final class RequestedContent {
  private enum Step {
    case edit(rows: IndexMap, columns: IndexMap)
    case merges(MergeIndex)
  }

  private(set) var bounds: TableRange = .empty
  private(set) var declared: DeclaredTable?
  private(set) var queuedEditCount: Int = 0
  /// What the queued calls do to the merges, in order.
  private let steps: RingBuffer<Step> = RingBuffer()
  private let log: DiagnosticLog

  init(log: DiagnosticLog) {
    self.log = log
  }

  // MARK: Making edits

  func edit(rows: TableLines, columns: TableLines, content: TableContent) -> TableEdit {
    TableEdit(
      kind: .indexed(rows: rows, columns: columns, content: content),
      rows: map(.vertical, to: checked(rows.count), keepsIndexes: declared == nil),
      columns: map(.horizontal, to: checked(columns.count), keepsIndexes: declared == nil))
  }

  func edit(_ new: DeclaredTable, rows lines: TableLines) -> TableEdit {
    var rows = map(
      .vertical, to: checked(new.rows?.count ?? lines.count),
      keepsIndexes: declared != nil && declared?.rows == nil && new.rows == nil)
    var columns = map(.horizontal, to: new.columns.count, keepsIndexes: false)
    if let old = declared?.rows, let new = new.rows, new.count == rows.newCount,
      old.count == rows.oldCount
    {
      rows = new.map(from: old, section: nil, log: log)
    }
    if let old = declared {
      columns = new.columnIDs.map(from: old.columnIDs, section: nil, log: log)
    }
    return TableEdit(kind: .declared(new, rows: lines), rows: rows, columns: columns)
  }

  /// - Parameter keepsIndexes: Whether an index names the same line as before. If not, all lines are new.
  private func map(_ axis: ScrollAxis, to count: Int, keepsIndexes: Bool) -> IndexMap {
    keepsIndexes
      ? .reload(oldCount: bounds[axis].count, newCount: count)
      : IndexMap(oldCount: bounds[axis].count, newCount: count)
  }

  /// Returns the edit that replaces some lines with new ones of a length, or reports why there is none.
  func edit(replacing lines: Range<Int>, with count: Int, extent: Double, along axis: ScrollAxis)
    -> TableEdit?
  {
    let (name, existing) = (axis == .vertical ? "rows" : "columns", bounds[axis].count)
    if axis == .vertical ? declared?.rows != nil : declared != nil {
      log.report(
        .inconsistentData,
        "The \(name) have ids, so change them with set(rows:). The edit is ignored.")
    } else if count < 0 || lines.lowerBound < 0 || lines.upperBound > existing {
      log.report(
        .unknownPosition,
        "\(count) \(name) cannot take the place of \(lines) among \(existing). The edit is ignored."
      )
    } else if count > Limits.tableLines - existing {
      log.report(
        .limitExceeded,
        "A table cannot have more than \(Limits.tableLines) \(name). The edit is ignored.")
    } else {
      let map = IndexMap.replacing(lines, with: count, among: existing)
      return TableEdit(
        kind: .replacing(extent: log.checked(extent, "extent of the new \(name)")),
        rows: axis == .vertical ? map : .identity(count: bounds.rows.count),
        columns: axis == .vertical ? .identity(count: bounds.columns.count) : map)
    }
    return nil
  }

  // MARK: The queue

  func add(_ edit: TableEdit) {
    bounds = TableRange(rows: 0..<edit.rows.newCount, columns: 0..<edit.columns.newCount)
    steps.append(.edit(rows: edit.rows, columns: edit.columns))
    queuedEditCount += 1
    switch edit.kind {
    case .replacing: break
    case .indexed: declared = nil
    case .declared(let new, _): declared = new
    }
  }

  func add(_ merges: MergeIndex) {
    steps.append(.merges(merges))
  }

  /// Records that the first queued edit, or setting of the merges, has run.
  func removeFirst() {
    if case .edit = steps.removeFirst() { queuedEditCount -= 1 }
  }

  /// Returns the merges that there will be when the queued calls have run.
  func merges(after current: MergeIndex) -> MergeIndex {
    (0..<steps.count).reduce(into: current) { merges, index in
      switch steps[index] {
      case .merges(let new): merges = new
      case .edit(let rows, let columns):
        merges.follow(rows, along: .vertical)
        merges.follow(columns, along: .horizontal)
      }
    }
  }

  private func checked(_ count: Int) -> Int {
    if count < 0 { log.report(.inconsistentData, "A table was given \(count) lines. It has none.") }
    if count > Limits.tableLines {
      log.report(
        .limitExceeded, "A table was given \(count) lines. It has the first \(Limits.tableLines).")
    }
    return min(max(0, count), Limits.tableLines)
  }
}
