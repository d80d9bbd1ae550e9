extension CollectionEngine {
  /// Scrolls to an offset from the leading edge. NaN is ignored, with a diagnostic.
  ///
  /// - Parameters:
  ///   - offset: The new ``contentOffset``, before any correction for rows measured on the way.
  ///   - clamped: False lets the offset go past the content, for a host that bounces. The overshoot
  ///     stays until the next scroll.
  /// - Complexity: O(cells that enter and leave), and no allocation once the pool is warm.
  public func scroll(to offset: Double, clamped: Bool = true) {
    guard !offset.isNaN else { return refuseNaN() }
    perform(.scrollTo(offset, clamped: clamped))
  }

  /// Moves what is on screen by exactly `distance`, or up to the edge of the content.
  ///
  /// - Complexity: O(cells that enter and leave), and no allocation once the pool is warm.
  public func scroll(by distance: Double) {
    guard !distance.isNaN else { return refuseNaN() }
    perform(.scrollBy(distance))
  }

  /// Scrolls the carousel at an index to an offset from its leading edge.
  public func scroll(section: Int, to offset: Double) {
    guard !offset.isNaN else { return refuseNaN() }
    guard requested.contents.indices.contains(section) else {
      return refuse(.unknownPosition, "There is no such section to scroll.", section: section)
    }
    perform(.scrollCarousel(section: section, to: offset))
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
    perform(.scrollToItem(ScrollTarget(position, alignment: alignment, margin: margin)))
    return true
  }

  /// Scrolls to the first item with an id, in the section with `sectionID` or else in any.
  ///
  /// - Returns: Whether the item exists.
  /// - Complexity: O(*n*) to find the item.
  @discardableResult
  public func scroll(
    toItem itemID: some Hashable, inSection sectionID: AnyHashable? = nil,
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
    var target = ScrollTarget(position)
    target.across = .nearest
    if reading.offset.isFinite {
      target.shift = reading.offset
    } else {
      log.report(
        .invalidOffset, "The reading position's offset is \(reading.offset). Zero is used.")
    }
    perform(.scrollToItem(target))
    return true
  }

  /// Where the reader is, or nil if no item is visible.
  public var readingPosition: ReadingPosition? {
    guard let position = visiblePositions.first else { return nil }
    let content = space.stack.sections[position.section].content
    return ReadingPosition(
      sectionID: content.sectionID(at: position.section),
      itemID: content.id(ofItem: position.item),
      offset: space.offset - space.wantedOffset(for: ScrollTarget(position)))
  }

  // MARK: Checking

  /// Returns whether an item exists, and reports it if not.
  func require(_ position: ItemPosition) -> Bool {
    if requested.contains(position) { return true }
    refuse(
      .unknownPosition, "There is no such item. The call does nothing.", section: position.section,
      item: position.item)
    return false
  }

  private func require(_ itemID: some Hashable, inSection sectionID: AnyHashable?) -> ItemPosition?
  {
    let position = position(ofItem: itemID, inSection: sectionID)
    if position == nil {
      let place = sectionID.map { " of the section \($0)" } ?? ""
      refuse(.unknownPosition, "No item\(place) has the id \(itemID). The call does nothing.")
    }
    return position
  }

  private func refuseNaN() {
    refuse(.invalidOffset, "A scroll was given NaN. It is ignored.")
  }

  // MARK: Running

  @inline(never)
  func runScroll(to wanted: Double, clamped: Bool, isRelative: Bool) {
    let (before, lower, upper) = (space.offset, space.minOffset, space.maxOffset)
    let inside = wanted.clamped(from: lower, to: upper)
    space.overshoot = clamped ? 0 : overshoot(by: wanted - inside)
    let offset = inside + space.overshoot
    if offset != before {
      parkedAnchor = nil
      space.movesForward = offset > before
      if stage.selection.isActive { endPress() }
    }

    // Only a measurement can move anything, so known sizes need no anchor.
    let anchor =
      space.stack.isSelfSizing
      ? scrollAnchor(wanted: wanted, offset: offset, isRelative: isRelative) : .offset(offset)
    space.offset = offset
    pass.run(afterScrollingBy: offset - before, wanted: wanted, holding: anchor)
    presenter.correction += space.offset - offset
  }

  /// A step holds what was on screen. A leap has nothing to hold, but may be asking for an edge.
  @inline(never)
  private func scrollAnchor(wanted: Double, offset: Double, isRelative: Bool) -> Anchor {
    let isStep = isRelative || abs(offset - space.offset) < space.viewport.size.height
    let anchoring = space.viewport.anchoring
    if !isRelative, wanted <= space.minOffset, !isStep || anchoring != .visibleItems {
      return .start
    }
    if !isRelative, wanted >= space.maxOffset, !isStep || anchoring == .end { return .end }
    return (isStep ? stage.visibleAnchor(offset: wanted) : nil) ?? .offset(wanted)
  }

  private func overshoot(by excess: Double) -> Double {
    if abs(excess) <= Limits.length { return excess }
    log.report(
      .invalidOffset, "An unclamped scroll goes \(excess) past the content. It is clamped.")
    return 0
  }

  func runScroll(to target: ScrollTarget) {
    let before = space.offset
    let section = space.stack.sections[target.position.section]
    let carouselOffset = section.carouselOffset
    space.overshoot = 0
    layOut(holding: .target(space.viewport.isEmpty ? target : space.resolvingNearest(in: target)))
    if space.offset != before { space.movesForward = space.offset > before }
    carouselDidScroll(target.position.section, from: carouselOffset)
  }

  func runCarouselScroll(section index: Int, to offset: Double) {
    let section = space.stack.sections[index]
    guard section.isCarousel else {
      return log.report(
        .invalidSetting, "The section is not a carousel, so it cannot scroll.", section: index)
    }
    let (before, anchor) = (section.carouselOffset, currentAnchor())
    section.scrollCarousel(to: offset)
    guard section.carouselOffset != before else { return }
    endPress()
    stage.refreshFrames(from: .header(index), throughSection: index)
    layOut(holding: anchor)
    carouselDidScroll(index, from: before)
  }

  private func carouselDidScroll(_ index: Int, from before: Double) {
    let section = space.stack.sections[index]
    guard section.carouselOffset != before else { return }
    section.carouselMovesForward = section.carouselOffset > before
    present()
    section.content.didScroll(to: section.carouselOffset)
    observer?.didScroll(to: section.carouselOffset, section: index)
  }
}
