// Scrolls to an offset and to an element, along the axis or, with its index, in a carousel.
extension Coordinator {
  /// A scroll by the reader, the app or the host. It ends the lane's motion.
  @inline(__always)
  func scroll(_ scroll: Scroll, in carousel: Int?) {
    let hasMoved = move(scroll, in: carousel)
    let isHost = scroll.cause == .host
    if motion.isActive, hasMoved || !isHost { yield(carousel, toHost: isHost, hasMoved: hasMoved) }
    if isHost, !gate.isOpen { presenter.forgetViewport() }
  }

  /// Moves a lane and lays out, and returns whether the reader has gone anywhere.
  @discardableResult
  @inline(__always)
  func move(_ scroll: Scroll, in carousel: Int?) -> Bool {
    var hasMoved = false
    keepingPressIfStill { hasMoved = scroller.scroll(scroll, in: carousel, waits: !gate.isOpen) }
    if let carousel {
      layOut(scrolled: carousel)
    } else {
      transaction.didScroll()
      layOut()
    }
    return hasMoved
  }

  func echo(_ scroll: Scroll, of offset: Double) {
    if offset == space.offset, gate.isOpen { self.scroll(scroll, in: nil) }
  }

  func scroll(to target: ScrollTarget) {
    scroll(toElementIn: target.id.section) { scroller.scroll(to: target) }
    stopMotion(around: target.id.section)
  }

  func restore(_ reading: ReadingPosition, at position: ItemPosition) {
    scroll(toElementIn: position.section) { scroller.restore(reading, at: .item(position)) }
    stopMotion(around: position.section)
  }

  /// Brings one lane to the target that its motion has been approaching.
  func land(on target: ScrollTarget, in carousel: Int?) {
    guard let lane = carousel == nil ? space.axis : carousel.flatMap(space.touchCarousel) else {
      return
    }
    scroll(toElementIn: target.id.section) { scroller.aim(lane, at: target) }
  }

  func reportNoCarousel(_ section: Int?) {
    log.report(
      .invalidSetting, "The section is not a carousel, so it cannot scroll.", section: section)
  }

  @inline(never)
  private func yield(_ carousel: Int?, toHost isHost: Bool, hasMoved: Bool) {
    motion.scrolls.yield(carousel, toHost: isHost)
    if hasMoved { closeOpenRow() }
  }

  @inline(never)
  private func layOut(scrolled carousel: Int) {
    guard space.touchCarousel(carousel) != nil else { return reportNoCarousel(carousel) }
    // New cards may make the carousel taller, which is a change like any other for the axis.
    if space.section(at: carousel).traits.isSelfSizing { transaction.holdPlace() }
    pass.carouselDidScroll(carousel)
    band.contentDidChange()
    layOut(from: carousel)
  }

  private func scroll(toElementIn section: Int, aim: () -> Void) {
    keepingPressIfStill(through: aim)
    transaction.didScroll()
    if space.section(at: section).isCarousel {
      pass.carouselDidScroll(section)
      band.contentDidChange()
    }
    layOut()
  }

  private func stopMotion(around section: Int) {
    motion.scrolls.yield(nil)
    motion.scrolls.yield(section)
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
