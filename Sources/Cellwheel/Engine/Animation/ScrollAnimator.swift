/// Keeps a ``ScrollMotion`` for each lane that is in motion: the axis, or a carousel.
final class ScrollAnimator: UpdateFollower {
  /// Scrolls a lane and lays out, without ending its motion.
  struct Driver {
    let scroll: (Scroll, Lane) -> Void
    let land: (ScrollTarget, Lane) -> Void
  }

  private struct AnimatedLane: MovingLane {
    let lane: ScrollLane
    let animator: ScrollAnimator
    let driver: Driver

    var position: ScrollPosition { lane.position }
    var length: Double { lane.window.length }
    var pageLength: Double { lane.insetArea.length }
    var snapping: Snapping? { animator.snapping(of: lane.id) }

    func restingPlace(near offset: Double, by snapping: Snapping) -> Anchor {
      lane.restingPlace(near: offset, by: snapping, using: animator.found).anchor
    }

    func offset(of goal: Anchor) -> Double { lane.offset(for: goal).clamped(to: lane.range) }

    func scroll(_ scroll: Scroll) { driver.scroll(scroll, lane.id) }

    func land(on goal: Anchor) {
      switch goal.kind {
      case .target(let target) where goal.shift == 0: driver.land(target, lane.id)
      case .start: scroll(Scroll(amount: -.infinity, cause: .offset))
      case .end: scroll(Scroll(amount: .infinity, cause: .offset))
      default: scroll(Scroll(amount: lane.offset(for: goal), cause: .exactOffset))
      }
    }
  }

  /// Where flings along the axis come to rest.
  private var snapping: Snapping?
  private let motions: RingBuffer<(id: Lane, motion: ScrollMotion<Anchor>)> = RingBuffer()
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

  func isHeld(_ id: Lane) -> Bool {
    (0..<motions.count).contains { motions[$0].id == id && motions[$0].motion.isHeld }
  }

  var heldCarousel: Int? {
    (0..<motions.count).lazy.map { self.motions[$0] }.last {
      $0.id != .axis && $0.motion.isHeld
    }?.id.section
  }

  func setSnapping(_ snapping: Snapping?) {
    self.snapping = snapping
  }

  // MARK: One lane

  func drag(_ id: Lane, by distance: Double) {
    change(id) { $0.drag($1, by: distance) }
  }

  func fling(_ id: Lane, velocity: Double) {
    change(id) { $0.fling($1, velocity: velocity) }
  }

  func travel(_ id: Lane, to goal: Anchor) {
    change(id) { motion, _ in
      motion = ScrollMotion(
        .travelling(to: goal, duration: ScrollPhysics.scrollDuration, isSnap: false))
    }
  }

  /// Travels on by whole notches of a wheel: a page each, or else 0.6 of the viewport, to a stop.
  func turn(_ id: Lane, notches: Double) {
    change(id) { motion, lane in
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
    change(.axis) { motion, lane in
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
    change(.axis) { motion, _ in
      if isHosted || motion.isHosted { motion = ScrollMotion(isHosted ? .hosted : .resting) }
    }
  }

  /// Ends a lane's motion, after something else has scrolled it. Only a host may leave it past an edge.
  func yield(_ id: Lane, toHost isHost: Bool = false) {
    change(id) { motion, lane in
      guard !motion.isResting, !(isHost && motion.isHosted) else { return }
      motion = ScrollMotion(isHost || lane.position.overshoot == 0 ? .resting : .released)
    }
  }

  /// Stops a lane for a touch, and returns whether it was moving too fast for that to be a tap. One
  /// that is past an edge or between stops waits for the release.
  func catchLane(_ id: Lane) -> Bool {
    var speed = 0.0
    change(id) { motion, lane in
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
    for _ in 0..<motions.count { change(motions[0].id) { $0.advance($1, by: time) } }
  }

  /// Forgets the motion of each carousel that is no longer one.
  func forgetLostLanes() {
    for _ in 0..<motions.count { change(motions[0].id) { _, _ in } }
  }

  func follow(_ map: PositionMap, from old: SectionStack) {
    for _ in 0..<motions.count {
      var (id, motion) = motions.removeFirst()
      motion.followGoal { $0.following(map) }
      if let new = id.following(map) { motions.append((new, motion)) }
    }
  }

  /// Changes a lane's motion, which then comes last. The user's code may run meanwhile, and must
  /// find it there.
  private func change(_ id: Lane, _ body: (inout ScrollMotion<Anchor>, AnimatedLane) -> Void) {
    let index = (0..<motions.count).first { motions[$0].id == id }
    var motion = ScrollMotion<Anchor>()
    if let lane = space.lane(id), let driver {
      if let index { motion = motions[index].motion }
      body(&motion, AnimatedLane(lane: lane, animator: self, driver: driver))
    }
    if let index { _ = motions.remove(at: index) }
    if !motion.isResting { motions.append((id, motion)) }
  }

  private func snapping(of id: Lane) -> Snapping? {
    guard let section = id.section else { return snapping }
    return gate.canReadContent ? space.content(at: section).snapping(inSection: section) : nil
  }
}
