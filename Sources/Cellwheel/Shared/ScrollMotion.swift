/// One lane in motion: under a finger, in a fling, a bounce, a snap or an animated scroll.
///
/// It moves the lane by steps, as a finger would, so it carries on through corrections.
struct ScrollMotion<Goal> {
  enum Phase {
    case held
    /// The finger has let go at rest. The next frame decides what follows.
    case released
    case coasting(velocity: Double)
    /// `side` is 1 at the end, and -1 at the start.
    case bouncing(velocity: Double, side: Double)
    case travelling(to: Goal, duration: Double, isSnap: Bool)
    /// A host's scroll view is moving the lane.
    case hosted
    case resting
  }

  private(set) var phase: Phase
  /// The time since the phase began.
  private var elapsed: Double = 0
  /// The offset that the lane was at or heading for when the finger came down, less the corrections
  /// until then. Pages count from it.
  private var home: Double?

  init(_ phase: Phase = .resting) {
    self.phase = phase
  }

  var isResting: Bool { if case .resting = phase { true } else { false } }
  var isHosted: Bool { if case .hosted = phase { true } else { false } }
  var isHeld: Bool { if case .held = phase { true } else { false } }
  var needsFrames: Bool { !isResting && !isHosted && !isHeld }

  /// Returns how fast the lane is moving by itself.
  func speed(in lane: some MovingLane<Goal>) -> Double {
    switch phase {
    case .coasting(let velocity), .bouncing(let velocity, _): abs(velocity)
    case .travelling(let goal, let duration, let isSnap):
      abs(lane.offset(of: goal) - lane.position.offset) * (isSnap ? 2 : 3) / (duration - elapsed)
    default: 0
    }
  }

  /// Returns the offset that the lane is travelling to, or else the one that it is at.
  func heading(in lane: some MovingLane<Goal>) -> Double {
    if case .travelling(let goal, _, _) = phase {
      lane.offset(of: goal)
    } else {
      lane.position.offset
    }
  }

  /// Follows the goal through an update. Without one, the lane comes to rest as after a release.
  mutating func followGoal(_ follow: (Goal) -> Goal?) {
    guard case .travelling(let goal, let duration, let isSnap) = phase else { return }
    phase =
      follow(goal).map { .travelling(to: $0, duration: duration, isSnap: isSnap) } ?? .released
  }

  // MARK: The finger

  mutating func hold(_ lane: some MovingLane<Goal>) {
    switch phase {
    case .held: return
    case .released where home != nil: break
    case .travelling(let goal, _, _): home = lane.offset(of: goal) - lane.position.drift
    default: home = lane.position.scrolled
    }
    phase = .held
  }

  mutating func release() {
    if isHeld { phase = .released }
  }

  /// Moves the lane with the finger. Past an edge it moves less and less.
  mutating func drag(_ lane: some MovingLane<Goal>, by distance: Double) {
    hold(lane)
    let (position, before) = (lane.position, lane.position.overshoot)
    var pull = ScrollPhysics.pull(overshoot: before, viewport: lane.length) + distance
    if before * pull <= 0 {
      lane.scroll(Scroll(amount: pull - before, cause: .step))
      pull = position.wanted - position.offset
    }
    let overshoot = ScrollPhysics.overshoot(pull: pull, viewport: lane.length)
    if overshoot != 0 { lane.scroll(Scroll(amount: overshoot, cause: .overshoot)) }
  }

  mutating func fling(_ lane: some MovingLane<Goal>, velocity: Double) {
    hold(lane)
    letGo(lane, velocity: velocity)
  }

  private mutating func letGo(_ lane: some MovingLane<Goal>, velocity: Double) {
    let (position, snapping) = (lane.position, lane.snapping)
    let hasPages = snapping == .page && lane.pageLength > 0
    let rest =
      hasPages
      ? pageAfterFlick(in: lane, velocity: velocity)
      : position.offset + velocity / ScrollPhysics.friction
    let range = position.lowerBound...position.upperBound
    (elapsed, home) = (0, nil)
    if position.overshoot != 0, !hasPages || !range.contains(rest) {
      phase = .bouncing(velocity: velocity, side: position.overshoot > 0 ? 1 : -1)
    } else if let snapping,
      range.contains(rest) || position.offset != rest.clamped(to: range) && hasPages
    {
      let goal = lane.restingPlace(near: rest, by: snapping)
      let distance = lane.offset(of: goal) - position.offset
      let duration = ScrollPhysics.snapDuration(over: distance, velocity: velocity)
      phase = distance == 0 ? .resting : .travelling(to: goal, duration: duration, isSnap: true)
      home = lane.offset(of: goal) - position.drift
    } else {
      phase = velocity == 0 ? .resting : .coasting(velocity: velocity)
    }
  }

  /// Returns the offset of the page that a flick turns to, or for a slower release the lane's own.
  private func pageAfterFlick(in lane: some MovingLane<Goal>, velocity: Double) -> Double {
    let (position, step) = (lane.position, velocity > 0 ? 1.0 : -1.0)
    guard abs(velocity) >= ScrollPhysics.flickSpeed else { return position.offset }
    func page(after offset: Double) -> Double {
      // Half a point of rounding does not count as a way into the page before.
      let pages = (offset + step / 2 - position.lowerBound) / lane.pageLength
      return position.lowerBound + pages.rounded(step > 0 ? .up : .down) * lane.pageLength
    }
    let start = lane.restingPlace(near: (home ?? position.scrolled) + position.drift, by: .page)
    let next = page(after: lane.offset(of: start))
    return (position.offset - next) * step > 0 ? page(after: position.offset) : next
  }

  // MARK: The clock

  mutating func advance(_ lane: some MovingLane<Goal>, by time: Double) {
    if case .released = phase { letGo(lane, velocity: 0) }
    switch phase {
    case .coasting(let velocity): coast(lane, at: velocity, for: time)
    case .bouncing(let velocity, let side): bounce(lane, at: velocity, side: side, for: time)
    case .travelling(var goal, let duration, let isSnap):
      // Pages are counted from the start, which an update may have moved.
      if isSnap, lane.snapping == .page, let home {
        goal = lane.restingPlace(near: home + lane.position.drift, by: .page)
        self.home = lane.offset(of: goal) - lane.position.drift
      }
      let before = ScrollPhysics.remaining(after: elapsed / duration, slowsEvenly: isSnap)
      elapsed += time
      let share = ScrollPhysics.remaining(after: elapsed / duration, slowsEvenly: isSnap) / before
      let hasLanded = approach(goal, in: lane, leaving: share, leaps: !isSnap)
      phase = hasLanded ? .resting : .travelling(to: goal, duration: duration, isSnap: isSnap)
    default: break
    }
  }

  private mutating func coast(_ lane: some MovingLane<Goal>, at velocity: Double, for time: Double)
  {
    let step = ScrollPhysics.coast(velocity: velocity, for: time)
    lane.scroll(Scroll(amount: step.distance, cause: .step))
    let excess = lane.position.wanted - lane.position.offset
    guard excess * velocity > 0 else {
      phase = .coasting(velocity: step.velocity)
      return step.velocity == 0 ? letGo(lane, velocity: 0) : ()
    }
    // It met the edge with the speed that would have covered the excess, and bounces from then on.
    let speed = step.velocity + excess * ScrollPhysics.friction
    let rest = time * (time > 1 ? 1 : excess / step.distance)
    bounce(lane, at: speed, side: velocity > 0 ? 1 : -1, for: rest)
  }

  private mutating func bounce(
    _ lane: some MovingLane<Goal>, at velocity: Double, side: Double, for time: Double
  ) {
    let (position, before, isOutward) = (
      lane.position, lane.position.overshoot, velocity * side > 0
    )
    let edge = side > 0 ? position.upperBound : position.lowerBound
    // A change may have moved the edge away, or ended the overshoot.
    guard before * side > 0 || (position.offset == edge && isOutward) else {
      return letGo(lane, velocity: isOutward ? velocity : 0)
    }
    let speed =
      isOutward
      ? ScrollPhysics.bounceSpeed(velocity, overshoot: before, viewport: lane.length) : velocity
    let after = ScrollPhysics.spring(overshoot: before, velocity: speed, for: time)
    elapsed += time
    let isAtRest =
      elapsed > ScrollPhysics.longestBounce
      || (abs(after.overshoot) < 0.1 && abs(after.velocity) < ScrollPhysics.restingSpeed)
    guard isAtRest || after.overshoot * side < 0 else {
      if after.overshoot != 0 { lane.scroll(Scroll(amount: after.overshoot, cause: .overshoot)) }
      phase = .bouncing(velocity: after.velocity, side: side)
      return
    }
    lane.scroll(Scroll(amount: 0, cause: .step))
    letGo(lane, velocity: isAtRest ? 0 : after.velocity)
  }

  /// Goes all but a share of the way to a goal, and returns whether it has landed there.
  private func approach(
    _ goal: Goal, in lane: some MovingLane<Goal>, leaving share: Double, leaps: Bool
  ) -> Bool {
    let (position, before) = (lane.position, lane.offset(of: goal) - lane.position.offset)
    var left = before * share
    if leaps { left = left.clamped(from: -2 * lane.length, to: 2 * lane.length) }
    if abs(before) > 0.01 {
      let overshoot = position.overshoot + before - left
      let staysPastEdge = overshoot * position.overshoot > 0
      lane.scroll(
        staysPastEdge
          ? Scroll(amount: overshoot, cause: .overshoot)
          : Scroll(amount: before - left, cause: .step))
      // Rows that measure less than their estimates may have brought the goal into this step.
      let after = lane.offset(of: goal) - position.offset
      let hasPassed = after * before <= 0 && abs(after) <= abs(before)
      guard hasPassed || abs(left) <= 0.01 else { return false }
    }
    lane.land(on: goal)
    return true
  }
}
