extension CollectionEngine {
  /// The item that has the focus. Its cell stays out of the pool while it is off screen.
  public var focusedPosition: ItemPosition? { coordinator.focus.position }

  /// Gives an item the focus, unless it refuses, and scrolls it into view, without the focus callback.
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
  /// focus, an item in the clear area gets it, without a scroll. A run of moves along the axis keeps its
  /// column, and one to a section's first line reveals the header too.
  public func moveFocus(_ direction: FocusDirection) {
    moveFocus(direction, selection: .keep)
  }

  /// Moves the focus as ``moveFocus(_:)`` does, and the selection with it. No `onSelect` is called.
  public func moveFocus(_ direction: FocusDirection, selection: SelectionEffect) {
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

  /// Focuses, selects and reveals the next item whose search text starts with what was typed.
  ///
  /// It ignores case, starts at the focused item, and wraps. One letter starts after the focused item,
  /// so that typing it again goes on to the next.
  ///
  /// - Returns: Whether there is such an item. If not, nothing changes.
  /// - Complexity: O(*n*), up to 20 million items.
  @discardableResult
  public func focusItem(withPrefix prefix: String) -> Bool {
    var found: ItemPosition?
    holdingCalls {
      let (queued, contents) = (coordinator.queued, requested.contents)
      let focused = focusedPosition.flatMap { queued.latest(.item($0)) }?.position
      guard !prefix.isEmpty else { return }
      found = PrefixSearch(prefix: prefix, contents: contents).firstMatch(
        from: focused ?? ItemPosition(section: 0, item: 0),
        isIncluded: focused == nil || prefix.count > 1
      ) {
        contents[$0.section].allowsFocus(on: $0.item) && delegate?.canFocus(at: $0) ?? true
      }
      // The app's closures may have changed its data.
      if let position = found, requested.contents.contains(position) {
        perform(.onScreen { $0.focusFoundItem(position) })
      }
    }
    return found != nil
  }

  /// Takes the focus away.
  public func clearFocus() {
    perform { $0.setFocus(nil) }
  }
}
