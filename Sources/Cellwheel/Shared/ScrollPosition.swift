/// A request to move a scroll position. It says what caused it, so that nothing need be guessed.
struct Scroll {
  enum Cause {
    /// The amount is a distance.
    case step
    /// The amount is an offset, to be held to the content.
    case offset
    /// The amount is an offset, to be held to the content, that no measurement may correct.
    case exactOffset
    /// The amount is the offset that a host's scroll view has, which may be past an edge.
    case host
    /// The amount is a distance past the end, or, if negative, before the start.
    case overshoot
  }

  let amount: Double
  let cause: Cause
}

/// Where content is scrolled to. There is one for the engine's axis, and one for each carousel.
///
/// It is the only writer of the offset and of what goes with it.
final class ScrollPosition {
  private(set) var offset: Double = 0
  /// The offsets at which it can come to rest.
  private(set) var lowerBound: Double = 0
  private(set) var upperBound: Double = 0
  private(set) var movesForward: Bool = true
  /// What measuring holds still.
  private(set) var anchor: Anchor = .start
  /// The offset that the anchor asks for, before clamping.
  private(set) var wanted: Double = 0
  /// Whether the anchor still waits for a layout to measure around it.
  private(set) var isWaiting: Bool = false
  private(set) var remembered: RememberedPlace?
  /// How far before the start and past the end the offset may be.
  private var allowedOvershoot: (before: Double, after: Double) = (0, 0)
  /// The sum of all corrections.
  private(set) var drift: Double = 0
  /// The corrections that the host has yet to hear of.
  private(set) var correction: Double = 0
  private var reportedOffset: Double = 0
  /// Whether it is among the space's touched carousels, which is its only writer.
  var isTouched: Bool = false

  init() {}

  init(copying other: ScrollPosition) {
    (offset, lowerBound, upperBound) = (other.offset, other.lowerBound, other.upperBound)
  }

  /// How far the offset is past the end, or, if negative, before the start.
  var overshoot: Double { offset - offset.clamped(from: lowerBound, to: upperBound) }

  /// The offset less all corrections: how far the reader has moved the content.
  var scrolled: Double { offset - drift }

  /// Whether the anchor is something that the reader was looking at.
  var holdsPlace: Bool {
    if case .place = anchor.kind { true } else { false }
  }

  // MARK: Scrolling

  /// Returns the offset that a scroll asks for.
  @inline(__always)
  func destination(of scroll: Scroll) -> Double {
    switch scroll.cause {
    case .step: offset + scroll.amount
    case .overshoot: (scroll.amount > 0 ? upperBound : lowerBound) + scroll.amount
    case .offset, .exactOffset, .host: scroll.amount
    }
  }

  /// Returns whether a scroll is only a host's answer to the offset: the same, or rounded.
  @inline(__always)
  func isEcho(_ scroll: Scroll, scale: Double) -> Bool {
    guard scroll.cause == .host, abs(scroll.amount - offset) * scale < 1 - .tolerance else {
      return false
    }
    return abs(scroll.amount - scroll.amount.roundedToPixel(scale: scale)) < .tolerance
      && (abs(offset - offset.roundedToPixel(scale: scale)) >= .tolerance
        || abs(scroll.amount - offset) < .tolerance)
  }

  /// Moves to where a scroll asks, and returns whether the reader has gone anywhere.
  @inline(__always)
  func move(_ scroll: Scroll, holding anchor: Anchor, isEcho: Bool) -> Bool {
    let before = offset
    wanted = destination(of: scroll)
    self.anchor = anchor
    let isClamped = scroll.cause != .host && scroll.cause != .overshoot
    offset = isClamped ? wanted.clamped(from: lowerBound, to: upperBound) : wanted
    if isClamped {
      allowedOvershoot = (0, 0)
    } else if holdsPlace {
      // A host's step is exact, wherever the edges turn out to lie.
      allowedOvershoot = (.infinity, .infinity)
    } else {
      allowCurrentOvershoot()
    }
    guard offset != before, !isEcho else { return false }
    movesForward = offset > before
    if remembered != nil { remembered = nil }
    return true
  }

  /// Starts a scroll to an element. `follow` brings it there.
  func aim(at target: Anchor, remembers: Bool) {
    anchor = target
    allowedOvershoot = (0, 0)
    remembered = remembers ? target.id.map { RememberedPlace(id: $0) } : nil
  }

  /// Says whether the anchor waits for a layout.
  func setWaiting(_ isWaiting: Bool) {
    self.isWaiting = isWaiting
  }

  func remember(_ id: ElementID?) {
    remembered = id.map { RememberedPlace(id: $0) }
  }

  // MARK: Holding still

  /// Takes the anchor of a change. The overshoot from before the change stays.
  func hold(_ anchor: Anchor, remembering place: RememberedPlace?, overshoot: Double) {
    self.anchor = anchor
    remembered = place
    allowedOvershoot = (max(0, -overshoot), max(0, overshoot))
  }

  func setRange(_ range: ClosedRange<Double>) {
    (lowerBound, upperBound) = (range.lowerBound, range.upperBound)
  }

  /// The offsets that hold the start and the end.
  var edges: (start: Double, end: Double) {
    (lowerBound - allowedOvershoot.before, upperBound + allowedOvershoot.after)
  }

  /// Goes to the offset that the anchor asks for, as far as the content allows.
  func follow(to wanted: Double) {
    let before = offset
    self.wanted = wanted
    offset = wanted.clamped(from: edges.start, to: edges.end)
    guard anchor.isTarget else {
      (correction, drift) = (correction + offset - before, drift + offset - before)
      return
    }
    if offset != before { movesForward = offset > before }
  }

  /// Moves what it knows of elements to where they are after an update.
  func follow(_ map: PositionMap) {
    let followed = anchor.following(map)
    isWaiting = isWaiting && followed != nil
    anchor = followed ?? .offset(offset)
    remembered = remembered.flatMap { map.destination(of: $0.id) }.map {
      RememberedPlace(id: $0.id)
    }
  }

  // MARK: Reporting

  /// Returns the change in offset, since this was last asked, that no scroll asked for.
  func takeCorrection() -> Double {
    defer { correction = 0 }
    return correction
  }

  /// Returns whether the offset has changed since this was last asked.
  func takeOffsetChange() -> Bool {
    defer { reportedOffset = offset }
    return reportedOffset != offset
  }

  private func allowCurrentOvershoot() {
    allowedOvershoot = (max(0, -overshoot), max(0, overshoot))
  }
}
