// Touches and keys.
extension Coordinator {
  func changeSelection(_ body: (Selection) -> Void) {
    body(selection)
    live.refreshStates()
  }

  /// Starts a press. Whatever is pressed becomes the reader's place.
  func press(on id: ElementID?) {
    motion.scrolls.catchAll()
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

  func cancelPress() {
    release(on: nil)
  }

  func tap(on id: ElementID?) {
    press(on: id)
    release(on: id)
  }

  /// Returns the topmost element at a point in content coordinates, after all changes so far.
  func element(touchedAt point: LayoutPoint) -> ElementID? {
    if transaction.needsAnchor { transaction.holdAnchor() }
    return hitTester.element(at: point)
  }

  func setFocus(_ position: ItemPosition?, scrolls: Bool = true) {
    focus.set(position)
    live.refreshStates()
    guard let position, scrolls else { return layOut(from: space.position) }
    scroll(to: ScrollTarget(id: .item(position), alignment: .nearest))
  }

  func moveFocus(_ direction: FocusDirection) {
    if transaction.needsAnchor { transaction.holdAnchor() }
    guard let next = focus.destination(toward: direction) else { return }
    setFocus(next)
    events.post(.focus, for: .item(next))
  }
}
