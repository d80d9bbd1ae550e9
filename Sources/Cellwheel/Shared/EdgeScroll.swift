/// Scrolls the content under a finger that has moved towards an edge and is near it.
struct EdgeScroll {
  static let defaultMargin: Double = 60

  /// The finger along the lane, measured from its offset.
  private(set) var location: Double
  /// How far the finger has been each way.
  private var reach: ClosedRange<Double>
  private var hasMovedBack: Bool = false
  private var hasMovedOn: Bool = false

  init(from location: Double) {
    (self.location, reach) = (location, location...location)
  }

  /// - Parameter margin: How near the clear area's edge the content scrolls. The top speed and what
  ///   counts as a tremble are in proportion, so that both suit the size of a point.
  mutating func move(to y: Double, margin: Double) {
    hasMovedBack = hasMovedBack || y < reach.upperBound - margin / 15
    hasMovedOn = hasMovedOn || y > reach.lowerBound + margin / 15
    (location, reach) = (y, min(y, reach.lowerBound)...max(y, reach.upperBound))
  }

  /// Returns how fast the content should scroll.
  ///
  /// - Parameter clear: The part of the viewport that nothing covers, measured as the finger is.
  func velocity(of position: ScrollPosition, in clear: Interval, margin: Double) -> Double {
    guard margin > 0 else { return 0 }
    let zone = min(margin, clear.length / 2)
    let (back, on) = (clear.start + zone - location, location - clear.end + zone)
    if back > 0, hasMovedBack, position.offset > position.lowerBound {
      return -20 * margin * min(1, max(0.05, back / zone))
    }
    guard on > 0, hasMovedOn, position.offset < position.upperBound else { return 0 }
    return 20 * margin * min(1, max(0.05, on / zone))
  }

  /// Returns how far a frame scrolls at a velocity. After a stall the content does not race away.
  static func distance(at velocity: Double, in seconds: Double) -> Double {
    velocity * min(seconds, 0.1)
  }
}
