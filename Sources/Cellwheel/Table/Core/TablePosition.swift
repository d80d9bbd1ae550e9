/// A row and a column of a table. Positions are ordered by row, and then by column.
public struct TablePosition: Hashable, Comparable, Sendable, CustomStringConvertible {
  /// The index of the row.
  public var row: Int
  /// The index of the column.
  public var column: Int

  /// Creates a position.
  public init(row: Int, column: Int) {
    (self.row, self.column) = (row, column)
  }

  /// Returns whether the first comes earlier in reading order.
  public static func < (first: TablePosition, second: TablePosition) -> Bool {
    (first.row, first.column) < (second.row, second.column)
  }

  /// The two indexes.
  public var description: String { "(row \(row), column \(column))" }

  func shifted(by shift: TablePosition) -> TablePosition {
    TablePosition(row: row &+ shift.row, column: column &+ shift.column)
  }

  /// Returns the position after an edit along an axis, unless that has removed its line.
  func following(_ map: IndexMap, along axis: ScrollAxis) -> TablePosition? {
    guard let line = map.destination(of: self[axis])?.index else { return nil }
    var new = self
    new[axis] = line
    return new
  }

  /// The index that changes along an axis.
  subscript(axis: ScrollAxis) -> Int {
    get { axis == .vertical ? row : column }
    set { if axis == .vertical { row = newValue } else { column = newValue } }
  }
}

/// A rectangle of a table's cells.
public struct TableRange: Hashable, Sendable, CustomStringConvertible {
  /// The indexes of its rows.
  public var rows: Range<Int>
  /// The indexes of its columns.
  public var columns: Range<Int>

  /// Creates a range.
  public init(rows: Range<Int>, columns: Range<Int>) {
    (self.rows, self.columns) = (rows, columns)
  }

  /// Its first row and column.
  public var origin: TablePosition {
    TablePosition(row: rows.lowerBound, column: columns.lowerBound)
  }

  /// Returns whether a position lies in it.
  public func contains(_ position: TablePosition) -> Bool {
    rows.contains(position.row) && columns.contains(position.column)
  }

  /// The two ranges.
  public var description: String { "(rows \(rows), columns \(columns))" }

  static let empty: TableRange = TableRange(rows: 0..<0, columns: 0..<0)

  /// Creates the range of one cell.
  public init(_ position: TablePosition) {
    self.init(rows: position.row..<position.row + 1, columns: position.column..<position.column + 1)
  }

  var isEmpty: Bool { rows.isEmpty || columns.isEmpty }
  var hasSeveralCells: Bool { !isEmpty && (rows.count > 1 || columns.count > 1) }

  subscript(axis: ScrollAxis) -> Range<Int> {
    get { axis == .vertical ? rows : columns }
    set { if axis == .vertical { rows = newValue } else { columns = newValue } }
  }

  func overlaps(_ other: TableRange) -> Bool {
    rows.overlaps(other.rows) && columns.overlaps(other.columns)
  }

  func shifted(by shift: TablePosition) -> TableRange {
    TableRange(
      rows: rows.lowerBound &+ shift.row..<rows.upperBound &+ shift.row,
      columns: columns.lowerBound &+ shift.column..<columns.upperBound &+ shift.column)
  }

  /// Returns the range that starts where its origin is after an edit, or an empty one if that is gone.
  func followingOrigin(_ map: IndexMap, along axis: ScrollAxis) -> TableRange {
    var new = self
    new[axis] =
      map.destination(of: self[axis].lowerBound).map { $0.index..<$0.index + self[axis].count }
      ?? 0..<0
    return new
  }

  func clamped(to other: TableRange) -> TableRange {
    TableRange(rows: rows.clamped(to: other.rows), columns: columns.clamped(to: other.columns))
  }

  /// Returns the least range that holds both.
  func union(_ other: TableRange) -> TableRange {
    guard !isEmpty, !other.isEmpty else { return isEmpty ? other : self }
    func union(_ axis: ScrollAxis) -> Range<Int> {
      min(
        self[axis].lowerBound, other[axis].lowerBound)..<max(
          self[axis].upperBound, other[axis].upperBound)
    }
    return TableRange(rows: union(.vertical), columns: union(.horizontal))
  }
}
