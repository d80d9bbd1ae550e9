/// The formulas of a fling, a bounce and a drag past an edge. Times are in seconds.
///
/// Each is exact for a step of any length, so motion is the same at any frame rate.
enum ScrollPhysics {
  /// A fling keeps 0.998 of its speed each millisecond.
  static let friction: Double = 2.002_002_670_673
  /// The speed, in points a second, below which motion ends.
  static let restingSpeed: Double = 2
  static let fastestSpeed: Double = 1e7
  /// How quickly a bounce returns.
  static let stiffness: Double = 14
  /// How long an animated scroll takes, and an animated update.
  static let scrollDuration: Double = 0.45
  static let updateDuration: Double = 0.3

  /// The least speed that turns a page.
  static let flickSpeed: Double = 300
  /// The speed above which a touch only stops the content.
  static let catchSpeed: Double = 20
  /// The longest that a bounce takes, even where offsets are too coarse for it to die down.
  static let longestBounce: Double = 2

  /// Returns how long a snap over a distance takes. It starts at the finger's speed and slows evenly,
  /// unless that would crawl or has to turn round.
  static func snapDuration(over distance: Double, velocity: Double) -> Double {
    let even = 2 * distance / velocity
    return even > 0 && even <= 2 ? even.clamped(from: 0.2, to: 0.95) : scrollDuration
  }

  /// Returns how far a fling goes in a time, and its speed afterwards. The last step goes all the way.
  static func coast(velocity: Double, for time: Double) -> (distance: Double, velocity: Double) {
    var after = velocity * decay(friction * time)
    if abs(after) < restingSpeed { after = 0 }
    return ((velocity - after) / friction, after)
  }

  /// Returns the overshoot and the speed after a time, under a spring that never swings through.
  static func spring(overshoot: Double, velocity: Double, for time: Double) -> (
    overshoot: Double, velocity: Double
  ) {
    let (slope, fade) = (velocity + stiffness * overshoot, decay(stiffness * time))
    return ((overshoot + slope * time) * fade, (velocity - stiffness * slope * time) * fade)
  }

  /// Returns the speed outwards that takes a bounce no further than 0.4 of the viewport.
  static func bounceSpeed(_ velocity: Double, overshoot: Double, viewport: Double) -> Double {
    let most = max(0, 0.4 * viewport - abs(overshoot)) * stiffness * 2.718
    return velocity.clamped(from: -most, to: most)
  }

  /// Returns how far the content goes past an edge when the finger has gone `pull` past it.
  static func overshoot(pull: Double, viewport: Double) -> Double {
    viewport > 0 ? 0.55 * pull * viewport / (0.55 * abs(pull) + viewport) : 0
  }

  /// The inverse of ``overshoot(pull:viewport:)``.
  static func pull(overshoot: Double, viewport: Double) -> Double {
    overshoot * viewport / (0.55 * max(viewport - abs(overshoot), 1e-3))
  }

  /// Returns the share of an animation's way that is left after a share of its time.
  static func remaining(after progress: Double, slowsEvenly: Bool = false) -> Double {
    let left = max(0, 1 - progress)
    return left * left * (slowsEvenly ? 1 : left)
  }
}
