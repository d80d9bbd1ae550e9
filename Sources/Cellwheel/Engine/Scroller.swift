/// Carries out scrolls, along the axis and in carousels.
final class Scroller {
  private let space: ScrollSpace
  private let live: LiveCells
  private let log: DiagnosticLog
  private let found: ItemCollector = ItemCollector()

  init(space: ScrollSpace, live: LiveCells, log: DiagnosticLog) {
    self.space = space
    self.live = live
    self.log = log
  }

  /// Scrolls a lane, and returns whether the reader has gone anywhere.
  ///
  /// - Parameter waits: Whether no layout will follow at once.
  @inline(__always)
  func scroll(_ scroll: Scroll, in id: Lane, waits: Bool) -> Bool {
    guard id == .axis, scroll.cause == .step, !waits, !space.position.isWaiting,
      !space.viewport.isPaused
    else { return scrollLane(scroll, id: id, waits: waits) }
    // Only a measurement can move anything, so known sizes need no anchor.
    let wanted = space.position.destination(of: scroll)
    let anchor =
      space.stack.isSelfSizing
      ? .step(to: wanted, holding: live.firstVisible()) : Anchor.offset(wanted)
    return space.position.move(scroll, holding: anchor, isEcho: false)
  }

  @inline(never)
  private func scrollLane(_ given: Scroll, id: Lane, waits: Bool) -> Bool {
    guard let lane = space.lane(id) else { return false }
    let (position, scroll) = (lane.position, checked(given, in: lane))
    let isEcho = position.isEcho(scroll, scale: lane.viewport.scale)
    // An echo says nothing new about where a scroll that waits should end.
    if isEcho, position.isWaiting { return false }
    var anchor = lane.anchor(for: scroll) {
      lane.id == .axis && !live.areAllFramesStale ? live.firstVisible() : firstVisible(in: lane)
    }
    if scroll.cause == .step, position.isWaiting || live.areAllFramesStale,
      scroll.amount.isFinite
    {
      // What is on screen has not been measured, so the step starts from the anchor that will be.
      anchor = position.anchor
      if case .place(var place) = anchor.kind {
        place.staysInView = false
        anchor.kind = .place(place)
      }
      anchor.shift += position.destination(of: scroll) - lane.offset(for: anchor)
    }
    position.setWaiting(waits || lane.viewport.isPaused)
    return position.move(scroll, holding: anchor, isEcho: isEcho)
  }

  /// Scrolls the axis, and the target's carousel if it is in one, to a target.
  func scroll(to target: ScrollTarget) {
    if target.id.isItem, let lane = space.touch(.carousel(target.id.section)) {
      aim(lane, at: target)
    }
    aim(space.axis, at: target)
  }

  /// Returns to a reading position whose item is `id`.
  func restore(_ reading: ReadingPosition, at id: ElementID) {
    let across = ScrollTarget(id: id, alignment: reading.carouselOffset == nil ? .nearest : .start)
    if let lane = space.touch(.carousel(id.section)) {
      aim(lane, at: across, shift: checked(reading.carouselOffset ?? 0))
    }
    aim(space.axis, at: ScrollTarget(id: id), shift: checked(reading.offset))
  }

  /// Returns where the reader is, if `id` is the first visible item.
  func readingPosition(at id: ElementID) -> ReadingPosition {
    let (content, target) = (space.content(at: id.section), ScrollTarget(id: id))
    var reading = ReadingPosition(
      erasedSectionID: content.sectionID(at: id.section), itemID: content.id(ofItem: id.index),
      offset: space.offset - space.axis.offset(for: target))
    reading.carouselOffset = space.carousel(id.section).map {
      $0.position.offset - $0.offset(for: target)
    }
    return reading
  }

  func restingOffset(in lane: ScrollLane, near offset: Double, by snapping: Snapping) -> Double {
    lane.restingPlace(near: offset, by: snapping, using: found).offset
  }

  /// Scrolls one lane to a target.
  ///
  /// - Parameter shift: How far to scroll on, for a reading position, which is not remembered.
  func aim(_ lane: ScrollLane, at target: ScrollTarget, shift: Double? = nil) {
    let (position, before) = (lane.position, lane.position.offset)
    var anchor = Anchor.target(lane.resolvingNearest(in: target))
    anchor.shift = shift ?? 0
    // Taking a difference and adding it again may change the last digit.
    if shift != nil, abs(lane.offset(for: anchor) - before) < .tolerance, !position.isWaiting,
      !lane.viewport.isPaused, live.entry(of: target.id) != nil
    {
      return position.remember(nil)
    }
    position.aim(at: anchor, remembers: shift == nil)
    position.setWaiting(true)
    lane.followAnchor()
  }

  private func firstVisible(in lane: ScrollLane) -> (id: ElementID, start: Double)? {
    guard lane.id == .axis || lane.stack.isSelfSizing else { return nil }
    var first: (id: ElementID, start: Double)?
    lane.forEachItem(in: lane.window.shifted(by: lane.position.offset), using: found) {
      if first == nil { first = ($0, $1.start) }
    }
    return first
  }

  private func checked(_ scroll: Scroll, in lane: ScrollLane) -> Scroll {
    guard scroll.cause == .host else { return scroll }
    let excess = scroll.amount - scroll.amount.clamped(to: lane.range)
    guard !(abs(excess) <= Limits.length) else { return scroll }
    log.report(
      .invalidOffset, "An unclamped scroll goes \(excess) past the content. It is clamped.")
    return Scroll(amount: scroll.amount, cause: .offset)
  }

  private func checked(_ offset: Double) -> Double {
    if offset.isFinite { return offset }
    log.report(.invalidOffset, "The reading position's offset is \(offset). Zero is used.")
    return 0
  }
}
