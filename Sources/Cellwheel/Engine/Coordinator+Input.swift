// Touches and clicks.
extension Coordinator {
  func changeSelection(_ body: (Selection) -> Void) {
    body(selection)
    live.refreshStates()
  }

  /// Starts a press at a point in content coordinates. One that stops a scroll, or closes a swiped row, does nothing else.
  func press(at point: LayoutPoint) {
    let (id, carousel) = (hitTester.element(at: point), space.carousel(at: point))
    let (wasFast, isOnActions) = (catchLanes(through: carousel), id?.isAccessory == true)
    press(on: isOnActions || closeOpenRow() || wasFast ? nil : id)
  }

  func release(at point: LayoutPoint) {
    release(on: hitTester.element(at: point))
  }

  /// Ends a press as a click does, which also takes the focus.
  func click(at point: LayoutPoint, effect: SelectionEffect) {
    let id = hitTester.element(at: point)
    guard let id, id.isItem, !swipe.isActive else { return release(on: id) }
    if effect == .extend, selection.pressed == id {
      selection.apply(.extend, at: id.position, from: focus.position)
    }
    release(on: id, effect: effect == .extend ? .keep : effect)
    setFocus(id.position, scrolls: false)
  }

  /// Presses and releases an item, as a key does.
  func tap(on position: ItemPosition, effect: SelectionEffect?) {
    _ = catchLanes(through: position.section)
    press(on: .item(position))
    release(on: .item(position), effect: effect)
  }

  /// What Enter does: it opens an item, and taps it unless the section has its own use for that.
  func confirm(_ position: ItemPosition, effect: SelectionEffect?) {
    if !space.stack.listens(for: ItemEvents(.activate), in: position.section) {
      // A delegate may be about to open all that is selected.
      if events.delegate != nil, effect == .follow, selection.selected.contains(position) {
        events.post(.select, for: .item(position))
      } else {
        tap(on: position, effect: effect)
      }
    }
    events.post(.activate, for: .item(position))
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

  func release(on id: ElementID?, effect: SelectionEffect? = nil) {
    changeSelection { $0.release(on: id, effect: effect) }
    motion.scrolls.releaseAll()
    finishMotionUnlessAllowed()
  }

  /// Ends whatever the finger was doing, before it begins something else.
  func endGestures() {
    cancelMove()
    endBand()
    if swipe.current != nil { changeSwipe { $0.close() } }
    _ = catchLanes(through: nil)
    release(on: nil)
    motion.wake()
  }

  func beginBand(at point: LayoutPoint, adding: Bool) {
    endGestures()
    band.begin(at: point, adding: adding)
  }

  func endBand() {
    if let last = band.end() { setFocus(last, scrolls: false) }
    live.refreshStates()
  }

  func changeBand(_ body: (SelectionBand) -> Void) {
    body(band)
    live.refreshStates()
  }

  /// Selects what a context menu is for, and has the menu asked for. With nil it is for the focus.
  func requestMenu(at point: LayoutPoint?) {
    guard let point else {
      if let position = focus.position { reveal(.item(position)) }
      let frame = focus.position.flatMap { space.frame(of: .item($0)) } ?? space.clearRect
      return requestMenu(on: focus.position, at: space.outward(frame).point(at: .middle))
    }
    requestMenu(
      on: hitTester.element(at: point).flatMap { $0.isItem ? $0.position : nil }, at: point)
  }

  private func requestMenu(on position: ItemPosition?, at point: LayoutPoint) {
    release(on: nil)
    if let position {
      if !selection.selected.contains(position) { selection.set([position]) }
      setFocus(position, scrolls: false)
      live.refreshStates()
    }
    motion.wake()
    menu.request(on: position, at: point)
  }
}
