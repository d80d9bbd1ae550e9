/// How the cells of a column, or of a table by index, are edited, with the types erased.
struct EditorRule {
  let cellType: ReusableCell.Type
  /// Returns how to bind the editor for a cell, or nil if that is read-only.
  let start: (TablePosition) -> CellRule?
  /// Returns what hands an editor's model to the app. It holds the record that is at the position now.
  let handler: (TablePosition) -> (ReusableCell) -> Bool

  init<Record, View: CellView & HasModel>(
    view: View.Type, record: @escaping (TablePosition) -> Record,
    model: @escaping (Record) -> View.Model?,
    onCommit: @escaping (Record, View.Model) -> Bool
  ) {
    typealias Cell = CollectionViewCell<View, View.Model>
    cellType = Cell.self
    start = { model(record($0)).map { .showing($0, in: view) } }
    handler = { position in
      { [record = record(position)] in onCommit(record, unsafeDowncast($0, to: Cell.self).model) }
    }
  }
}

extension ItemColumn {
  /// Lets the reader edit the column's cells.
  ///
  /// - Parameters:
  ///   - view: The type of the editor, which lies over the cell.
  ///   - model: Returns what the editor starts with, or nil if the item is read-only.
  ///   - onCommit: Gets the item as the table last saw it, and the editor's model. Store the value and
  ///     return true, or return false to keep the editor open.
  public func editor<View: CellView & HasModel>(
    view: View.Type, model: @escaping (Item) -> View.Model?,
    onCommit: @escaping (Item, View.Model) -> Bool
  ) -> ItemColumn {
    attaching { item in
      EditorRule(view: view, record: { item($0.row) }, model: model, onCommit: onCommit)
    }
  }
}
