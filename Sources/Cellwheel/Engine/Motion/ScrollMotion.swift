/// What moves one lane by itself: the axis, or a carousel.
struct ScrollMotion {
  enum Phase {
    /// The reader's finger is moving it.
    case dragging
    case coasting(velocity: Double)
    case bouncing(velocity: Double)
    /// It closes in on a place to snap to, at this rate a second.
    case snapping(to: Anchor, rate: Double)
    case travelling(to: Anchor, elapsed: Double)
  }

  /// The index of the carousel, or nil for the axis.
  var carousel: Int?
  var phase: Phase

  var isDragging: Bool {
    if case .dragging = phase { true } else { false }
  }

  /// Returns the motion after an update, unless that deleted its carousel or its goal.
  func following(_ map: PositionMap) -> ScrollMotion? {
    var result = self
    if let carousel {
      guard let new = map.sections.destination(of: carousel) else { return nil }
      result.carousel = new.index
    }
    switch phase {
    case .snapping(let goal, let rate):
      // With its item gone it snaps to another.
      result.phase =
        goal.following(map).map { .snapping(to: $0, rate: rate) } ?? .coasting(velocity: 0)
    case .travelling(let goal, let elapsed):
      guard let followed = goal.following(map) else { return nil }
      result.phase = .travelling(to: followed, elapsed: elapsed)
    default: break
    }
    return result
  }
}
