/// The content, the viewport, and where the one is in the other. It knows nothing of cells.
final class ScrollSpace {
  private(set) var viewport: Viewport
  private(set) var stack: SectionStack
  /// Where the content is scrolled to along the engine's axis.
  let position: ScrollPosition = ScrollPosition()
  /// The ``liveRect`` when the offset is zero.
  private(set) var liveArea: LayoutRect
  /// Changes whenever the content size or the viewport may have, other than by a scroll.
  private(set) var revision: Int = 0
  /// The carousels that may have an offset to report, or a scroll that waits for a layout.
  let touchedCarousels: RingBuffer<Int> = RingBuffer()

  /// What gestures show. Only ``setShiftedItems(_:)`` writes the first.
  let shiftedItems: RingBuffer<ShiftedItem> = RingBuffer()
  @exclusivity(unchecked) private(set) var carried: CarriedItem?
  /// Whether there is any of that. If not, a frame does no work for gestures.
  private(set) var showsGesture: Bool = false
  let log: DiagnosticLog

  init(viewport: Viewport, log: DiagnosticLog) {
    self.log = log
    self.viewport = viewport
    self.liveArea = viewport.liveRect
    self.stack = SectionStack(contents: [], sections: [], viewport: viewport, log: log)
  }

  var offset: Double { position.offset }

  func section(at index: Int) -> PreparedSection { stack.sections[index] }

  func content(at section: Int) -> any SectionContent { stack.contents[section] }

  /// The lane along the engine's axis.
  var axis: ScrollLane {
    ScrollLane(stack: stack, viewport: viewport, position: position, id: .axis)
  }

  /// Returns the lane of a carousel, or nil if there is no such section or it is not one.
  func carousel(_ section: Int) -> ScrollLane? {
    guard stack.sections.indices.contains(section), let position = stack.sections[section].carousel
    else { return nil }
    return ScrollLane(stack: stack, viewport: viewport, position: position, id: .carousel(section))
  }

  func lane(_ id: Lane) -> ScrollLane? { id == .axis ? axis : id.section.flatMap(carousel) }

  /// Returns the position of a lane, or that of the axis if there is no such lane.
  func position(of id: Lane) -> ScrollPosition {
    id.section.flatMap { stack.sections[$0].carousel } ?? position
  }

  /// Whether anything may show that the layout of the section there does not find.
  var hasLooseElements: Bool { showsGesture || stack.hasBanners }

  var contentSize: LayoutSize {
    LayoutSize(width: viewport.breadth, height: stack.extent).oriented(along: viewport.axis)
  }

  /// The part of the content that is on screen. It is empty during a pause.
  var visibleRect: LayoutRect {
    LayoutRect(
      x: 0 - viewport.insets.leading, y: offset, width: viewport.shownSize.width,
      height: viewport.shownSize.height)
  }

  /// The viewport with its overscan. Whatever shows here has a cell.
  var overscanRect: LayoutRect { viewport.liveRect.offsetBy(x: 0, y: offset) }

  /// Whatever belongs here has a cell.
  var liveRect: LayoutRect { liveArea.offsetBy(x: 0, y: offset) }

  /// The part of the content that is inside the insets and under nothing pinned.
  var clearRect: LayoutRect {
    let area = stack.clearPart(of: viewport.insetArea.shifted(by: offset))
    return LayoutRect(x: 0, y: area.start, width: viewport.breadth, height: area.length)
  }

  /// Calls `body` with the index, the state and the origin of each section that may show in `area`.
  @inline(__always)
  func forEachSection(in area: Interval, _ body: (Int, PreparedSection, Double) -> Void) {
    withBorrowed(stack) { $0.forEachSection(in: area, body) }
  }

  /// Converts a rectangle to content coordinates.
  @inline(__always)
  func outward(_ rect: LayoutRect) -> LayoutRect {
    viewport.outward(rect, contentExtent: stack.extent)
  }

  func inward(_ point: LayoutPoint) -> LayoutPoint {
    viewport.inward(point, contentExtent: stack.extent)
  }

  /// Converts a rectangle from content coordinates.
  func inward(_ rect: LayoutRect) -> LayoutRect {
    var result = rect
    if viewport.isMirrored { result.x = contentSize.width - rect.maxX }
    return viewport.axis == .vertical ? result : result.transposed
  }

  /// Returns where an element belongs now, pinning included.
  func frame(of id: ElementID) -> LayoutRect? {
    wholeFrame(of: id).map { clipped($0, as: id.role) }
  }

  /// Returns the same, with all of a very long decoration.
  func wholeFrame(of id: ElementID) -> LayoutRect? {
    stack.shownFrame(of: id, pinnedIn: viewport.insetArea.shifted(by: offset)) ?? strip(of: id)
  }

  /// Returns the part of an element's frame that its cell takes.
  func clipped(_ frame: LayoutRect, as role: ElementID.Role) -> LayoutRect {
    Decorations.cut(frame, as: role, around: overscanRect.along)
  }

  // MARK: Changing

  func noteChange() {
    revision &+= 1
  }

  func setViewport(_ viewport: Viewport) {
    self.viewport = viewport
    liveArea = viewport.liveRect
  }

  /// Gives cells to what belongs this far beyond the overscan, because an animation shows it in view.
  func setReach(_ reach: LayoutInsets) {
    liveArea = viewport.liveRect.offsetBy(x: -reach.leading, y: -reach.top)
    liveArea.width += reach.leading + reach.trailing
    liveArea.height += reach.top + reach.bottom
  }

  func setCarried(_ new: CarriedItem?) {
    carried = new
    showsGesture = carried != nil || !shiftedItems.isEmpty
  }

  func setShiftedItems(_ items: some Sequence<ShiftedItem>) {
    shiftedItems.removeAll()
    for item in items { shiftedItems.append(item) }
    showsGesture = carried != nil || !shiftedItems.isEmpty
  }

  func setStack(_ stack: SectionStack) {
    // The old stack may hold the last reference to a layout, whose `deinit` may read this one.
    withExtendedLifetime(exchange(&self.stack, with: stack)) {
      touchedCarousels.removeAll()
      for section in stack.carousels {
        stack.sections[section].carousel?.isTouched = true
        touchedCarousels.append(section)
      }
    }
  }

  /// Returns a lane whose position is about to change.
  func touch(_ id: Lane) -> ScrollLane? {
    guard let lane = lane(id) else { return nil }
    if let section = id.section, !exchange(&lane.position.isTouched, with: true) {
      touchedCarousels.append(section)
    }
    return lane
  }

  /// Records that the scrolls of a lane cannot be measured for yet.
  func waitForLayout(in id: Lane) {
    if stack.isSelfSizing { position(of: id).setWaiting(true) }
  }

  /// Records that a layout has measured for every scroll so far.
  @inline(__always)
  func didLayOut() {
    position.setWaiting(false)
    for index in 0..<touchedCarousels.count {
      stack.sections[touchedCarousels[index]].carousel?.setWaiting(false)
    }
  }

  /// Calls `body` with each carousel whose offset has changed since this was last asked.
  func forEachScrolledCarousel(_ body: (Int) -> Void) {
    for _ in 0..<touchedCarousels.count {
      let section = touchedCarousels.removeFirst()
      guard let position = stack.sections[section].carousel else { continue }
      position.isTouched = position.isWaiting
      if position.isTouched { touchedCarousels.append(section) }
      if position.takeOffsetChange() { body(section) }
    }
  }

  /// Takes in new sizes in a section, from `first` on, and keeps the anchors in place.
  func sectionDidResize(from first: ElementID) {
    stack.sectionDidResize(first.section)
    noteChange()
    if stack.sections[first.section].isCarousel { touch(.carousel(first.section))?.followAnchor() }
    guard case .place(let place) = position.anchor.kind, place.id < first else {
      return axis.followAnchor()
    }
    position.setRange(viewport.scrollRange(over: stack.extent))
    position.follow(to: position.wanted)
  }
}
