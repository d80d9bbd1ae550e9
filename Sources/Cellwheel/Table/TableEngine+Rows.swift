extension TableEngine {
  /// The rows that scroll, from the first to the last that is in view.
  public var visibleRows: Range<Int> { grid.rows.linesInView }

  /// Called once for each new value of ``visibleRows``, whatever caused it.
  public var onVisibleRowsChange: ((Range<Int>) -> Void)? {
    get { rowsInView.onChange }
    set {
      releaseLate(exchange(&rowsInView.onChange, with: newValue))
      perform(.change { _ in })
    }
  }

  /// What loads more rows when the reader comes near the top or the bottom, such as one for each edge.
  public var paginators: [Paginator] {
    get { settings.paginators }
    set { change { $0.paginators = newValue } }
  }

  /// The first of the ``paginators``. Setting it replaces them all.
  public var paginator: Paginator? {
    get { paginators.first }
    set { paginators = newValue.map { [$0] } ?? [] }
  }

  /// Focuses, selects and reveals the next row whose search text starts with what was typed, as a list does.
  ///
  /// - Returns: Whether there is such a row. If not, nothing changes.
  /// - Complexity: O(rows), up to 20 million.
  @discardableResult
  public func focusRow(withPrefix prefix: String) -> Bool {
    var found: Int?
    holdingCalls {
      guard !prefix.isEmpty, coordinator.source.isReadable else { return }
      let focus = coordinator.selection.focus
      found = RowSearch.of(declared)?.firstMatch(
        of: TypedPrefix(text: prefix), from: focus?.row, in: grid.rows.lengths)
      guard
        let slot = found.map({
          TablePosition(row: $0, column: focus?.column ?? grid.columns.linesInView.lowerBound)
        })
      else { return }
      perform(
        .onScreen {
          if $0.require(slot), $0.mayMoveFocus(to: slot) { $0.reveal(slot, effect: .follow) }
        })
    }
    return found != nil
  }

  /// Returns how deep a row of an outline is, and whether it is open if it has children.
  package func outlineNode(atRow row: Int) -> (depth: Int, isExpanded: Bool?)? {
    guard grid.bounds.rows.contains(row), let node = declared?.rows?.node(at: row) else {
      return nil
    }
    return (Int(node.depth), node.hasChildren ? node.isExpanded : nil)
  }
}
