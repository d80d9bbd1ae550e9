/// Keeps a ``ScrollMotion`` for each lane that is in motion: the axis, or a carousel.
final class ScrollAnimator {
  /// Scrolls a lane and lays out, without ending its motion.
  struct Driver {
    let scroll: (Scroll, _ carousel: Int?) -> Void
    let land: (ScrollTarget, _ carousel: Int?) -> Void
  }

  private struct AnimatedLane: MovingLane {
    let lane: ScrollLane
    let animator: ScrollAnimator
    let driver: Driver

    var position: ScrollPosition { lane.position }
    var length: Double { lane.window.length }
    var pageLength: Double { lane.insetArea.length }
    var snapping: Snapping? { animator.snapping(of: lane.carousel) }

    func restingPlace(near offset: Double, by snapping: Snapping) -> Anchor {
      lane.restingPlace(near: offset, by: snapping, using: animator.found).anchor
    }

    func offset(of goal: Anchor) -> Double { lane.offset(for: goal).clamped(to: lane.range) }

    func scroll(_ scroll: Scroll) { driver.scroll(scroll, lane.carousel) }

    func land(on goal: Anchor) {
      switch goal.kind {
      case .target(let target) where goal.shift == 0: driver.land(target, lane.carousel)
      case .start: scroll(Scroll(amount: -.infinity, cause: .offset))
      case .end: scroll(Scroll(amount: .infinity, cause: .offset))
      default: scroll(Scroll(amount: lane.offset(for: goal), cause: .exactOffset))
      }
    }
  }

  /// Where flings along the axis come to rest.
  private var snapping: Snapping?
  private let motions: RingBuffer<(carousel: Int?, motion: ScrollMotion<Anchor>)> = RingBuffer()
  private let found: ItemCollector = ItemCollector()
  private let space: ScrollSpace
  private let gate: LayoutGate
  var driver: Driver?

  init(space: ScrollSpace, gate: LayoutGate) {
    self.space = space
    self.gate = gate
  }

  /// Whether any lane is being dragged or is moving by itself.
  var isScrolling: Bool { !motions.isEmpty }

  var needsFrames: Bool { (0..<motions.count).contains { motions[$0].motion.needsFrames } }

  func isHeld(_ carousel: Int?) -> Bool {
    (0..<motions.count).contains { motions[$0].carousel == carousel && motions[$0].motion.isHeld }
  }

  var heldCarousel: Int? {
    (0..<motions.count).lazy.map { self.motions[$0] }.last {
      $0.carousel != nil && $0.motion.isHeld
    }?.carousel
  }

  func setSnapping(_ snapping: Snapping?) {
    self.snapping = snapping
  }

  // MARK: One lane

  func drag(_ carousel: Int?, by distance: Double) {
    change(carousel) { $0.drag($1, by: distance) }
  }

  func fling(_ carousel: Int?, velocity: Double) {
    change(carousel) { $0.fling($1, velocity: velocity) }
  }

  func travel(_ carousel: Int?, to goal: Anchor) {
    change(carousel) { motion, _ in
      motion = ScrollMotion(
        .travelling(to: goal, duration: ScrollPhysics.scrollDuration, isSnap: false))
    }
  }

  /// Travels on by whole notches of a wheel: a page each, or else 0.6 of the viewport, to a stop.
  func turn(_ carousel: Int?, notches: Double) {
    change(carousel) { motion, lane in
      let step = lane.snapping == .page ? lane.pageLength : 0.6 * lane.length
      let offset = (motion.heading(in: lane) + notches * step).clamped(to: lane.lane.range)
      let goal = lane.snapping.map { lane.restingPlace(near: offset, by: $0) } ?? .offset(offset)
      motion = ScrollMotion(
        .travelling(to: goal, duration: ScrollPhysics.scrollDuration, isSnap: false))
    }
  }

  /// Snaps the axis after a host's scroll by a distance. If the nearest stop would undo that scroll, it
  /// goes on to the next.
  func snap(after distance: Double) {
    guard let snapping else { return }
    change(nil) { motion, lane in
      let offset = lane.position.offset
      var goal = lane.restingPlace(near: offset, by: snapping)
      var reach = distance
      for _ in 0..<16
      where (lane.offset(of: goal) - (offset - distance)) * distance < abs(distance) / 2 {
        reach *= 1.5
        goal = lane.restingPlace(near: offset + reach, by: snapping)
      }
      guard lane.offset(of: goal) != offset else { return }
      motion = ScrollMotion(
        .travelling(to: goal, duration: ScrollPhysics.scrollDuration, isSnap: true))
    }
  }

  /// Records that a host's scroll view has started to move the axis, or has come to rest.
  func setHosted(_ isHosted: Bool) {
    change(nil) { motion, _ in
      if isHosted || motion.isHosted { motion = ScrollMotion(isHosted ? .hosted : .resting) }
    }
  }

  /// Ends a lane's motion, after something else has scrolled it. Only a host may leave it past an edge.
  func yield(_ carousel: Int?, toHost isHost: Bool = false) {
    change(carousel) { motion, lane in
      guard !motion.isResting, !(isHost && motion.isHosted) else { return }
      motion = ScrollMotion(isHost || lane.position.overshoot == 0 ? .resting : .released)
    }
  }

  /// Stops a lane for a touch, and returns whether it was moving too fast for that to be a tap. One
  /// that is past an edge or between stops waits for the release.
  func catchLane(_ carousel: Int?) -> Bool {
    var speed = 0.0
    change(carousel) { motion, lane in
      guard motion.needsFrames else { return }
      speed = motion.speed(in: lane)
      let waits = lane.position.overshoot != 0 || lane.snapping != nil
      if waits { motion.hold(lane) } else { motion = ScrollMotion() }
    }
    return speed > ScrollPhysics.catchSpeed
  }

  // MARK: All lanes

  /// Lets go of every lane that a finger holds.
  func releaseAll() {
    for index in 0..<motions.count { motions[index].motion.release() }
  }

  func advance(by time: Double) {
    for _ in 0..<motions.count { change(motions[0].carousel) { $0.advance($1, by: time) } }
  }

  /// Forgets the motion of each carousel that is no longer one.
  func forgetLostLanes() {
    for _ in 0..<motions.count { change(motions[0].carousel) { _, _ in } }
  }

  func follow(_ map: PositionMap) {
    for _ in 0..<motions.count {
      var (carousel, motion) = motions.removeFirst()
      if let old = carousel {
        guard let new = map.sections.destination(of: old) else { continue }
        carousel = new.index
      }
      motion.followGoal { $0.following(map) }
      motions.append((carousel, motion))
    }
  }

  /// Changes a lane's motion, which then comes last. The user's code may run meanwhile, and must
  /// find it there.
  private func change(_ carousel: Int?, _ body: (inout ScrollMotion<Anchor>, AnimatedLane) -> Void)
  {
    let index = (0..<motions.count).first { motions[$0].carousel == carousel }
    var motion = ScrollMotion<Anchor>()
    if let lane = space.lane(carousel), let driver {
      if let index { motion = motions[index].motion }
      body(&motion, AnimatedLane(lane: lane, animator: self, driver: driver))
    }
    if let index { _ = motions.remove(at: index) }
    if !motion.isResting { motions.append((carousel, motion)) }
  }

  private func snapping(of carousel: Int?) -> Snapping? {
    guard let carousel else { return snapping }
    return gate.canReadContent ? space.content(at: carousel).snapping(inSection: carousel) : nil
  }
}
