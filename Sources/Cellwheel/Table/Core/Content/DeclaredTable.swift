/// Columns that have ids, and the rows under them, with their types erased.
final class DeclaredTable {
  final class Column {
    let width: ColumnWidth
    let rule: CellRule
    let header: (rule: CellRule, model: Any, extent: Double)?
    let onHeaderTap: (() -> Void)?
    let isShown: (ReusableCell, _ row: Int) -> Bool
    private let makeAttachments: () -> [Any]

    init<Item>(_ column: ItemColumn<Item>, item: @escaping (Int) -> Item, log: DiagnosticLog) {
      width = ColumnWidth(
        length: log.checked(column.width.length, "column's width"),
        isFlexible: column.width.isFlexible)
      (rule, isShown) = column.makeRule(item)
      header = column.header.map {
        ($0.rule, $0.model, log.checked($0.extent, "extent of the header"))
      }
      onHeaderTap = column.onHeaderTap
      makeAttachments = { [attachments = column.attachments] in attachments.map { $0(item) } }
    }

    /// Returns what a feature's modifiers have added to the column, in order.
    func attached<Attachment>(_ type: Attachment.Type) -> [Attachment] {
      makeAttachments().compactMap { $0 as? Attachment }
    }
  }

  /// Nil if the rows are known by their indexes.
  let rows: ItemList?
  let columnIDs: ItemList
  let columns: [Column]

  init<Item>(
    rows: ItemList?, item: @escaping (Int) -> Item, columns: [ItemColumn<Item>], log: DiagnosticLog
  ) {
    self.rows = rows
    columnIDs = TypedItemList(MappedIDs(columns.map(\.id)) { $0 })
    self.columns = columns.map { Column($0, item: item, log: log) }
  }

  var flexibleColumns: [Int] { columns.indices.filter { columns[$0].width.isFlexible } }

  var headerLength: Double { columns.reduce(0) { max($0, $1.header?.extent ?? 0) } }

  var content: TableContent {
    TableContent { [self] position, pool in
      try rule(at: position)?.cell(for: position.row, from: pool)
    } rebind: { [self] cell, position, _ in
      guard let rule = rule(at: position), type(of: cell) == rule.cellType else { return nil }
      rule.bind(cell, position.row)
      return cell
    }
  }

  /// Returns whether a cell already shows what it would be given.
  ///
  /// - Parameter oldHeader: The model that the column's header had.
  func isShown(at position: TablePosition, by cell: ReusableCell, oldHeader: () -> Any?) -> Bool {
    let column = columns[position.column]
    guard position.row == TableAxis.header else {
      return type(of: cell) == column.rule.cellType && column.isShown(cell, position.row)
    }
    guard let header = column.header, type(of: cell) == header.rule.cellType else { return false }
    return oldHeader().flatMap { isEqual(header.model, $0) } == true
  }

  /// Gives each column without a width of its own the declared one, and returns whether any has changed.
  ///
  /// - Complexity: O(columns × log columns).
  func fitWidths(_ lengths: LineLengths, in viewport: Double, scale: Double) -> Bool {
    let free = columns.indices.filter { !lengths.isGiven($0) }
    let flexible = flexibleColumns.filter { !lengths.isGiven($0) }.sorted {
      columns[$0].width.length > columns[$1].width.length
    }
    var hasChanged = false
    for index in free where !columns[index].width.isFlexible {
      if lengths.derive(columns[index].width.length, at: index) { hasChanged = true }
    }
    var room =
      viewport - lengths.total + flexible.reduce(0) { $0 + lengths.interval(of: $1).length }
    // The widest minimum comes first, because what it takes beyond its share is not there for the rest.
    for (rank, index) in flexible.enumerated() {
      let share = room / Double(flexible.count - rank)
      let width = max(
        columns[index].width.length, (share * scale + .tolerance).rounded(.down) / scale)
      if lengths.derive(width, at: index) { hasChanged = true }
      room -= width
    }
    return hasChanged
  }

  /// Returns the width below which a drag does not take a column.
  func minimumWidth(ofColumn column: Int) -> Double {
    columns[column].width.isFlexible ? columns[column].width.length : 0
  }

  private func rule(at position: TablePosition) -> CellRule? {
    position.row == TableAxis.header
      ? columns[position.column].header?.rule : columns[position.column].rule
  }
}
