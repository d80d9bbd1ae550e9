#if GTK
  /// Where a cell is among the others, for a screen reader. Every number starts at 1.
  public struct CellPlace: Equatable, Sendable {
    /// The item's number in its section, or the row's in a table. It is nil for a table's header.
    public let row: Int?
    /// How many items the section has, or rows the table.
    public let rowCount: Int
    /// The column's number, in a table.
    public internal(set) var column: Int?
    /// How deep it is, in a tree.
    public internal(set) var level: Int?

    var isExpanded: Bool?
    var rowSpan: Int = 1
    var columnSpan: Int = 1

    /// Its numbers alone, which suit any language.
    var figures: String {
      let place =
        column.map { column in row.map { "\($0), \(column)" } ?? "\(column)" }
        ?? "\(row ?? 0)/\(rowCount)"
      return level.map { "\(place) (\($0))" } ?? place
    }

    init(row: Int?, of rowCount: Int, node: (depth: Int, isExpanded: Bool?)?) {
      (self.row, self.rowCount, level, isExpanded) = (
        row.map { $0 + 1 }, rowCount, node.map { $0.depth + 1 }, node?.isExpanded
      )
    }
  }
#endif
