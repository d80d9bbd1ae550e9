/// Flings, bounces, snapping and animated scrolls, for the axis and for carousels alike.
///
/// It moves a lane by steps, as a finger would, so its motion carries on through corrections.
final class ScrollAnimator {
  /// Scrolls a lane and lays out, without ending its motion.
  struct Mover {
    let scroll: (Scroll, _ carousel: Int?) -> Void
    let land: (ScrollTarget, _ carousel: Int?) -> Void
  }

  /// Where flings along the axis come to rest.
  private(set) var snapping: Snapping?
  private let motions: RingBuffer<ScrollMotion> = RingBuffer()
  private let found: ItemCollector = ItemCollector()
  private let space: ScrollSpace
  private let queued: QueuedUpdates

  init(space: ScrollSpace, queued: QueuedUpdates) {
    self.queued = queued
    self.space = space
  }

  /// Whether any lane is being dragged or is moving by itself.
  var isScrolling: Bool { !motions.isEmpty }

  var needsFrames: Bool { (0..<motions.count).contains { !motions[$0].isDragging } }

  func setSnapping(_ snapping: Snapping?) {
    self.snapping = snapping
  }

  // MARK: Starting and stopping

  func stop(_ carousel: Int?) {
    if let index = (0..<motions.count).first(where: { motions[$0].carousel == carousel }) {
      _ = motions.remove(at: index)
    }
  }

  /// Stops every lane for a touch. One that is past an edge or between stops waits for the release.
  func catchAll() {
    for _ in 0..<motions.count {
      let motion = motions.removeFirst()
      guard let lane = space.lane(motion.carousel),
        motion.isDragging || lane.position.overshoot != 0 || snapping(of: lane) != nil
      else { continue }
      motions.append(ScrollMotion(carousel: motion.carousel, phase: .dragging))
    }
  }

  /// Lets go of every lane that a finger holds.
  func releaseAll() {
    for index in 0..<motions.count where motions[index].isDragging {
      motions[index].phase = .coasting(velocity: 0)
    }
  }

  func fling(_ lane: ScrollLane, velocity: Double) {
    stop(lane.carousel)
    guard let phase = firstPhase(of: lane, velocity: velocity) else { return }
    motions.append(ScrollMotion(carousel: lane.carousel, phase: phase))
  }

  func travel(_ lane: ScrollLane, to goal: Anchor) {
    stop(lane.carousel)
    motions.append(ScrollMotion(carousel: lane.carousel, phase: .travelling(to: goal, elapsed: 0)))
  }

  /// Moves a lane with the finger. Past an edge it moves less and less.
  func drag(_ lane: ScrollLane, by distance: Double, mover: Mover) {
    stop(lane.carousel)
    motions.append(ScrollMotion(carousel: lane.carousel, phase: .dragging))
    let (position, length) = (lane.position, lane.window.length)
    let before = position.overshoot
    var pull = ScrollPhysics.pull(overshoot: before, viewport: length) + distance
    if before * pull <= 0 {
      mover.scroll(Scroll(amount: pull - before, cause: .step), lane.carousel)
      pull = position.wanted - position.offset
    }
    if pull != 0 {
      overshoot(lane, by: ScrollPhysics.overshoot(pull: pull, viewport: length), mover: mover)
    }
  }

  func follow(_ map: PositionMap) {
    for _ in 0..<motions.count {
      if let motion = motions.removeFirst().following(map) { motions.append(motion) }
    }
  }

  // MARK: Moving

  func advance(by time: Double, mover: Mover) {
    for _ in 0..<motions.count {
      var motion = motions.removeFirst()
      guard let lane = space.lane(motion.carousel),
        let phase = advance(motion.phase, in: lane, by: time, mover: mover)
      else { continue }
      motion.phase = phase
      motions.append(motion)
    }
  }

  /// Returns the next phase, or nil once the lane is at rest.
  private func advance(
    _ phase: ScrollMotion.Phase, in lane: ScrollLane, by time: Double, mover: Mover
  )
    -> ScrollMotion.Phase?
  {
    switch phase {
    case .dragging: return phase
    case .coasting(0):
      return firstPhase(of: lane, velocity: 0).flatMap {
        advance($0, in: lane, by: time, mover: mover)
      }
    case .coasting(let velocity): return coast(lane, at: velocity, for: time, mover: mover)
    case .bouncing(let velocity): return bounce(lane, at: velocity, for: time, mover: mover)
    case .snapping(let goal, let rate):
      let share = abs(distance(to: goal, in: lane)) < 0.5 ? 0 : decay(rate * time)
      return approach(goal, in: lane, leaving: share, leaps: false, mover: mover) ? nil : phase
    case .travelling(let goal, let elapsed):
      let (before, after) = (elapsed, elapsed + time)
      let share =
        ScrollPhysics.remaining(after: after / ScrollPhysics.scrollDuration)
        / ScrollPhysics.remaining(after: before / ScrollPhysics.scrollDuration)
      return approach(goal, in: lane, leaving: share, leaps: true, mover: mover)
        ? nil : .travelling(to: goal, elapsed: after)
    }
  }

  private func firstPhase(of lane: ScrollLane, velocity: Double) -> ScrollMotion.Phase? {
    let (position, range) = (lane.position, lane.range)
    guard position.overshoot == 0 else { return .bouncing(velocity: velocity) }
    var rest = position.offset + velocity / ScrollPhysics.friction
    let snapping = snapping(of: lane)
    if snapping == .page {
      let reach = 0.999 * lane.pageLength / 2
      rest = rest.clamped(from: position.offset - reach, to: position.offset + reach)
      // From a page's own place, any fling that would cross half a page turns it.
      if abs(velocity) / ScrollPhysics.friction > reach { rest += velocity > 0 ? 1 : -1 }
    }
    guard let snapping, range.contains(rest) else {
      return velocity == 0 ? nil : .coasting(velocity: velocity)
    }
    let goal = lane.restingPlace(near: rest, by: snapping, using: found)
    let distance = goal.offset - position.offset
    guard distance != 0 else { return nil }
    // It starts at the finger's speed, unless that would crawl or has to turn round.
    let rate = velocity / distance > 1 ? min(velocity / distance, ScrollPhysics.stiffness) : 10
    return .snapping(to: goal.anchor, rate: rate)
  }

  private func coast(_ lane: ScrollLane, at velocity: Double, for time: Double, mover: Mover)
    -> ScrollMotion.Phase?
  {
    let step = ScrollPhysics.coast(velocity: velocity, for: time)
    mover.scroll(Scroll(amount: step.distance, cause: .step), lane.carousel)
    let excess = lane.position.wanted - lane.position.offset
    guard excess * velocity > 0 else {
      return step.velocity != 0
        ? .coasting(velocity: step.velocity) : firstPhase(of: lane, velocity: 0)
    }
    // It met the edge with the speed that would have covered the excess, and bounces from then on.
    let speed = step.velocity + excess * ScrollPhysics.friction
    let rest = time * (time > 1 ? 1 : excess / step.distance)
    return bounce(lane, at: speed, for: rest, mover: mover)
  }

  private func bounce(_ lane: ScrollLane, at velocity: Double, for time: Double, mover: Mover)
    -> ScrollMotion.Phase?
  {
    let (position, before) = (lane.position, lane.position.overshoot)
    let edge = velocity > 0 ? position.upperBound : position.lowerBound
    // New content may have moved the edge away.
    guard before != 0 || position.offset == edge else {
      return firstPhase(of: lane, velocity: velocity)
    }
    let speed =
      before * velocity < 0
      ? velocity
      : ScrollPhysics.bounceSpeed(velocity, overshoot: before, viewport: lane.window.length)
    let after = ScrollPhysics.spring(overshoot: before, velocity: speed, for: time)
    let isAtRest = abs(after.overshoot) < 0.1 && abs(after.velocity) < ScrollPhysics.restingSpeed
    guard isAtRest || after.overshoot * before < 0 else {
      overshoot(lane, by: after.overshoot, mover: mover)
      return .bouncing(velocity: after.velocity)
    }
    mover.scroll(Scroll(amount: 0, cause: .step), lane.carousel)
    return isAtRest ? nil : firstPhase(of: lane, velocity: after.velocity)
  }

  private func overshoot(_ lane: ScrollLane, by distance: Double, mover: Mover) {
    let edge = distance > 0 ? lane.position.upperBound : lane.position.lowerBound
    mover.scroll(Scroll(amount: edge + distance, cause: .host), lane.carousel)
  }

  /// Goes all but a share of the way to a goal, and returns whether it has landed there.
  private func approach(
    _ goal: Anchor, in lane: ScrollLane, leaving share: Double, leaps: Bool, mover: Mover
  ) -> Bool {
    let before = distance(to: goal, in: lane)
    var left = before * share
    if leaps { left = left.clamped(from: -2 * lane.window.length, to: 2 * lane.window.length) }
    if abs(left) > 0.01 {
      mover.scroll(Scroll(amount: before - left, cause: .step), lane.carousel)
      // Rows that measure less than their estimates may have brought the goal past it.
      guard distance(to: goal, in: lane) * before <= 0 else { return false }
    }
    switch goal.kind {
    case .target(let target): mover.land(target, lane.carousel)
    case .start: mover.scroll(Scroll(amount: -.infinity, cause: .offset), lane.carousel)
    case .end: mover.scroll(Scroll(amount: .infinity, cause: .offset), lane.carousel)
    default:
      mover.scroll(Scroll(amount: lane.offset(for: goal), cause: .exactOffset), lane.carousel)
    }
    return true
  }

  private func distance(to goal: Anchor, in lane: ScrollLane) -> Double {
    lane.offset(for: goal).clamped(to: lane.range) - lane.position.offset
  }

  private func snapping(of lane: ScrollLane) -> Snapping? {
    guard let carousel = lane.carousel else { return snapping }
    guard !queued.isSourceAhead else { return nil }
    return space.table.contents[carousel].snapping(inSection: carousel)
  }
}
