/// One direction in which content scrolls: the engine's axis, or across it in one carousel.
///
/// It gives both the same terms, so that one piece of code scrolls and anchors them.
struct ScrollLane {
  let stack: SectionStack
  let viewport: Viewport
  let position: ScrollPosition
  let id: Lane

  private var carousel: Int? { id.section }

  /// What the viewport covers, measured from the offset.
  var window: Interval {
    guard let carousel else { return Interval(start: 0, length: viewport.size.height) }
    let start = -viewport.insets.leading - stack.sections[carousel].insets.leading
    return Interval(start: start, length: viewport.size.width)
  }

  /// What lies inside the insets, measured from the offset.
  var insetArea: Interval {
    carousel.map { Interval(start: 0, length: stack.sections[$0].room) } ?? viewport.insetArea
  }

  /// The part of the content that is inside the insets and under nothing pinned.
  var clearArea: Interval {
    let area = insetArea.shifted(by: position.offset)
    return carousel == nil ? stack.clearPart(of: area) : area
  }

  /// A carousel never holds its end.
  var anchoring: Anchoring {
    carousel != nil && viewport.anchoring.holdsEnd ? .visibleItems : viewport.anchoring
  }

  var range: ClosedRange<Double> {
    guard let carousel else { return viewport.scrollRange(over: stack.extent) }
    return 0...max(0, stack.sections[carousel].carouselExtent - stack.sections[carousel].room)
  }

  /// Returns an element's own place along the lane.
  func interval(of id: ElementID) -> Interval? {
    guard let carousel else { return stack.frame(of: id)?.along }
    guard id.section == carousel, id.isItem else { return nil }
    let section = stack.sections[carousel]
    return section.unscrolledFrame(id.index, origin: 0)?.across.shifted(by: -section.insets.leading)
  }

  /// Calls `body` with the items that show in a stretch of the lane, ascending.
  func forEachItem(
    in stretch: Interval, using found: ItemCollector, _ body: (ElementID, Interval) -> Void
  ) {
    guard let carousel else {
      var (rect, count) = (viewport.rect(at: stretch.start), 0)
      rect.height = stretch.length
      return stack.forEachSection(in: stretch) { index, section, origin in
        guard count < Limits.liveCells else { return }
        section.forEachItem(in: rect, origin: origin, using: found) { item, frame in
          count += 1
          body(.item(item, in: index), frame.along)
        }
      }
    }
    let section = stack.sections[carousel]
    let rect = LayoutRect(
      x: stretch.start + section.insets.leading - section.carouselOffset, y: -section.overhang,
      width: stretch.length, height: section.extent + 2 * section.overhang)
    section.forEachItem(in: rect, origin: 0, using: found) { item, _ in
      let id = ElementID.item(item, in: carousel)
      if let interval = interval(of: id) { body(id, interval) }
    }
  }

  /// Returns how fast the lane scrolls under a finger near its edge.
  func velocity(under finger: EdgeScroll, margin: Double) -> Double {
    guard !viewport.isPaused else { return 0 }
    let origin = carousel.map { stack.sections[$0].insets.leading } ?? 0
    return finger.velocity(
      of: position, in: clearArea.shifted(by: origin - position.offset), margin: margin)
  }

  // MARK: Anchors

  /// Sets the offset that keeps the position's anchor in place.
  func followAnchor() {
    position.setRange(range)
    position.follow(to: offset(for: position.anchor))
  }

  /// Returns the offset, before clamping, at which an anchor is in its place.
  func offset(for anchor: Anchor) -> Double {
    let offset =
      switch anchor.kind {
      case .offset(let offset): offset
      case .start: position.edges.start
      case .end: position.edges.end
      case .place(let place): offset(holding: place)
      case .target(let target): offset(for: target)
      }
    return offset + anchor.shift
  }

  func offset(for target: ScrollTarget) -> Double {
    alignedOffsets(of: target)?.offset(for: target.alignment, from: position.offset)
      ?? position.offset
  }

  /// Picks the side for `.nearest` once, so that measurements on the way cannot change it.
  func resolvingNearest(in target: ScrollTarget) -> ScrollTarget {
    guard viewport.hasSize, let offsets = alignedOffsets(of: target) else { return target }
    var result = target
    result.alignment = offsets.resolve(target.alignment, from: position.offset)
    return result
  }

  /// Returns what a scroll holds while it measures. A step holds `visible`, which was on screen
  /// before it. A leap has nothing to hold, but may be asking for an edge.
  func anchor(for scroll: Scroll, visible: () -> (id: ElementID, start: Double)?) -> Anchor {
    guard scroll.cause != .overshoot else { return scroll.amount > 0 ? .end : .start }
    let wanted = position.destination(of: scroll)
    // Without a size, where the end lies is not known yet.
    guard viewport.hasSize || wanted.isInfinite, scroll.cause != .exactOffset else {
      return .offset(wanted)
    }
    let isStep = scroll.cause == .step || abs(wanted - position.offset) < window.length
    if scroll.cause == .offset || !isStep {
      if wanted <= position.lowerBound, !isStep || anchoring != .visibleItems { return .start }
      if wanted >= position.upperBound, !isStep || anchoring.holdsEnd { return .end }
    }
    return .step(to: wanted, holding: isStep ? visible() : nil)
  }

  private func offset(holding place: Anchor.Place) -> Double {
    guard let now = interval(of: place.id) else { return position.offset }
    let offset = place.offset + (now.start + place.share * now.length - place.location)
    let view = window.shifted(by: offset)
    guard place.staysInView, now.isBefore(view) || now.isAfter(view) else { return offset }
    return self.offset(for: ScrollTarget(id: place.id))
  }

  private func alignedOffsets(of target: ScrollTarget) -> AlignedOffsets? {
    guard
      let element = target.isWholeSection
        ? stack.frame(ofSection: target.id.section).along : interval(of: target.id)
    else { return nil }
    let (area, pinned) = (insetArea, carousel == nil ? stack.clearance(around: target.id) : (0, 0))
    var start = element.start - area.start - pinned.0 - target.margin
    // A banner is in full view wherever the reader is beyond it.
    if target.alignment == .nearest, stack.sections[target.id.section].isBanner {
      start = max(start, position.offset)
    }
    let end = element.end - area.end + pinned.1 + target.margin
    var center = element.middle - area.middle
    if pinned.1 > 0 { center = max(center, end) }
    if pinned.0 > 0 { center = min(center, start) }
    return AlignedOffsets(start: start, center: center, end: end)
  }
}
