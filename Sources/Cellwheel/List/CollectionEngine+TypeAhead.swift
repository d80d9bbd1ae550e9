extension CollectionEngine {
  /// Focuses, selects and reveals the next item whose search text starts with what was typed.
  ///
  /// It ignores case, starts at the focused item, and wraps. One letter starts after the focused item,
  /// so that typing it again goes on to the next.
  ///
  /// - Returns: Whether there is such an item. If not, nothing changes.
  /// - Complexity: O(*n*), up to 20 million items.
  @discardableResult
  public func focusItem(withPrefix prefix: String) -> Bool {
    guard !prefix.isEmpty else { return false }
    var found: ItemPosition?
    holdingCalls {
      let (focused, contents) = (focusedPosition.flatMap(latest), requested.contents)
      let prefix = TypedPrefix(text: prefix)
      found = PrefixSearch(prefix: prefix, contents: contents).firstMatch(
        from: focused ?? ItemPosition(section: 0, item: 0),
        isIncluded: focused == nil || prefix.includesFocus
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
}
