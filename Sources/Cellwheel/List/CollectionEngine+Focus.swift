extension CollectionEngine {
  /// The item that has the focus. Its cell stays out of the pool while it is off screen.
  public var focusedPosition: ItemPosition? { coordinator.focus.position }

  /// Gives an item the focus, unless it refuses, and scrolls it into view. It calls no `onFocus`.
  ///
  /// After a click, pass false for `scrolls`, so that the item stays under the pointer.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func focus(at position: ItemPosition, scrolls: Bool = true) -> Bool {
    perform(on: position) { $0.setFocus(position, scrolls: scrolls) }
  }

  /// Moves the focus to the nearest line in a direction, if any, and scrolls it into view.
  ///
  /// If the focused item was deleted, the move starts from where it was. If nothing has had the
  /// focus, an item in the clear area gets it, without a scroll. A run of moves along the axis keeps its
  /// column, and one to a section's first line reveals the header too.
  ///
  /// `selection` says what the move does to the selection. No `onSelect` is called.
  public func moveFocus(_ direction: FocusDirection, selection: SelectionEffect = .keep) {
    perform(.moveFocus(direction, selection))
  }

  /// Scrolls by a distance, as Page Up and Page Down do on a desktop. The focus keeps its place on
  /// screen, and so comes to another item. At the edge, it goes to the outermost line in view.
  public func turnPage(by distance: Double, selection: SelectionEffect) {
    guard !distance.isNaN else {
      return refuse(.invalidOffset, "A page was given NaN. It is ignored.")
    }
    perform(.onScreen { $0.turnPage(by: distance, effect: selection) })
  }

  /// Takes the focus away.
  public func clearFocus() {
    perform { $0.setFocus(nil) }
  }
}
