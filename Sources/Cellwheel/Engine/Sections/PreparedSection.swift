/// The geometry of a section: header, top inset, items, bottom inset, footer.
///
/// It knows neither its content nor its place, so equal sections that never change share one.
final class PreparedSection {
  let outline: SectionOutline
  let itemCount: Int
  /// The number of frames that it lays out, which only a preview changes.
  let placeCount: Int
  let layout: any PreparedLayout
  let traits: LayoutTraits
  let insets: LayoutInsets
  /// The length across the axis, inside the insets.
  let room: Double
  let isCarousel: Bool
  let isSequential: Bool
  let measurementsOnlyPushDown: Bool
  /// Whether it has a header, a footer or a background.
  let hasSupplements: Bool
  let decorations: Decorations
  /// Whether its one item stays at the start of the viewport, over all later sections.
  let isBanner: Bool
  let dependsOnViewportExtent: Bool
  /// The key of a layout that asks the app nothing.
  let layoutKey: LayoutKey?
  /// Changes whenever items come, go or move.
  let revision: Int
  /// Whether its frames are the same whichever item stands where.
  let isPositional: Bool
  /// What it stands in for, if it previews a drop.
  let preview: Preview?
  let scale: Double
  let breadth: Double

  @exclusivity(unchecked) private(set) var header: SupplementaryLayout?
  @exclusivity(unchecked) private(set) var footer: SupplementaryLayout?
  /// The section's whole length.
  private(set) var extent: Double = 0
  /// Where the items start within the section, and their length.
  private(set) var bodyStart: Double = 0
  private(set) var bodyExtent: Double = 0
  /// How far a frame may lie outside the body, by overflow or by rounding.
  private(set) var overhang: Double = 0
  private(set) var carouselExtent: Double = 0
  /// Changes with every measurement.
  private(set) var sizeRevision: Int = 0
  /// Where a carousel is scrolled to.
  @exclusivity(unchecked) private(set) var carousel: ScrollPosition?

  /// Prepares the layout, and takes over what `previous` has measured.
  init(
    _ outline: SectionOutline, index: Int, viewport: Viewport, log: DiagnosticLog,
    after previous: Predecessor?, previewing preview: Preview? = nil
  ) {
    let insets = outline.options.insets
      .mapSides { log.checked($0, "section's inset", section: index) }
      .oriented(along: viewport.axis)
      .fitted(in: viewport.breadth, "section's insets", section: index, log: log)
    let room = viewport.breadth - insets.leading - insets.trailing
    let order = preview?.order ?? ItemOrder(itemCount: outline.itemCount)
    let context = viewport.layoutContext(
      order, visitorSize: preview?.visitor.size ?? .zero, room: room, section: index, log: log)

    func hasChanged(_ role: ElementID.Role, _ old: Int, _ new: Int) -> Bool {
      previous.map { $0.section.room != room || $0.hasChanged(role, old, new) } ?? true
    }
    func carried(_ given: SupplementaryLayout?, _ role: ElementID.Role) -> SupplementaryLayout? {
      guard var result = given else { return nil }
      result.extent =
        result.isEstimated
        ? context.checkedEstimate(result.extent)
        : context.checked(result.extent, named: "extent of the header or footer")
      if result.isEstimated, let old = previous?.section.supplement(role), old.isEstimated,
        old.extent > 0 || !hasChanged(role, 0, 0)
      {
        result.extent = old.extent
      }
      return result.isEstimated || result.extent > 0 ? result : nil
    }

    self.header = carried(outline.options.header, .header)
    self.footer = carried(outline.options.footer, .footer)
    context.history = previous.map {
      let history = LayoutContext.History(
        layout: $0.section.layout, map: $0.map, hasChanged: { hasChanged(.item, $0, $1) },
        holdsStart: $0.holdsStart)
      return $0.shown?.resuming(history) ?? history
    }
    self.layout = preview?.layout(in: context) ?? outline.layout.prepare(in: context)
    context.history = nil
    self.isPositional =
      !context.dependsOnItems && !layout.traits.isSelfSizing
      && preview.map { !$0.order.isIdentity || $0.original.isPositional } ?? true
    self.outline = outline
    self.itemCount = outline.itemCount
    self.placeCount = order.placeCount
    self.traits = layout.traits
    self.insets = insets
    self.room = room
    self.isCarousel = layout.carouselExtent != nil
    self.isSequential = layout.fillsLinesInOrder
    self.measurementsOnlyPushDown = layout.measurementsOnlyPushDown
    self.preview = preview
    self.decorations = Decorations(
      outline.options, around: layout, of: order, at: index, in: context, room: room, log: log)
    self.hasSupplements = header != nil || footer != nil || decorations.lieBehindItems
    self.isBanner =
      outline.options.isPinned && itemCount == 1 && order.isIdentity && !hasSupplements
      && !isCarousel
    if outline.options.isPinned, !isBanner, itemCount > 0 {
      context.report("Only a section of one item and nothing else can be pinned. This one is not.")
    }
    self.dependsOnViewportExtent = context.didReadViewportExtent
    self.layoutKey = outline.layout.sharingKey
    self.revision =
      previous.map { $0.section.revision + ($0.map.isIdentity ? 0 : 1) } ?? 0
    self.scale = viewport.scale
    self.breadth = viewport.breadth
    self.carousel = isCarousel ? preview?.original.carousel ?? ScrollPosition() : nil
    readExtents(index: index, log: log)
  }

  /// The section that this one comes from, on the same axis.
  struct Predecessor {
    let section: PreparedSection
    let map: IndexMap
    let holdsStart: Bool
    /// The preview of a drop that stands in for the section.
    var shown: ReorderedLayout?
    /// Whether the element of a role, with this old and new index, may measure differently now.
    let hasChanged: (ElementID.Role, Int, Int) -> Bool
  }

  /// Whether any item, header or footer is measured.
  var isSelfSizing: Bool {
    traits.isSelfSizing || header?.isEstimated == true || footer?.isEstimated == true
  }

  var carouselOffset: Double { carousel?.offset ?? 0 }

  func supplement(_ role: ElementID.Role) -> SupplementaryLayout? {
    role == .header ? header : role == .footer ? footer : nil
  }

  /// Returns the length of the header or the footer if it is pinned, and otherwise zero.
  func pinnedExtent(_ role: ElementID.Role) -> Double {
    supplement(role).map { $0.isPinned ? $0.extent : 0 } ?? 0
  }

  func has(_ role: ElementID.Role) -> Bool {
    switch role {
    case .item, .leadingAccessory, .trailingAccessory: true
    case .header, .footer: supplement(role) != nil
    case .background, .separator: decorations.has(role)
    }
  }

  @inline(__always)
  func isSelfSizing(_ role: ElementID.Role) -> Bool {
    role == .item ? traits.isSelfSizing : supplement(role)?.isEstimated == true
  }

  // MARK: Frames

  /// Returns an item's frame in a section that starts at `origin`, or nil if it is not valid.
  @inline(__always)
  func itemFrame(_ item: Int, origin: Double) -> LayoutRect? {
    unscrolledFrame(item, origin: origin)?.offsetBy(x: -carouselOffset, y: 0)
  }

  /// Returns the frame that an item has while its carousel, if any, is at its start.
  @inline(__always)
  func unscrolledFrame(_ item: Int, origin: Double) -> LayoutRect? {
    let frame = layout.frame(at: item)
    return frame.isValid ? placed(frame, origin: origin) : nil
  }

  /// Moves a frame from the layout's terms to the content's.
  @inline(__always)
  func placed(_ frame: LayoutRect, origin: Double) -> LayoutRect {
    traits.rounding.apply(
      to: frame.offsetBy(x: insets.leading, y: origin + bodyStart), scale: scale)
  }

  /// Returns the frame of any element before pinning, if there is such an element.
  @inline(__always)
  func frame(_ role: ElementID.Role, _ index: Int, origin: Double) -> LayoutRect? {
    switch role {
    case .item: itemFrame(index, origin: origin)
    case .header, .footer: supplementFrame(role, origin: origin)
    case .background, .separator: decorationFrame(role, index, origin: origin)
    case .leadingAccessory, .trailingAccessory: nil
    }
  }

  /// Returns the frame of the header or the footer before pinning, if there is one.
  func supplementFrame(_ role: ElementID.Role, origin: Double) -> LayoutRect? {
    guard let length = supplement(role)?.extent else { return nil }
    let isWide = traits.headersSpanFullWidth
    let frame = LayoutRect(
      x: isWide ? 0 : insets.leading, y: role == .header ? origin : origin + extent - length,
      width: isWide ? breadth : room, height: length)
    return traits.rounding.apply(to: frame, scale: scale)
  }

  /// Fills `found` with the items that may overlap `rect`.
  @inline(__always)
  func collectItems(in rect: LayoutRect, origin: Double, into found: ItemCollector) {
    found.reset(itemCount: itemCount)
    // The layout's sums and the engine's differ in their last digits, so it is asked for more.
    let across = carouselOffset
    let error = 1e-9 + (abs(rect.y) + rect.height + abs(across)) * 1e-14
    var local = rect.offsetBy(x: across - insets.leading, y: -(origin + bodyStart))
      .grown(by: traits.rounding == .exact ? error : error + 1 / scale)
    let end = min(local.maxY, bodyExtent + overhang)
    local.y = max(local.y, -overhang)
    local.height = end - local.y
    if local.height > 0, placeCount > 0 { layout.collectItems(in: local, into: found) }
  }

  /// Calls `body` with the items that show in `rect`, ascending, up to a limit. Returns how many it has looked at.
  @discardableResult
  func forEachItem(
    in rect: LayoutRect, origin: Double, using found: ItemCollector, limit: Int = Limits.liveCells,
    _ body: (Int, LayoutRect) -> Void
  ) -> Int {
    collectItems(in: rect, origin: origin, into: found)
    var allowance = limit
    for run in 0..<found.runs.count {
      for item in found.runs[run].prefix(allowance) {
        allowance -= 1
        if let frame = itemFrame(item, origin: origin), frame.shows(in: rect) { body(item, frame) }
      }
    }
    return limit - allowance
  }

  // MARK: Changing

  /// Takes a measurement, and returns the first element of the section that may have moved.
  /// Call ``readExtents(index:log:)`` afterwards.
  func accept(_ size: LayoutSize, for id: ElementID, growsBackwards: Bool) -> ElementID? {
    var first: ElementID? = id
    if id.isItem {
      let item =
        growsBackwards
        ? layout.accept(size, growingBackwardsAt: id.index) : layout.accept(size, at: id.index)
      first = item.map { .item($0, in: id.section) }
    } else if supplement(id.role)?.extent == size.height {
      first = nil
    } else if id.role == .header {
      header?.extent = size.height
    } else {
      footer?.extent = size.height
    }
    sizeRevision &+= 1
    preview?.passOn(size, for: id, growsBackwards: growsBackwards)
    return first
  }

  /// Takes over the scroll position of the carousel that this one replaces. That one keeps a copy.
  func takeCarousel(from old: PreparedSection) {
    carousel = old.carousel
    old.carousel = old.carousel.map(ScrollPosition.init(copying:))
  }

  func readExtents(index: Int, log: DiagnosticLog) {
    // An extent over the limit is reported once, for the content as a whole.
    let given = layout.extent
    bodyExtent =
      given > Limits.length && given.isFinite
      ? min(given, 2 * Limits.length) : log.checked(given, "layout's extent", section: index)
    overhang =
      log.checked(layout.overhang, "layout's overhang", section: index)
      + (traits.rounding == .exact ? 0 : 1 / scale)
    bodyStart = (header?.extent ?? 0) + insets.top
    let isGone = placeCount == 0 && !traits.emptySectionKeepsInsets && !hasSupplements
    extent = isGone ? 0 : bodyStart + bodyExtent + insets.bottom + (footer?.extent ?? 0)
    guard isCarousel else { return }
    carouselExtent = log.checked(layout.carouselExtent ?? 0, "carousel's extent", section: index)
  }
}
