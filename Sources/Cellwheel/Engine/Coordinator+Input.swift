// Touches and keys.
extension Coordinator {
  func changeSelection(_ body: (Selection) -> Void) {
    body(selection)
    live.refreshStates()
  }

  /// Starts a press at a point in content coordinates. One that stops a scroll does nothing else.
  func press(at point: LayoutPoint) {
    let (id, carousel) = (hitTester.element(at: point), space.carousel(at: point))
    press(on: catchLanes(through: carousel) ? nil : id)
  }

  func release(at point: LayoutPoint) {
    release(on: hitTester.element(at: point))
  }

  /// Presses and releases an item, as a key does.
  func tap(on position: ItemPosition) {
    _ = catchLanes(through: position.section)
    press(on: .item(position))
    release(on: .item(position))
  }

  /// Stops the axis and a carousel, and returns whether either was too fast to be tapped.
  private func catchLanes(through carousel: Int?) -> Bool {
    let isCarouselFast = carousel != nil && motion.scrolls.catchLane(carousel)
    return motion.scrolls.catchLane(nil) || isCarouselFast
  }

  /// Whatever is pressed becomes the reader's place.
  private func press(on id: ElementID?) {
    if let id, id.role != .footer {
      space.position.remember(id)
      if id.isItem { space.carousel(id.section)?.position.remember(id) }
    }
    changeSelection { $0.press(id) }
  }

  func release(on id: ElementID?) {
    changeSelection { $0.release(on: id) }
    motion.scrolls.releaseAll()
    finishMotionUnlessAllowed()
  }

  func setFocus(_ position: ItemPosition?, scrolls: Bool = true) {
    focus.set(position)
    live.refreshStates()
    guard let position, scrolls else { return layOut() }
    transaction.settle()
    scroll(to: ScrollTarget(id: .item(position), alignment: .nearest))
  }

  func moveFocus(_ direction: FocusDirection) {
    guard let next = focus.destination(toward: direction) else { return }
    setFocus(next)
    events.post(.focus, for: .item(next))
  }
}
