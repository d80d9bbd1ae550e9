// Everywhere else `inSection:` is an index. These spellings cannot be taken for one.
extension CollectionEngine {
  /// Returns the first item with an id, in the section with another.
  ///
  /// - Complexity: O(*n*).
  public func position(ofItem itemID: some Hashable, inSectionWithID sectionID: some Hashable)
    -> ItemPosition?
  {
    position(ofItem: itemID, inSection: AnyHashable(sectionID))
  }

  /// Scrolls to the first item with an id, in the section with another, and returns whether it exists.
  ///
  /// - Complexity: O(*n*) to find the item.
  @discardableResult
  public func scroll(
    toItem itemID: some Hashable, inSectionWithID sectionID: some Hashable,
    alignment: ScrollAlignment = .start, margin: Double = 0
  ) -> Bool {
    scroll(toItem: itemID, inSection: AnyHashable(sectionID), alignment: alignment, margin: margin)
  }

  /// Scrolls over time to the first item with an id, in the section with another, and returns whether
  /// it exists.
  ///
  /// - Complexity: O(*n*) to find the item.
  @discardableResult
  public func animateScroll(
    toItem itemID: some Hashable, inSectionWithID sectionID: some Hashable,
    alignment: ScrollAlignment = .start, margin: Double = 0
  ) -> Bool {
    animateScroll(
      toItem: itemID, inSection: AnyHashable(sectionID), alignment: alignment, margin: margin)
  }
}

extension KeptPlace {
  /// The first item with an id, in the section with another.
  public static func item(_ id: some Hashable, inSectionWithID sectionID: some Hashable)
    -> KeptPlace
  {
    item(id, inSection: AnyHashable(sectionID))
  }
}
