/// Opens, enters, leaves and closes the nodes of a table whose rows are an outline's.
final class TreeKeys: TableFeature {
  fileprivate struct Handler {
    let call: (_ row: Int, _ isExpanded: Bool) -> Void
  }

  /// During an edit: the row of the node that it closes over the focus.
  private var heir: Int?
  private unowned let core: TableCoordinator

  init(_ core: TableCoordinator) {
    self.core = core
  }

  /// Returns whether a row is a node that the reader can open or close.
  func canToggle(_ row: Int) -> Bool {
    core.grid.bounds.rows.contains(row) && core.declared?.rows?.node(at: row)?.hasChildren == true
      && !handlers(in: nil).isEmpty
  }

  func toggle(_ row: Int) {
    guard canToggle(row), let node = core.declared?.rows?.node(at: row) else { return }
    for handler in handlers(in: nil) { handler.call(row, !node.isExpanded) }
  }

  // MARK: TableFeature

  func take(_ direction: TableDirection, effect: SelectionEffect) -> Bool {
    guard var focus = core.selection.focus, let (axis, step) = core.grid.step(of: direction),
      axis == .horizontal,
      !handlers(in: core.selection.takesWholeRows ? nil : focus.column).isEmpty,
      let shape = core.declared?.rows?.outlineShape()
    else { return false }
    if shape[focus.row].isToggled(byMovingInward: step > 0) {
      toggle(focus.row)
      return true
    }
    guard
      let row = shape.relatives(of: focus.row, inward: step > 0).first(where: {
        !core.grid.rows.lengths.isHidden($0)
      })
    else { return false }
    focus.row = row
    core.reveal(focus, effect: effect)
    return true
  }

  func willApply(_ edit: TableEdit) {
    guard case .declared(let new, _) = edit.kind, let row = core.selection.focus?.row,
      edit.rows.destination(of: row) == nil,
      let ancestor = core.declared?.rows?.outlineShape()?.nearestAncestor(
        of: row, survivor: edit.rows.destination)
    else { return }
    heir = new.rows?.node(at: ancestor.index)?.isClosed == true ? ancestor.index : nil
  }

  func didApply(_ edit: TableEdit) {
    if let row = heir.take() { core.selection.moveFocus(toRow: row) }
  }

  /// Returns the handlers of a column, or with nil of all.
  private func handlers(in column: Int?) -> [Handler] {
    let columns = core.declared?.columns ?? []
    return columns.indices.filter { $0 == column ?? $0 }.flatMap {
      columns[$0].attached(Handler.self)
    }
  }
}

extension ItemColumn {
  /// Calls `handler` when the reader asks to open or close a node of an ``Outline``, and lets the
  /// arrow keys do that. Answer it by showing the changed outline.
  public func onExpansionChange<Node, ID>(_ handler: @escaping (Item, _ isExpanded: Bool) -> Void)
    -> ItemColumn where Item == Outline<Node, ID>.Row
  {
    attaching { item in TreeKeys.Handler { handler(item($0), $1) } }
  }
}
