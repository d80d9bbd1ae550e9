extension TableEngine {
  /// What the reader selects: `.cells` at first, or `.rows` or `.singleRow`.
  public var selectionMode: TableSelectionMode {
    get { settings.selectionMode }
    set { change { $0.selectionMode = newValue } }
  }

  /// The cell that has the focus. For a merge it is the origin. It keeps its view while it is off screen.
  public var focusedPosition: TablePosition? { coordinator.focusedPosition }

  /// The selected rows, ascending. A cell is selected if both its row and its column are.
  public var selectedRows: [Range<Int>] { coordinator.selection.rows.ranges }

  /// The selected columns, ascending.
  public var selectedColumns: [Range<Int>] { coordinator.selection.columns.ranges }

  /// The selected cells if they are one rectangle, and otherwise nil. A sort may scatter them.
  public var selectedRange: TableRange? { coordinator.selection.range }

  /// Called once after any call that has changed the selected cells, their indexes or ``focusedPosition``.
  public var onSelectionChange: (() -> Void)? {
    get { callbacks.onSelectionChange }
    set { callbacks.onSelectionChange = newValue }
  }

  /// Called when the reader opens a cell, by a double click or with Enter.
  public var onActivate: ((TablePosition) -> Void)? {
    get { callbacks.onActivate }
    set { callbacks.onActivate = newValue }
  }

  /// Called when the reader asks for a context menu, with the selected cells, and the point in content
  /// coordinates at which to show it. The range is nil unless the menu is for one rectangle of cells, so
  /// read ``selectedRows`` for a selection that is scattered.
  public var onContextMenu: ((_ range: TableRange?, _ point: LayoutPoint) -> Void)? {
    get { callbacks.onContextMenu }
    set { callbacks.onContextMenu = newValue }
  }

  /// Called in place of ``onContextMenu`` for a header, with its column and the point in content coordinates.
  public var onHeaderContextMenu: ((_ column: Int, _ point: LayoutPoint) -> Void)? {
    get { callbacks.onHeaderContextMenu }
    set { callbacks.onHeaderContextMenu = newValue }
  }

  package var hasContextMenu: Bool { onContextMenu != nil || onHeaderContextMenu != nil }

  /// Focuses a cell without a scroll. By default that selects the cell alone, or its row.
  ///
  /// In the mode `.cells`, `.toggle` adds a cell only if the selection stays some rows by some columns.
  public func tap(at position: TablePosition, selection: SelectionEffect = .follow) {
    perform(.onScreen { $0.select(position, effect: selection) })
  }

  /// Calls a column's `onHeaderTap`, as a click on its header does.
  public func tapHeader(ofColumn column: Int) {
    perform(.onScreen { $0.tapHeader(ofColumn: column) })
  }

  /// Selects these whole rows and no others. The focus and the offset stay.
  public func selectRows(_ rows: [Range<Int>]) {
    perform(.onScreen { $0.selectRows(rows) })
  }

  /// Taps the cell at a point in content coordinates. A tap on a header calls its `onHeaderTap`, and
  /// leaves the focus.
  public func tap(at point: LayoutPoint) {
    if accepts(point) { perform(.onScreen { $0.tap(at: point) }) }
  }

  /// Moves the focus to a cell without a scroll, and selects the box from where the selection began.
  public func extendSelection(to position: TablePosition) {
    tap(at: position, selection: .extend)
  }

  /// Moves the focus as a spreadsheet's keys do, and reveals it by the least scroll.
  ///
  /// - Parameters:
  ///   - direction: Where to. With no focus, the first cell in view gets it.
  ///   - selection: What the move does to the selection. With `.extend` it grows to there, as with Shift.
  public func moveFocus(_ direction: TableDirection, selection: SelectionEffect = .follow) {
    perform(.onScreen { $0.moveFocus(direction, effect: selection) })
  }

  /// Selects a rectangle, grown until it cuts no merge, with the focus at its origin. It does not scroll.
  public func setSelection(_ range: TableRange) {
    perform(.onScreen { $0.select(range) })
  }

  /// Selects every cell, unless the mode is `.singleRow`. The focus and the offset stay.
  public func selectAll() {
    perform(.onScreen { core in core.changeSelection { $0.setRows([core.grid.bounds.rows]) } })
  }

  /// Takes the selection and the focus away.
  public func deselectAll() {
    perform(.onScreen { if $0.mayMoveFocus() { $0.changeSelection { $0.clear() } } })
  }

  /// Opens a cell, as a double click or Enter does, by calling ``onActivate``. The selection stays.
  public func activate(at position: TablePosition) {
    perform(.onScreen { $0.activate(position) })
  }

  /// Asks for a context menu at a point in content coordinates, as a right click does.
  ///
  /// On a selected cell it is for the whole selection. Another cell is first selected alone. On a header
  /// or on empty space it has no range. Without a point it reveals the focused cell, as the Menu key does.
  public func requestContextMenu(at point: LayoutPoint? = nil) {
    if point.map(accepts) ?? true { perform(.onScreen { $0.requestMenu(at: point) }) }
  }
}
