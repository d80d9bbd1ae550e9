extension CollectionEngine {
  /// How far the content is scrolled from its leading edge.
  public var contentOffset: Double { space.offset }

  /// The offsets at which a clamped scroll can come to rest.
  public var contentOffsetRange: ClosedRange<Double> {
    space.position.lowerBound...space.position.upperBound
  }

  /// Whether the viewport is less than a pixel from the start of the content, or before it.
  public var isAtStart: Bool { (space.offset - space.position.lowerBound) * scale < 1 }

  /// Whether the viewport is less than a pixel from the end of the content, or past it.
  public var isAtEnd: Bool { (space.position.upperBound - space.offset) * scale < 1 }

  /// The viewport, in content coordinates.
  public var visibleRect: LayoutRect { space.outward(space.visibleRect) }

  /// The size of the content, without the content insets.
  public var contentSize: LayoutSize { space.contentSize }

  /// The number of sections.
  public var numberOfSections: Int { space.stack.count }

  /// Returns the number of items in a section, or zero if there is no such section.
  public func numberOfItems(inSection section: Int) -> Int {
    preparedSection(section)?.itemCount ?? 0
  }

  /// The items that overlap the viewport, ascending.
  ///
  /// - Complexity: O(live cells), and no allocation unless an earlier result is still held.
  public var visiblePositions: [ItemPosition] {
    let rect = space.visibleRect
    requested.visiblePositions.removeAll(keepingCapacity: true)
    live.forEachInOrder {
      if $0.id.isItem, $0.frame.shows(in: rect) {
        requested.visiblePositions.append($0.id.position)
      }
    }
    return requested.visiblePositions
  }

  /// Every cell that the engine has out of the pool: of any role, in view or in
  /// the overscan, focused, or held by the host.
  public var liveCells: [ReusableCell] {
    var (items, others): ([ReusableCell], [ReusableCell]) = ([], [])
    live.forEachInOrder {
      guard let cell = $0.cell else { return }
      if $0.id.isItem { items.append(cell) } else { others.append(cell) }
    }
    return items + others + outgoingCells
  }

  /// Calls `body` with each of the ``liveCells`` in the order in which a screen reader should hear
  /// them: each section's header, pinned or not, then its items, then its footer. Cells that are on
  /// their way out come last. A call into the engine from `body` is queued.
  ///
  /// - Complexity: O(live cells), and no allocation unless cells are on their way out.
  public func forEachCellInReadingOrder(_ body: (ReusableCell) -> Void) {
    holdingCalls {
      live.forEachInOrder { if let cell = $0.cell { body(cell) } }
      for cell in outgoingCells { body(cell) }
    }
  }

  /// Returns an item's cell, or nil if it has none now.
  public func cell(at position: ItemPosition) -> ReusableCell? { live.cell(of: .item(position)) }

  /// Returns the cell of a section's header, or nil if it has none now.
  public func headerCell(inSection section: Int) -> ReusableCell? {
    live.cell(of: .header(section))
  }

  /// Returns the cell of a section's footer, or nil if it has none now.
  public func footerCell(inSection section: Int) -> ReusableCell? {
    live.cell(of: .footer(section))
  }

  /// Returns where an item is, on screen or off, or nil if there is no such item.
  ///
  /// - Complexity: O(log *n*).
  public func frame(at position: ItemPosition) -> LayoutRect? {
    space.stack.contents.contains(position)
      ? space.outward(space.frame(of: .item(position)) ?? .zero) : nil
  }

  /// Returns where a section's header is, pinning included, or nil if there is none.
  public func headerFrame(inSection section: Int) -> LayoutRect? {
    supplementFrame(of: .header(section))
  }

  /// Returns where a section's footer is, pinning included, or nil if there is none.
  public func footerFrame(inSection section: Int) -> LayoutRect? {
    supplementFrame(of: .footer(section))
  }

  /// Returns where a section is, from its header to its footer, or nil if there is no such section.
  ///
  /// - Complexity: O(log sections).
  public func sectionFrame(_ section: Int) -> LayoutRect? {
    preparedSection(section).map { _ in space.outward(space.stack.frame(ofSection: section)) }
  }

  /// Returns the section at an offset from the leading edge, as for a scrubber's label.
  ///
  /// Outside the content it is the first or the last. It is nil for NaN, or if there is no section.
  ///
  /// - Complexity: O(log sections).
  public func section(atOffset offset: Double) -> Int? {
    guard !offset.isNaN, numberOfSections > 0 else { return nil }
    return min(space.stack.section(covering: max(0, offset)), numberOfSections - 1)
  }

  /// Returns the item whose cell is at a point in content coordinates, unless a header or a footer
  /// covers it.
  public func position(at point: LayoutPoint) -> ItemPosition? {
    coordinator.hitTester.item(at: point)
  }

  /// Returns the items that overlap a rectangle in content coordinates, on screen or not, ascending.
  ///
  /// - Complexity: O(items in the lines that it crosses), up to 20 million.
  public func positions(in rect: LayoutRect) -> [ItemPosition] {
    func bounded(_ length: Double) -> Double {
      length.clamped(from: -Limits.length, to: 3 * Limits.length)
    }
    guard !(rect.x * 0 + rect.y * 0).isNaN, rect.width > 0, rect.height > 0 else { return [] }
    let area = space.inward(
      LayoutRect(
        x: bounded(rect.x), y: bounded(rect.y), width: bounded(rect.width),
        height: bounded(rect.height)))
    var positions: [ItemPosition] = []
    space.forEachItem(in: area, using: ItemCollector()) { position, _ in positions.append(position)
    }
    sendReports()
    return space.hasLooseElements ? positions.sorted() : positions
  }

  /// Returns the item that a cell shows, or nil if it shows none.
  public func position(of cell: ReusableCell) -> ItemPosition? {
    live.element(ofCell: { $0 === cell }).flatMap { $0.isItem ? $0.position : nil }
  }

  /// Returns the first item with an id, in the section with `sectionID` or else in any.
  ///
  /// From a callback, the answer takes queued updates into account, as a queued call does. Inside
  /// ``performUpdates(keeping:animated:_:)`` it is for the screen before the block.
  ///
  /// - Complexity: O(*n*).
  public func position(
    ofItem itemID: some Hashable, inSectionWithID sectionID: AnyHashable? = nil
  ) -> ItemPosition? {
    namedContents.position(ofItem: AnyHashable(itemID), inSection: sectionID)
  }

  /// Returns the id of the item at a position, or nil if there is none. In a data source it is the
  /// item's index. From a callback, the answer takes queued updates into account.
  public func itemID(at position: ItemPosition) -> AnyHashable? {
    guard namedContents.contains(position) else { return nil }
    return namedContents[position.section].id(ofItem: position.item)
  }

  /// Returns the id of the section at an index, or nil if there is none.
  public func sectionID(at section: Int) -> AnyHashable? {
    namedContents.indices.contains(section) ? namedContents[section].sectionID(at: section) : nil
  }

  /// Returns the index of the section at a point in content coordinates, if it is a carousel.
  ///
  /// - Complexity: O(log sections).
  public func carousel(at point: LayoutPoint) -> Int? {
    space.carousel(at: point)
  }

  /// Returns how far a carousel is scrolled, or nil if the section is not one.
  public func carouselOffset(inSection section: Int) -> Double? {
    space.carousel(section)?.position.offset
  }

  /// Returns the length of a carousel's items, without insets, or nil if the section is not one.
  public func carouselExtent(inSection section: Int) -> Double? {
    preparedSection(section).flatMap { $0.isCarousel ? $0.carouselExtent : nil }
  }

  /// Returns where a carousel should come to rest after a fling that would end at `offset`.
  ///
  /// It is nil if the section is not a carousel, or the offset is NaN.
  public func restingOffset(
    inSection section: Int, near offset: Double, by snapping: Snapping = .item
  ) -> Double? {
    guard !offset.isNaN, let lane = space.carousel(section) else { return nil }
    return coordinator.scroller.restingOffset(in: lane, near: offset, by: snapping)
  }

  /// The last of the ``liveCells``, which are on their way out.
  package var outgoingCells: [ReusableCell] {
    coordinator.outgoingCells
  }

  /// The content whose ids look-ups answer with.
  private var namedContents: [any SectionContent] {
    requested.block == nil ? requested.contents : space.stack.contents
  }

  private func preparedSection(_ index: Int) -> PreparedSection? {
    stack.sections.indices.contains(index) ? space.section(at: index) : nil
  }

  private func supplementFrame(of id: ElementID) -> LayoutRect? {
    preparedSection(id.section) == nil ? nil : space.frame(of: id).map(space.outward)
  }
}
