extension CollectionEngine {
  /// The item that has the focus. Its cell stays out of the pool while it is off screen.
  public var focusedPosition: ItemPosition? { coordinator.focus.position }

  /// Gives an item the focus and scrolls it into view, without the focus callback.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func focus(at position: ItemPosition) -> Bool {
    focus(at: position, scrolls: true)
  }

  /// Gives an item the focus, without the focus callback. After a click, pass false for `scrolls`,
  /// so that the item stays under the pointer.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func focus(at position: ItemPosition, scrolls: Bool) -> Bool {
    perform(on: position) { $0.setFocus(position, scrolls: scrolls) }
  }

  /// Moves the focus to the nearest line in a direction, if any, and scrolls it into view.
  ///
  /// If the focused item was deleted, the move starts from where it was. If nothing has had the
  /// focus, the first visible item gets it.
  public func moveFocus(_ direction: FocusDirection) {
    perform(.moveFocus(direction))
  }

  /// Takes the focus away.
  public func clearFocus() {
    perform { $0.setFocus(nil) }
  }
}
