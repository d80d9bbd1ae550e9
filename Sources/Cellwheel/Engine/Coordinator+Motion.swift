// Flings, drags, animated scrolls, and the clock.
extension Coordinator {
  /// A frame in motion: everything that moves by itself goes on for a time.
  func advance(by time: Double) {
    guard motion.isActive else { return }
    if !animator.isStarting { animator.advance(by: time) }
    // A finger at an edge waits for a fling or a snap to end, so that they do not pull both ways.
    let isScrolling = motion.scrolls.needsFrames
    motion.scrolls.advance(by: time)
    if swipe.isSliding {
      changeSwipe {
        $0.advance(by: time)
        $0.wait(for: time)
      }
    }
    if drag.advance(by: time) { dragTimeDidRunOut() }
    if !isScrolling, let (carousel, velocity) = motion.edgeScroll {
      if carousel != nil { drag.contentDidChange() }
      // After a stall the content does not race away from under the finger.
      move(Scroll(amount: velocity * min(time, 0.1), cause: .step), in: carousel)
    } else if animator.isActive {
      layOut()
    }
  }

  func fling(velocity: Double, in carousel: Int?) {
    startScroll(in: carousel) { _ in motion.scrolls.fling(carousel, velocity: velocity) }
  }

  func drag(by distance: Double, in carousel: Int?) {
    startScroll(in: carousel) { _ in motion.scrolls.drag(carousel, by: distance) }
  }

  func animateScroll(to offset: Double, in carousel: Int?) {
    startScroll(in: carousel) { lane in
      // An edge is followed as it moves.
      let range = lane.range
      let goal: Anchor =
        offset <= range.lowerBound ? .start : offset >= range.upperBound ? .end : .offset(offset)
      motion.scrolls.travel(carousel, to: lane.viewport.hasSize ? goal : .offset(offset))
    }
  }

  func animateScroll(to target: ScrollTarget) {
    guard !space.viewport.isPaused else { return scroll(to: target) }
    startScroll(in: nil) { axis in
      motion.scrolls.travel(nil, to: .target(axis.resolvingNearest(in: target)))
      guard target.id.isItem, let lane = space.carousel(target.id.section) else { return }
      motion.scrolls.travel(lane.carousel, to: .target(lane.resolvingNearest(in: target)))
    }
  }

  /// Records that a host's scroll view has started to scroll, or has come to rest.
  func setHostScrolling(_ isScrolling: Bool) {
    motion.wake()
    motion.scrolls.setHosted(isScrolling)
  }

  func setAllowsAnimation(_ allowsAnimation: Bool) {
    motion.setAllowsAnimation(allowsAnimation)
    finishMotionUnlessAllowed()
  }

  func finishMotionUnlessAllowed() {
    guard !motion.allowsAnimation else { return }
    transaction.settle()
    if swipe.isSliding { changeSwipe { _ in } }
    // A fling may end in a bounce, and that in a snap.
    for _ in 0..<4 where motion.scrolls.needsFrames { motion.scrolls.advance(by: 60) }
    guard animator.isActive else { return }
    animator.advance(by: .infinity)
    layOut()
  }

  func startScroll(in carousel: Int?, _ start: (ScrollLane) -> Void) {
    guard let lane = space.lane(carousel) else { return reportNoCarousel(carousel) }
    closeOpenRow()
    motion.wake()
    start(lane)
    if !motion.allowsAnimation { motion.reportScrollStart(to: events.delegate?.value) }
    finishMotionUnlessAllowed()
  }
}
