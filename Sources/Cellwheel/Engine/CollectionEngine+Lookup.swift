extension CollectionEngine {
  /// How far the content is scrolled from its leading edge.
  public var contentOffset: Double { space.offset }

  /// The offsets at which a clamped scroll can come to rest.
  public var contentOffsetRange: ClosedRange<Double> { space.minOffset...space.maxOffset }

  /// The viewport, in content coordinates.
  public var visibleRect: LayoutRect { space.outward(space.visibleRect) }

  /// The size of the content, without the content insets.
  public var contentSize: LayoutSize { space.contentSize }

  /// The number of sections.
  public var numberOfSections: Int { space.stack.sections.count }

  /// Returns the number of items in a section, or zero if there is no such section.
  public func numberOfItems(inSection section: Int) -> Int {
    preparedSection(section)?.itemCount ?? 0
  }

  /// The items that overlap the viewport, ascending.
  ///
  /// - Complexity: O(live cells), and no allocation unless an earlier result is still held.
  public var visiblePositions: [ItemPosition] {
    let (rect, cells) = (space.visibleRect, stage.items.cells)
    requested.visiblePositions.removeAll(keepingCapacity: true)
    for index in 0..<cells.count where cells[index].frame.overlaps(rect) {
      requested.visiblePositions.append(cells[index].position)
    }
    return requested.visiblePositions
  }

  /// Every cell that the engine has out of the pool: of items, headers and footers, in view or in
  /// the overscan, focused, or held by the host.
  public var liveCells: [ReusableCell] {
    [stage.items, stage.supplements].flatMap { window in
      (0..<window.count).compactMap { window.cells[$0].cell }
    } + presenter.exitingCells
  }

  /// Returns an item's cell, or nil if it has none now.
  public func cell(at position: ItemPosition) -> ReusableCell? { stage.items.cell(at: position) }

  /// Returns the cell of a section's header, or nil if it has none now.
  public func headerCell(inSection section: Int) -> ReusableCell? {
    stage.supplements.cell(at: .header(section))
  }

  /// Returns the cell of a section's footer, or nil if it has none now.
  public func footerCell(inSection section: Int) -> ReusableCell? {
    stage.supplements.cell(at: .footer(section))
  }

  /// Returns where an item is, on screen or off, or nil if there is no such item.
  ///
  /// - Complexity: O(log *n*).
  public func frame(at position: ItemPosition) -> LayoutRect? {
    space.stack.contains(position) ? space.outward(space.frame(at: position) ?? .zero) : nil
  }

  /// Returns where a section's header is, pinning included, or nil if there is none.
  public func headerFrame(inSection section: Int) -> LayoutRect? {
    supplementFrame(at: .header(section))
  }

  /// Returns where a section's footer is, pinning included, or nil if there is none.
  public func footerFrame(inSection section: Int) -> LayoutRect? {
    supplementFrame(at: .footer(section))
  }

  /// Returns the item whose cell is at a point in content coordinates, unless a header or a footer
  /// covers it.
  public func position(at point: LayoutPoint) -> ItemPosition? { stage.item(at: point) }

  /// Returns the item that a cell shows, or nil if it shows none.
  public func position(of cell: ReusableCell) -> ItemPosition? {
    stage.position(ofCell: { $0 === cell }).flatMap { $0.isItem ? $0 : nil }
  }

  /// Returns the first item with an id, in the section with `sectionID` or else in any.
  ///
  /// From a callback, the answer takes queued updates into account, as a queued call does.
  ///
  /// - Complexity: O(*n*).
  public func position(
    ofItem itemID: some Hashable, inSection sectionID: AnyHashable? = nil
  ) -> ItemPosition? {
    requested.position(ofItem: AnyHashable(itemID), inSection: sectionID)
  }

  /// Returns how far a carousel is scrolled, or nil if the section is not one.
  public func carouselOffset(inSection section: Int) -> Double? {
    carousel(section)?.carouselOffset
  }

  /// Returns the length of a carousel's items, without insets, or nil if the section is not one.
  public func carouselExtent(inSection section: Int) -> Double? {
    carousel(section)?.carouselExtent
  }

  /// Returns where a carousel should come to rest after a fling that would end at `offset`.
  ///
  /// It is nil if the section is not a carousel, or the offset is NaN.
  public func restingOffset(
    inSection section: Int, near offset: Double, by snapping: Snapping = .item
  ) -> Double? {
    offset.isNaN
      ? nil : carousel(section)?.restingOffset(near: offset, by: snapping, viewport: space.viewport)
  }

  private func preparedSection(_ index: Int) -> PreparedSection? {
    space.stack.sections.indices.contains(index) ? space.stack.sections[index] : nil
  }

  private func carousel(_ index: Int) -> PreparedSection? {
    preparedSection(index).flatMap { $0.isCarousel ? $0 : nil }
  }

  private func supplementFrame(at position: ItemPosition) -> LayoutRect? {
    preparedSection(position.section) == nil ? nil : space.frame(at: position).map(space.outward)
  }
}
