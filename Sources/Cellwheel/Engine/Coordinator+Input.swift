// Touches and clicks.
extension Coordinator {
  func changeSelection(_ body: (Selection) -> Void) {
    body(selection)
    invalidate(.states)
  }

  /// Starts a press at a point in content coordinates. One that stops a fast scroll, or that a gesture
  /// uses up, does nothing else.
  func press(at point: LayoutPoint) {
    let id = hitTester.element(at: point)
    let wasFast = catchLanes(through: Lane(section: space.carousel(at: point)))
    press(on: features.yield(to: .press(id)) || wasFast ? nil : id)
  }

  func release(at point: LayoutPoint) {
    release(on: hitTester.element(at: point))
  }

  /// Ends a press as a click does, which also takes the focus.
  func click(at point: LayoutPoint, effect: SelectionEffect) {
    let id = hitTester.element(at: point)
    guard let id, id.isItem, !features.yield(to: .click) else { return release(on: id) }
    if effect == .extend, selection.pressed == id {
      selection.apply(.extend, at: id.position, from: focus.position)
    }
    release(on: id, effect: effect == .extend ? .keep : effect)
    setFocus(id.position, scrolls: false)
  }

  /// Presses and releases an item, as a key does.
  func tap(on position: ItemPosition, effect: SelectionEffect?) {
    _ = catchLanes(through: .carousel(position.section))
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

  /// Stops the axis and another lane, and returns whether either was too fast to be tapped.
  private func catchLanes(through lane: Lane) -> Bool {
    let isOtherFast = lane != .axis && scrolls.catchLane(lane)
    return scrolls.catchLane(.axis) || isOtherFast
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
    scrolls.releaseAll()
    finishMotionUnlessAllowed()
  }

  /// Ends whatever the finger was doing, before it begins something else.
  func endGestures() {
    features.yield(to: .gesture)
    _ = catchLanes(through: .axis)
    release(on: nil)
    motion.wake()
    // The next gesture starts from where cells show, and only a layout starts their animation.
    layOut()
  }
}
