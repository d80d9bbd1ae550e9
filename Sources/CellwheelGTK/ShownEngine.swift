#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// What the widget needs of an engine beyond ``HostedEngine``, and in which a list and a table differ.
  protocol ShownEngine: HostedEngine {
    /// What a screen reader takes the widget and its cells for.
    var roles: (own: GtkAccessibleRole, cell: GtkAccessibleRole) { get }
    /// The axis along which views are measured, and to which corrections belong.
    var mainAxis: ScrollAxis { get }
    var bandFrame: LayoutRect? { get }
    var focusedCell: ReusableCell? { get }
    /// The cells whose controls Tab visits after those of the focused one.
    var otherTabStops: [ReusableCell?] { get }

    /// Returns how much of an axis the content leaves free, or nil if it does not scroll that way.
    func insets(along axis: ScrollAxis) -> Double?
    func makeBridges() -> [ScrollAxis: ScrollViewBridge]
    func snap(afterScrollingBy distance: Double)
    func measureAgain()
    func focus(_ cell: ReusableCell, scrolls: Bool) -> Bool
    /// Tells screen readers about the cells in view.
    ///
    /// - Parameter mayBeRebound: Whether anything but a scroll has happened since the last time.
    func describe(_ children: Children, in widget: Widget, mayBeRebound: Bool)
  }

  extension CollectionEngine: ShownEngine {
    var roles: (own: GtkAccessibleRole, cell: GtkAccessibleRole) {
      (GTK_ACCESSIBLE_ROLE_LIST, GTK_ACCESSIBLE_ROLE_LIST_ITEM)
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

    func describe(_ children: Children, in widget: Widget, mayBeRebound: Bool) {
      forEachCell { cell, position in
        children.child(of: cell)?.describe(mayBeRebound: mayBeRebound) {
          $0.tellPlace(item: position.item, count: numberOfItems(inSection: position.section))
          $0.tellNode(outlineNode(at: position))
        }
      }
      guard mayBeRebound else { return }
      cellwheel_set_accessible_number(
        widget, GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, allowsMultipleSelection ? 1 : 0)
    }
  }

  extension TableEngine: ShownEngine {
    var roles: (own: GtkAccessibleRole, cell: GtkAccessibleRole) {
      (GTK_ACCESSIBLE_ROLE_GRID, GTK_ACCESSIBLE_ROLE_GRID_CELL)
    }
    var mainAxis: ScrollAxis { .vertical }
    var bandFrame: LayoutRect? { nil }
    var focusedCell: ReusableCell? { focusedPosition.flatMap(cell(at:)) }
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

    func describe(_ children: Children, in widget: Widget, mayBeRebound: Bool) {
      forEachCell { cell, span in
        children.child(of: cell)?.describe(mayBeRebound: mayBeRebound) { $0.tellSpan(span) }
      }
      guard mayBeRebound else { return }
      cellwheel_set_accessible_number(widget, GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE, 1)
      cellwheel_relate(widget, GTK_ACCESSIBLE_RELATION_ROW_COUNT, Int32(clamping: numberOfRows))
      cellwheel_relate(widget, GTK_ACCESSIBLE_RELATION_COL_COUNT, Int32(clamping: numberOfColumns))
    }
  }
#endif
