extension CollectionEngine {
  /// Scrolls to an offset from the leading edge. NaN is ignored, with a diagnostic.
  ///
  /// - Parameters:
  ///   - offset: The new ``contentOffset``, before any correction for rows measured on the way.
  ///   - clamped: False is for a host that scrolls by itself. The offset may then go past the
  ///     content, and a move of less than a viewport moves the screen by exactly that distance.
  /// - Complexity: O(cells that enter and leave), and no allocation once the pool is warm.
  public func scroll(to offset: Double, clamped: Bool = true) {
    guard !offset.isNaN else { return refuseNaN() }
    let scroll = Scroll(amount: offset, cause: clamped ? .offset : .host)
    let isEcho = coordinator.presenter.isTellingViewport && abs(offset - space.offset) * scale < 1
    perform(isEcho ? .echo(scroll, of: space.offset) : .scroll(scroll, .axis))
  }

  /// Moves what is on screen by exactly `distance`, or up to the edge of the content.
  ///
  /// - Complexity: O(cells that enter and leave), and no allocation once the pool is warm.
  public func scroll(by distance: Double) {
    guard !distance.isNaN else { return refuseNaN() }
    perform(.scroll(Scroll(amount: distance, cause: .step), .axis))
  }

  /// Scrolls the carousel at an index to an offset from its leading edge.
  public func scroll(section: Int, to offset: Double) {
    guard !offset.isNaN else { return refuseNaN() }
    guard require(section: section) else { return }
    perform(.scroll(Scroll(amount: offset, cause: .offset), .carousel(section)))
  }

  /// Scrolls to the section at an index, from its header to its footer.
  ///
  /// - Parameters:
  ///   - section: The index of the section.
  ///   - alignment: Where it goes.
  ///   - margin: The distance to keep from the edge that it is aligned to.
  /// - Returns: Whether the section exists.
  @discardableResult
  public func scroll(
    toSection section: Int, alignment: ScrollAlignment = .start, margin: Double = 0
  ) -> Bool {
    guard require(section: section) else { return false }
    let target = ScrollTarget(
      id: .header(section), alignment: alignment, margin: log.checked(margin, "margin"),
      isWholeSection: true)
    perform(.scrollToTarget(target))
    return true
  }

  /// Scrolls to an item, exactly and in one call, even over estimates. A carousel scrolls too.
  ///
  /// While the viewport is empty, the scroll waits until it gets a size.
  ///
  /// - Parameters:
  ///   - position: The item.
  ///   - alignment: Where it goes.
  ///   - margin: The distance to keep from the edge that it is aligned to.
  /// - Returns: Whether the item exists.
  @discardableResult
  public func scroll(
    to position: ItemPosition, alignment: ScrollAlignment = .start, margin: Double = 0
  ) -> Bool {
    guard require(position) else { return false }
    let margin = log.checked(margin, "margin")
    perform(
      .scrollToTarget(ScrollTarget(id: .item(position), alignment: alignment, margin: margin)))
    return true
  }

  /// Scrolls to the first item with an id, in the section with `sectionID` or else in any.
  ///
  /// - Returns: Whether the item exists.
  /// - Complexity: O(*n*) to find the item.
  @discardableResult
  public func scroll(
    toItem itemID: some Hashable, inSectionWithID sectionID: AnyHashable? = nil,
    alignment: ScrollAlignment = .start, margin: Double = 0
  ) -> Bool {
    guard let position = require(itemID, inSection: sectionID) else { return false }
    return scroll(to: position, alignment: alignment, margin: margin)
  }

  /// Returns to a reading position, which may come from another engine.
  ///
  /// - Returns: Whether its item exists.
  /// - Complexity: O(*n*) to find the item.
  @discardableResult
  public func restore(_ reading: ReadingPosition) -> Bool {
    guard let position = require(reading.itemID, inSection: reading.sectionID) else { return false }
    perform(.onScreen { $0.restore(reading, at: position) })
    return true
  }

  /// Where the reader is, or nil if no item is visible.
  public var readingPosition: ReadingPosition? {
    // A pinned section says nothing about where the reader is.
    visiblePositions.first { !space.section(at: $0.section).isBanner }.map {
      coordinator.scroller.readingPosition(at: .item($0))
    }
  }

  // MARK: Checking

  /// Returns whether an item exists, and reports it if not.
  func require(_ position: ItemPosition) -> Bool {
    if requested.contents.contains(position) { return true }
    refuse(
      .unknownPosition, "There is no such item. The call does nothing.", section: position.section,
      item: position.item)
    return false
  }

  func require(section: Int) -> Bool {
    if requested.contents.indices.contains(section) { return true }
    refuse(.unknownPosition, "There is no such section to scroll.", section: section)
    return false
  }

  func require(_ itemID: some Hashable, inSection sectionID: AnyHashable?) -> ItemPosition? {
    let position = requested.contents.position(ofItem: AnyHashable(itemID), inSection: sectionID)
    if position == nil {
      let place = sectionID.map { " of the section \($0)" } ?? ""
      refuse(.unknownPosition, "No item\(place) has the id \(itemID). The call does nothing.")
    }
    return position
  }

  func refuseNaN() {
    refuse(.invalidOffset, "A scroll was given NaN. It is ignored.")
  }
}
