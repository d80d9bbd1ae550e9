// Flings, drags, animated scrolls, and the clock.
extension Coordinator {
  /// A frame in motion: everything that moves by itself goes on for a time.
  func advance(by time: Double) {
    guard motion.isActive else { return }
    if transaction.needsAnchor { transaction.holdAnchor() }
    motion.scrolls.advance(by: time, mover: mover)
    if case let velocity = reordering.scrollVelocity, velocity != 0 {
      // After a stall the content does not race away from under the finger.
      move(Scroll(amount: velocity * min(time, 0.1), cause: .step), in: nil)
    }
    if transaction.depth == 0 { host.advanceAnimations(by: time, live: live) }
  }

  func fling(velocity: Double, in carousel: Int?) {
    startScroll(in: carousel) { motion.scrolls.fling($0, velocity: velocity) }
  }

  func drag(by distance: Double, in carousel: Int?) {
    startScroll(in: carousel) { motion.scrolls.drag($0, by: distance, mover: mover) }
  }

  func animateScroll(to offset: Double, in carousel: Int?) {
    startScroll(in: carousel) { lane in
      // An edge is followed as it moves.
      let range = lane.range
      let goal: Anchor =
        offset <= range.lowerBound ? .start : offset >= range.upperBound ? .end : .offset(offset)
      motion.scrolls.travel(lane, to: lane.viewport.hasSize ? goal : .offset(offset))
    }
  }

  func animateScroll(to target: ScrollTarget) {
    guard !space.viewport.isPaused else { return scroll(to: target) }
    startScroll(in: nil) { axis in
      motion.scrolls.travel(axis, to: .target(axis.resolvingNearest(in: target)))
      guard target.id.isItem, let lane = space.carousel(target.id.section) else { return }
      motion.scrolls.travel(lane, to: .target(lane.resolvingNearest(in: target)))
    }
  }

  func setAllowsAnimation(_ allowsAnimation: Bool) {
    motion.setAllowsAnimation(allowsAnimation)
    finishMotionUnlessAllowed()
  }

  /// Opens a block of updates.
  func beginBlock(keeping place: KeptPlace, animated: Bool) {
    transaction.beginBlock(keeping: place)
    if animated { beginAnimation() }
  }

  /// Has the next layout's cells slide and fade, if animation is allowed.
  func beginAnimation() {
    motion.beginAnimatedUpdate()
    if motion.allowsAnimation, !space.viewport.isPaused { host.beginAnimation() }
  }

  func finishMotionUnlessAllowed() {
    guard !motion.allowsAnimation else { return }
    // A fling may end in a bounce, and that in a snap.
    for _ in 0..<4 where motion.scrolls.needsFrames { motion.scrolls.advance(by: 60, mover: mover) }
    host.advanceAnimations(by: .infinity, live: live)
  }

  private func startScroll(in carousel: Int?, _ start: (ScrollLane) -> Void) {
    if transaction.needsAnchor { transaction.holdAnchor() }
    guard let lane = space.lane(carousel) else { return reportNoCarousel(carousel) }
    motion.wake()
    start(lane)
    if !motion.allowsAnimation { motion.reportScrollStart(to: events.delegate?.value) }
    finishMotionUnlessAllowed()
  }
}
