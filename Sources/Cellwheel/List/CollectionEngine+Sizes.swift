extension CollectionEngine {
  /// Has an item's size found again: measured if it sizes itself, or else asked of its layout.
  ///
  /// A view can ask for itself with ``BindingToken/invalidateSize()``.
  ///
  /// - Returns: Whether the item exists.
  /// - Complexity: O(log *n*) in a list, a grid, a waterfall or a compositional layout. A new span, or
  ///   a size in a flow or in frames that are given, prepares the section again, in O(*n*).
  @discardableResult
  public func invalidateSize(at position: ItemPosition) -> Bool {
    guard require(position) else { return false }
    perform(.invalidateSize(position))
    return true
  }

  /// Binds and measures items again, each in the cell that it has. It reads no count, and prepares no
  /// layout. A position that does not exist gets a diagnostic, and the others still count.
  ///
  /// - Complexity: O(cells in view), and O(log *n*) for each position.
  public func reconfigureItems(at positions: some Sequence<ItemPosition>) {
    holdingCalls {
      let known = positions.filter(require)
      perform { coordinator in
        coordinator.change { for position in known { $0.reconfigure(.item(position)) } }
      }
    }
  }

  /// Prepares every layout again and measures the views on screen, as after a change of font.
  public func invalidateLayout() {
    perform { $0.change { $0.invalidateLayout() } }
  }
}
