extension CollectionSection {
  /// Lets the reader swipe items aside to uncover actions.
  ///
  /// - Parameters:
  ///   - side: Where the actions are.
  ///   - view: The type of view that fills the uncovered strip. Its buttons are yours to handle.
  ///   - model: Returns the view's model for an item, or nil if the item has no actions.
  ///   - extent: How much the actions take across the axis when they are open.
  ///   - onFullSwipe: Called when the reader lets an item go beyond 0.6 of its width, and well beyond
  ///     the actions. Updates that it makes are animated.
  /// - Returns: The section with the actions.
  @inlinable
  public func swipeActions<View: CellView & HasModel>(
    _ side: SwipeSide, view: View.Type, model: @escaping (Item) -> View.Model?, extent: Double,
    onFullSwipe: ((Item) -> Void)? = nil
  ) -> CollectionSection {
    let rule = rule(
      CollectionViewCell<View, View.Model>.self, for: nil, model: model, configure: nil)
    let section = adding(
      rule, at: side,
      layout: SwipeActionsLayout(extent: extent, allowsFullSwipe: onFullSwipe != nil))
    return onFullSwipe.map { section.on(side.fullSwipe, $0) } ?? section
  }

  @usableFromInline
  func adding(_ rule: CellRule, at side: SwipeSide, layout: SwipeActionsLayout) -> CollectionSection
  {
    modified {
      $0.modify {
        $0.set(SupplementRule(role: side.role, rule: rule, model: layout))
        // Actions that are replaced take their full swipe along.
        $0.removeHandlers(for: side.fullSwipe)
      }
    }
  }
}
