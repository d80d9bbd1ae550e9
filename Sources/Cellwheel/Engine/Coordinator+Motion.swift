// Flings, drags, animated scrolls, and the clock.
extension Coordinator {
  /// A frame in motion: everything that moves by itself goes on for a time.
  func advance(by time: Double) {
    guard motion.isActive else { return }
    if !animator.isStarting { animator.advance(by: time) }
    if animator.isActive { invalidate(.appearance) }
    let isScrolling = scrolls.needsFrames
    scrolls.advance(by: time)
    guard features.hasGestures else { return }
    features.forEachGesture { $0.advance(by: time, mayScroll: !isScrolling) }
    refreshFeatures()
  }

  func fling(velocity: Double, in lane: Lane) {
    startScroll(in: lane) { _ in scrolls.fling(lane, velocity: velocity) }
  }

  func drag(by distance: Double, in lane: Lane) {
    startScroll(in: lane) { _ in scrolls.drag(lane, by: distance) }
  }

  func animateScroll(to offset: Double, in id: Lane) {
    startScroll(in: id) { lane in
      // An edge is followed as it moves.
      let range = lane.range
      let goal: Anchor =
        offset <= range.lowerBound ? .start : offset >= range.upperBound ? .end : .offset(offset)
      scrolls.travel(id, to: lane.viewport.hasSize ? goal : .offset(offset))
    }
  }

  func animateScroll(to target: ScrollTarget) {
    guard !space.viewport.isPaused else { return scroll(to: target) }
    startScroll(in: .axis) { axis in
      scrolls.travel(.axis, to: .target(axis.resolvingNearest(in: target)))
      guard target.id.isItem, let lane = space.lane(.carousel(target.id.section)) else { return }
      scrolls.travel(lane.id, to: .target(lane.resolvingNearest(in: target)))
    }
  }

  func turnWheel(by notches: Double, in lane: Lane) {
    startScroll(in: lane) { _ in scrolls.turn(lane, notches: notches) }
  }

  func snap(afterScrollingBy distance: Double) {
    startScroll(in: .axis) { _ in scrolls.snap(after: distance) }
  }

  /// Records that a host's scroll view has started to scroll, or has come to rest.
  func setHostScrolling(_ isScrolling: Bool) {
    motion.wake()
    scrolls.setHosted(isScrolling)
  }

  func setAllowsAnimation(_ allowsAnimation: Bool) {
    motion.setAllowsAnimation(allowsAnimation)
    features.forEachGesture { $0.advance(by: 0, mayScroll: false) }
    finishMotionUnlessAllowed()
  }

  func finishMotionUnlessAllowed() {
    guard !motion.allowsAnimation else { return }
    transaction.settle()
    // A fling may end in a bounce, and that in a snap.
    for _ in 0..<4 where scrolls.needsFrames { scrolls.advance(by: 60) }
    guard animator.isActive else { return }
    animator.advance(by: .infinity)
    invalidate(.appearance)
  }

  private func startScroll(in id: Lane, _ start: (ScrollLane) -> Void) {
    guard let lane = space.lane(id) else { return reportMissing(id) }
    features.yield(to: .scroll)
    motion.wake()
    start(lane)
    if !motion.allowsAnimation { motion.reportScrollStart() }
    finishMotionUnlessAllowed()
  }
}
