extension TableEngine {
  /// The cell that is being edited. It follows its record through updates.
  public var editingPosition: TablePosition? { editing.position }

  /// The cell of the editor, while an edit is open.
  public var editorCell: ReusableCell? { editing.editor }

  /// Lets the reader edit a table whose columns are known by their indexes.
  ///
  /// - Parameters:
  ///   - view: The type of the editor, which lies over the cell.
  ///   - model: Returns what the editor starts with, or nil if the cell is read-only.
  ///   - onCommit: Gets where the cell is now, and the editor's model. Store the value and return
  ///     true, or return false to keep the editor open.
  public func setEditor<View: CellView & HasModel>(
    view: View.Type, model: @escaping (TablePosition) -> View.Model?,
    onCommit: @escaping (TablePosition, View.Model) -> Bool
  ) {
    editing.indexedRule = EditorRule(view: view, record: { $0 }, model: model, onCommit: onCommit)
  }

  /// Commits any open edit, and then focuses a cell, reveals it and lays its editor over it.
  ///
  /// - Returns: False if the cell is read-only, or the app refuses the edit before it.
  @discardableResult
  public func beginEditing(at position: TablePosition) -> Bool {
    var hasBegun = false
    holdingCalls { hasBegun = editing.begin(at: position) }
    return hasBegun
  }

  /// Hands the editor's model to the app, and returns false if the app refuses it and so the edit goes on.
  @discardableResult
  public func commitEditing() -> Bool {
    var isOver = false
    holdingCalls { isOver = editing.commit() }
    return isOver
  }

  /// Ends the edit, and drops what was typed.
  public func cancelEditing() {
    editing.cancel()
  }
}
