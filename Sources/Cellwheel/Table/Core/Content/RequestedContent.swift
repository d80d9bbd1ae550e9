/// A change to a table's rows and columns, worked out when the app calls for it.
struct TableEdit {
  enum Kind {
    /// Lines come or go by index. The new ones have this length.
    case replacing(extent: Double)
    case indexed(rows: TableLines, columns: TableLines, content: TableContent)
    case declared(DeclaredTable, rowExtent: Double, isEstimate: Bool)
  }

  let kind: Kind
  let rows: IndexMap
  let columns: IndexMap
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
      rows: .reload(oldCount: bounds.rows.count, newCount: checked(rows.count)),
      columns: .reload(oldCount: bounds.columns.count, newCount: checked(columns.count)))
  }

  func edit(_ new: DeclaredTable, rowExtent: Double, isEstimate: Bool) -> TableEdit {
    let count = checked(new.rows.count)
    var rows = IndexMap(oldCount: bounds.rows.count, newCount: count)
    var columns = IndexMap(oldCount: bounds.columns.count, newCount: new.columns.count)
    if let old = declared {
      if count == new.rows.count, old.rows.count == rows.oldCount {
        rows = new.rows.map(from: old.rows, section: nil, log: log)
      }
      columns = new.columnIDs.map(from: old.columnIDs, section: nil, log: log)
    }
    return TableEdit(
      kind: .declared(new, rowExtent: rowExtent, isEstimate: isEstimate), rows: rows,
      columns: columns)
  }

  /// Returns the edit that replaces some lines with new ones of a length, or reports why there is none.
  func edit(replacing lines: Range<Int>, with count: Int, extent: Double, along axis: ScrollAxis)
    -> TableEdit?
  {
    let (name, existing) = (axis == .vertical ? "rows" : "columns", bounds[axis].count)
    if declared != nil {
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
    case .declared(let new, _, _): declared = new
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
