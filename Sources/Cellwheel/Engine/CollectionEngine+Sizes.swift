extension CollectionEngine {
  /// Has an item's size found again: measured if it sizes itself, or else asked of its layout.
  ///
  /// A view can ask for itself with ``BindingToken/invalidateSize()``.
  ///
  /// - Returns: Whether the item exists.
  /// - Complexity: O(log *n*) in a list, a grid, a waterfall or a compositional layout.
  @discardableResult
  public func invalidateSize(at position: ItemPosition) -> Bool {
    guard require(position) else { return false }
    perform(.invalidateSize(position))
    return true
  }

  /// Prepares every layout again and measures the views on screen, as after a change of font.
  public func invalidateLayout() {
    perform { $0.change { $0.invalidateLayout() } }
  }
}
