/// Remembers which cell has made each self-sizing row as tall as it is.
///
/// A row shrinks only when that cell does, even if its column has scrolled out of view.
final class TallestCells {
  /// How many edits of the columns are remembered. A record from before those names no column.
  private static let rememberedEdits: Int = 64
  private static let columnLimit: Int64 = 1 << 31

  private let nodes: ExtentTree = ExtentTree(itemCount: 0)
  /// For each measured row: the column's index, and the number of column edits before it was written.
  /// So an edit of the columns need not visit the rows.
  private var records: ExtentTree.Tree = 0
  private let columnEdits: RingBuffer<IndexMap> = RingBuffer()
  private var editCount: Int = 0
  /// The rows whose next measurement replaces the last.
  private let doubted: LineSet = LineSet()

  /// Returns whether a row has been measured, and nothing has changed in it since.
  func isSettled(_ row: Int) -> Bool {
    nodes.locate(row, in: records).length >= 0 && !doubted.contains(row)
  }

  func column(ofRow row: Int) -> Int? {
    let record = Int64(nodes.locate(row, in: records).length)
    let edits = editCount - Int(record / Self.columnLimit)
    guard record >= 0, edits <= columnEdits.count else { return nil }
    return (columnEdits.count - edits..<columnEdits.count).reduce(Int(record % Self.columnLimit)) {
      column, edit in column.flatMap { columnEdits[edit].destination(of: $0)?.index }
    }
  }

  func record(_ column: Int, forRow row: Int) {
    let record = Int64(editCount) * Self.columnLimit + Int64(column)
    records = nodes.setting(Double(record), at: row, in: records)
    trust(row)
  }

  func doubt(_ rows: Range<Int>) {
    doubted.insert(rows)
  }

  func trust(_ row: Int) {
    doubted.remove(row..<row + 1)
  }

  /// Makes room for every row to be measured without an allocation.
  func reserveRoom(forRows count: Int) {
    nodes.reserveRoom(forLengths: min(count, Limits.trackedItems))
  }

  func follow(_ map: IndexMap, along axis: ScrollAxis) {
    guard !map.isIdentity else { return }
    if axis == .vertical {
      records = nodes.following(records, by: map.inverted, inserting: ExtentTree.unknown)
      doubted.follow(map)
    } else {
      if columnEdits.count == Self.rememberedEdits { _ = columnEdits.removeFirst() }
      columnEdits.append(map)
      editCount += 1
    }
  }
}
