/// A section's content with its prepared layout: header, top inset, items, bottom inset, footer.
final class PreparedSection {
  let content: any SectionContent
  let itemCount: Int
  let layout: any PreparedLayout
  let traits: LayoutTraits
  let insets: LayoutInsets
  let room: Double
  let isCarousel: Bool
  let hasSupplements: Bool
  private let axis: ScrollAxis
  private let scale: Double
  private let breadth: Double
  /// The viewport's extent, if the layout depends on it.
  private let viewportExtent: Double?

  private(set) var header: SupplementaryLayout?
  private(set) var footer: SupplementaryLayout?
  /// The section's whole length.
  private(set) var extent: Double = 0
  /// Where the items start within the section, and their length.
  private(set) var bodyStart: Double = 0
  private(set) var bodyExtent: Double = 0
  /// How far a frame may lie outside the body, by overflow or by rounding.
  private(set) var slack: Double = 0
  private(set) var carouselExtent: Double = 0
  private(set) var carouselOffset: Double = 0
  var carouselMovesForward: Bool = true
  /// Changes whenever items come, go or move.
  var revision: Int = 0

  /// Prepares the layout, and takes over what `previous` has measured.
  ///
  /// - Parameter invalidated: An item whose size is in doubt although its model is the same.
  init(
    _ content: any SectionContent, index: Int, viewport: Viewport, log: DiagnosticLog,
    after previous: (section: PreparedSection, map: IndexMap)?,
    invalidated: (_ oldItem: Int) -> Bool
  ) {
    let outline = content.outline
    let insets = outline.insets.mapSides { log.checked($0, "section's inset", section: index) }
      .oriented(along: viewport.axis)
      .fitted(in: viewport.breadth, "section's insets", section: index, log: log)
    let room = viewport.breadth - insets.leading - insets.trailing
    let context = Self.context(outline.itemCount, room, viewport, section: index, log: log)
    let previous = previous?.section.axis == viewport.axis ? previous : nil

    func hasChanged(_ oldItem: Int, _ item: Int) -> Bool {
      guard let (old, map) = previous else { return true }
      return old.room != room || map.isReload || invalidated(oldItem)
        || (content !== old.content
          && content.change(of: item, from: old.content, oldItem: oldItem) != .none)
    }
    func carried(_ given: SupplementaryLayout?, item: Int) -> SupplementaryLayout? {
      guard var result = given else { return nil }
      result.extent =
        result.isEstimated
        ? context.checkedEstimate(result.extent)
        : context.checked(result.extent, named: "extent of the header or footer")
      if result.isEstimated, let old = previous?.section.supplement(item), old.isEstimated,
        old.extent > 0 || !hasChanged(item, item)
      {
        result.extent = old.extent
      }
      return result.isEstimated || result.extent > 0 ? result : nil
    }

    self.header = carried(outline.header, item: ItemPosition.headerItem)
    self.footer = carried(outline.footer, item: ItemPosition.footerItem)
    self.layout = withoutActuallyEscaping(hasChanged) { hasChanged in
      context.history = previous.map {
        LayoutContext.History(layout: $0.section.layout, map: $0.map, hasChanged: hasChanged)
      }
      defer { context.history = nil }
      return outline.layout.prepare(in: context)
    }
    self.content = content
    self.itemCount = outline.itemCount
    self.traits = layout.traits
    self.insets = insets
    self.room = room
    self.isCarousel = layout.carouselExtent != nil
    self.hasSupplements = header != nil || footer != nil
    self.axis = viewport.axis
    self.scale = viewport.scale
    self.breadth = viewport.breadth
    self.viewportExtent = context.didReadViewportExtent ? viewport.size.height : nil
    readExtents(index: index, log: log)
  }

  /// Returns whether the section would come out the same in another viewport.
  func suits(_ other: Viewport) -> Bool {
    other.axis == axis && other.scale == scale && other.breadth == breadth
      && (viewportExtent == nil || other.size.height == viewportExtent)
  }

  func supplement(_ item: Int) -> SupplementaryLayout? {
    item == ItemPosition.headerItem ? header : footer
  }

  func isSelfSizing(_ position: ItemPosition) -> Bool {
    position.isItem ? traits.isSelfSizing : supplement(position.item)?.isEstimated == true
  }

  // MARK: Frames

  /// Returns an item's frame in a section that starts at `origin`, or nil if it is not valid.
  @inline(__always)
  func itemFrame(_ item: Int, origin: Double) -> LayoutRect? {
    let frame = layout.frame(at: item)
    guard frame.isValid else { return nil }
    return traits.rounding
      .apply(to: frame.offsetBy(x: insets.leading, y: origin + bodyStart), scale: scale)
      .offsetBy(x: -carouselOffset, y: 0)
  }

  /// Returns the frame of the header or the footer before pinning, if there is one.
  func supplementFrame(_ item: Int, origin: Double) -> LayoutRect? {
    guard let length = supplement(item)?.extent else { return nil }
    let isWide = traits.headersSpanFullWidth
    let frame = LayoutRect(
      x: isWide ? 0 : insets.leading,
      y: item == ItemPosition.headerItem ? origin : origin + extent - length,
      width: isWide ? breadth : room, height: length)
    return traits.rounding.apply(to: frame, scale: scale)
  }

  /// Fills `found` with the items that may overlap `rect`.
  @inline(__always)
  func collectItems(in rect: LayoutRect, origin: Double, into found: ItemCollector) {
    found.reset(itemCount: itemCount)
    // The layout's sums and the engine's differ in their last digits, so it is asked for more.
    let error = 1e-9 + (abs(rect.y) + rect.height + carouselOffset) * 1e-14
    var local = rect.offsetBy(x: carouselOffset - insets.leading, y: -(origin + bodyStart))
      .grown(by: traits.rounding == .exact ? error : error + 1 / scale)
    let end = min(local.maxY, bodyExtent + slack)
    local.y = max(local.y, -slack)
    local.height = end - local.y
    if local.height > 0, itemCount > 0 { layout.collectItems(in: local, into: found) }
  }

  /// Calls `body` with the items that overlap `rect`, ascending, up to the limit on live cells.
  func forEachItem(
    in rect: LayoutRect, origin: Double, using found: ItemCollector,
    _ body: (Int, LayoutRect) -> Void
  ) {
    collectItems(in: rect, origin: origin, into: found)
    var allowance = Limits.liveCells
    for run in 0..<found.runs.count {
      for item in found.runs[run].prefix(allowance) {
        allowance -= 1
        if let frame = itemFrame(item, origin: origin), frame.overlaps(rect) { body(item, frame) }
      }
    }
  }

  // MARK: Changing

  var carouselLimit: Double { max(0, carouselExtent - room) }

  func scrollCarousel(to offset: Double) {
    carouselOffset = offset.clamped(from: 0, to: carouselLimit)
  }

  /// Takes a measurement, and returns the first position of the section that may have changed.
  func accept(_ size: LayoutSize, at position: ItemPosition, log: DiagnosticLog) -> ItemPosition? {
    var first = position
    if position.isItem {
      guard let item = layout.accept(size, at: position.item) else { return nil }
      first.item = item
    } else if supplement(position.item)?.extent == size.height {
      return nil
    } else if position.item == ItemPosition.headerItem {
      header?.extent = size.height
    } else {
      footer?.extent = size.height
    }
    readExtents(index: position.section, log: log)
    return first
  }

  /// Tells the layout that an item's size is in doubt. With false it must be prepared again.
  func invalidateSize(at position: ItemPosition, viewport: Viewport, log: DiagnosticLog) -> Bool {
    let context = Self.context(itemCount, room, viewport, section: position.section, log: log)
    guard layout.invalidateSize(at: position.item, in: context) else { return false }
    readExtents(index: position.section, log: log)
    return true
  }

  private func readExtents(index: Int, log: DiagnosticLog) {
    // An extent over the limit is reported once, for the content as a whole.
    let given = layout.extent
    bodyExtent =
      given > Limits.length && given.isFinite
      ? min(given, 2 * Limits.length) : log.checked(given, "layout's extent", section: index)
    slack =
      log.checked(layout.overhang, "layout's overhang", section: index)
      + (traits.rounding == .exact ? 0 : 1 / scale)
    bodyStart = (header?.extent ?? 0) + insets.top
    let isGone = itemCount == 0 && !traits.emptySectionKeepsInsets && header == nil && footer == nil
    extent = isGone ? 0 : bodyStart + bodyExtent + insets.bottom + (footer?.extent ?? 0)
    guard isCarousel else { return }
    carouselExtent = log.checked(layout.carouselExtent ?? 0, "carousel's extent", section: index)
    scrollCarousel(to: carouselOffset)
  }

  private static func context(
    _ itemCount: Int, _ room: Double, _ viewport: Viewport, section: Int, log: DiagnosticLog
  ) -> LayoutContext {
    LayoutContext(
      itemCount: itemCount, room: room, viewportExtent: viewport.size.height, axis: viewport.axis,
      scale: viewport.scale, section: section, log: log)
  }
}
