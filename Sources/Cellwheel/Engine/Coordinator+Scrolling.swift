// Scrolls to an offset and to an element, in any lane.
extension Coordinator {
  /// A scroll by the reader, the app or the host. It ends the lane's motion.
  @inline(__always)
  func scroll(_ scroll: Scroll, in lane: Lane) {
    let hasMoved = move(scroll, in: lane)
    let isHost = scroll.cause == .host
    if motion.isActive, hasMoved || !isHost { yield(lane, toHost: isHost, hasMoved: hasMoved) }
    if isHost, !gate.isOpen { presenter.forgetViewport() }
  }

  /// Moves a lane without ending its motion, and returns whether the reader has gone anywhere.
  @discardableResult
  @inline(__always)
  func move(_ scroll: Scroll, in lane: Lane) -> Bool {
    var hasMoved = false
    keepingPressIfStill { hasMoved = scroller.scroll(scroll, in: lane, waits: !gate.isOpen) }
    if let section = lane.section {
      didScrollAcross(section)
    } else {
      transaction.didScroll()
      invalidate(.viewport)
    }
    return hasMoved
  }

  func echo(_ scroll: Scroll, of offset: Double) {
    if offset == space.offset, gate.isOpen { self.scroll(scroll, in: .axis) }
  }

  func scroll(to target: ScrollTarget) {
    scroll(toElementIn: target.id.section) { scroller.scroll(to: target) }
    stopMotion(around: target.id.section)
  }

  func restore(_ reading: ReadingPosition, at position: ItemPosition) {
    scroll(toElementIn: position.section) { scroller.restore(reading, at: .item(position)) }
    stopMotion(around: position.section)
  }

  /// Lets scrolls in motion move their lanes. Each step is laid out at once, because where an edge or a
  /// goal turns out to lie decides what the motion does next.
  func connectScrollAnimator() {
    scrolls.driver = ScrollAnimator.Driver { [unowned self] scroll, lane in
      move(scroll, in: lane)
      layOut()
    } land: { [unowned self] target, id in
      guard let lane = space.touch(id) else { return }
      scroll(toElementIn: target.id.section) { scroller.aim(lane, at: target) }
      layOut()
    }
  }

  func reportMissing(_ lane: Lane) {
    log.report(
      .invalidSetting, "The section is not a carousel, so it cannot scroll.", section: lane.section)
  }

  @inline(never)
  private func yield(_ lane: Lane, toHost isHost: Bool, hasMoved: Bool) {
    scrolls.yield(lane, toHost: isHost)
    if hasMoved { features.yield(to: .scroll) }
  }

  @inline(never)
  private func didScrollAcross(_ section: Int) {
    let lane = Lane.carousel(section)
    guard space.touch(lane) != nil else { return reportMissing(lane) }
    // New cards may make the carousel taller, which is a change like any other for the axis.
    if space.section(at: section).traits.isSelfSizing { transaction.holdPlace() }
    invalidateItems(inSection: section)
    scrolledLane = lane
  }

  private func scroll(toElementIn section: Int, aim: () -> Void) {
    keepingPressIfStill(through: aim)
    transaction.didScroll()
    if space.section(at: section).isCarousel { invalidateItems(inSection: section) }
    invalidate(.viewport)
  }

  private func invalidateItems(inSection section: Int) {
    pass.invalidateItems(inSection: section)
    features.forEachGesture { $0.contentDidChange() }
  }

  private func stopMotion(around section: Int) {
    scrolls.yield(.axis)
    scrolls.yield(.carousel(section))
  }

  /// A scroll cancels a press only if it moves the pressed cell.
  @inline(__always)
  private func keepingPressIfStill(through scroll: () -> Void) {
    guard selection.pressed != nil, let before = pressedPoint else { return scroll() }
    scroll()
    guard let now = pressedPoint, now.distance(to: before) > .tolerance else { return }
    changeSelection { $0.cancelPress() }
  }

  /// Where the pressed element is on screen.
  private var pressedPoint: LayoutPoint? {
    selection.pressed.flatMap(space.frame).map { LayoutPoint(x: $0.x, y: $0.y - space.offset) }
  }
}
