#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// What the widget needs of an engine beyond ``HostedEngine``, and in which a list and a table differ.
  protocol ShownEngine: HostedEngine {
    /// What a screen reader takes the widget for.
    var role: GtkAccessibleRole { get }
    /// The axis along which views are measured, and to which corrections belong.
    var mainAxis: ScrollAxis { get }
    var bandFrame: LayoutRect? { get }
    /// The cell that takes the keys: an open editor, or else the one with the focus.
    var focusedCell: ReusableCell? { get }
    /// The cells in reading order. Those that share a strip come together, as do those that are in none.
    var cellsByRow: [[ReusableCell]] { get }
    /// The cells whose controls Tab visits after those of the focused one.
    var otherTabStops: [ReusableCell?] { get }

    /// Returns how much of an axis the content leaves free, or nil if it does not scroll that way.
    func insets(along axis: ScrollAxis) -> Double?
    func makeBridges() -> [ScrollAxis: ScrollViewBridge]
    func snap(afterScrollingBy distance: Double)
    func measureAgain()
    func focus(_ cell: ReusableCell, scrolls: Bool) -> Bool
    func isInStrip(_ cell: ReusableCell) -> Bool
    func role(of cell: ReusableCell) -> GtkAccessibleRole
    func place(of cell: ReusableCell) -> CellPlace?
    /// Tells screen readers about the whole.
    func describe(in widget: Widget)
  }

  extension CollectionEngine: ShownEngine {
    var role: GtkAccessibleRole { GTK_ACCESSIBLE_ROLE_LIST }

    var cellsByRow: [[ReusableCell]] {
      var cells: [ReusableCell] = []
      forEachCellInReadingOrder { cells.append($0) }
      return [cells]
    }

    var mainAxis: ScrollAxis { axis }
    var focusedCell: ReusableCell? { focusedPosition.flatMap(cell(at:)) }

    var otherTabStops: [ReusableCell?] {
      let section = focusedPosition?.section ?? visiblePositions.first?.section ?? 0
      return [
        liveCells.first { $0.role == .swipeActions }, headerCell(inSection: section),
        footerCell(inSection: section),
      ]
    }

    func insets(along other: ScrollAxis) -> Double? {
      other != axis
        ? nil
        : axis == .vertical
          ? contentInsets.top + contentInsets.bottom
          : contentInsets.leading + contentInsets.trailing
    }

    /// One bridge follows the engine's axis, whichever that is.
    func makeBridges() -> [ScrollAxis: ScrollViewBridge] {
      let bridge = ScrollViewBridge(self)
      return [.vertical: bridge, .horizontal: bridge]
    }

    func measureAgain() { invalidateLayout() }

    func focus(_ cell: ReusableCell, scrolls: Bool) -> Bool {
      guard let position = position(of: cell) else { return false }
      return position == focusedPosition || focus(at: position, scrolls: scrolls)
    }

    func isInStrip(_ cell: ReusableCell) -> Bool { false }

    func role(of cell: ReusableCell) -> GtkAccessibleRole {
      cell.role == .item
        ? GTK_ACCESSIBLE_ROLE_LIST_ITEM
        : cell.role == .header ? GTK_ACCESSIBLE_ROLE_HEADING : GTK_ACCESSIBLE_ROLE_GROUP
    }

    func place(of cell: ReusableCell) -> CellPlace? {
      position(of: cell).map {
        CellPlace(row: $0.item, of: numberOfItems(inSection: $0.section), node: outlineNode(at: $0))
      }
    }

    func describe(in widget: Widget) {
      cellwheel_set_accessible_number(
        widget, GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, allowsMultipleSelection ? 1 : 0)
    }
  }

  extension TableEngine: ShownEngine {
    var role: GtkAccessibleRole { GTK_ACCESSIBLE_ROLE_GRID }

    var cellsByRow: [[ReusableCell]] {
      var rows: [(index: Int?, cells: [ReusableCell])] = []
      forEachCell { cell, span in
        let index = isInStrip(cell) ? span.origin.row : nil
        if rows.isEmpty || rows[rows.count - 1].index != index { rows.append((index, [])) }
        rows[rows.count - 1].cells.append(cell)
      }
      return rows.map(\.cells)
    }

    var mainAxis: ScrollAxis { .vertical }
    var bandFrame: LayoutRect? { nil }
    var focusedCell: ReusableCell? { editorCell ?? focusedPosition.flatMap(cell(at:)) }
    var otherTabStops: [ReusableCell?] { [] }

    func insets(along axis: ScrollAxis) -> Double? { 0 }

    func makeBridges() -> [ScrollAxis: ScrollViewBridge] {
      [
        .vertical: ScrollViewBridge(self, axis: .vertical),
        .horizontal: ScrollViewBridge(self, axis: .horizontal),
      ]
    }

    func snap(afterScrollingBy distance: Double) {}

    func measureAgain() {
      reconfigure(TableRange(rows: 0..<numberOfRows, columns: 0..<numberOfColumns))
    }

    func focus(_ cell: ReusableCell, scrolls: Bool) -> Bool {
      guard let position = position(of: cell) else { return false }
      if position != focusedPosition { tap(at: position) }
      return true
    }

    func isInStrip(_ cell: ReusableCell) -> Bool {
      cell.role != .editor && !cell.state.contains(.lifted)
    }

    func role(of cell: ReusableCell) -> GtkAccessibleRole {
      cell.role == .header ? GTK_ACCESSIBLE_ROLE_COLUMN_HEADER : GTK_ACCESSIBLE_ROLE_GRID_CELL
    }

    func place(of cell: ReusableCell) -> CellPlace? {
      guard let span = span(of: cell) else { return nil }
      let row = span.origin.row
      var place = CellPlace(
        row: row < 0 ? nil : row, of: numberOfRows, node: outlineNode(atRow: row))
      (place.column, place.rowSpan, place.columnSpan) = (
        span.origin.column + 1, span.rows.count, span.columns.count
      )
      return place
    }

    func describe(in widget: Widget) {
      cellwheel_set_accessible_number(
        widget, GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, selectionMode == .singleRow ? 0 : 1)
      cellwheel_relate(widget, GTK_ACCESSIBLE_RELATION_ROW_COUNT, Int32(clamping: numberOfRows))
      cellwheel_relate(widget, GTK_ACCESSIBLE_RELATION_COL_COUNT, Int32(clamping: numberOfColumns))
    }
  }
#endif
