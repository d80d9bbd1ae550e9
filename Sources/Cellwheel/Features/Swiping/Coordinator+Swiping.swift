// Swiping a row aside.
extension Coordinator {
  func beginSwipe(on position: ItemPosition) {
    endGestures()
    changeSwipe { $0.begin(on: position) }
  }

  func openSwipeActions(_ side: SwipeSide, at position: ItemPosition) {
    endGestures()
    reveal(.item(position))
    changeSwipe {
      $0.begin(on: position)
      $0.slide(to: side)
    }
  }

  /// Lets the row go. If that is a full swipe, a block is then open for the app's answer.
  func endSwipe(velocity: Double, waiting timeout: Double) -> (item: ItemPosition, side: SwipeSide)?
  {
    var full: (item: ItemPosition, side: SwipeSide)?
    changeSwipe { full = $0.end(velocity: velocity, waiting: timeout) }
    if full != nil { beginBlock(keeping: .automatic, animated: true) }
    return full
  }

  /// Closes the open row, unless the finger holds it, and returns whether there was one.
  @discardableResult
  func closeOpenRow() -> Bool {
    guard swipe.current != nil, !swipe.isHeld else { return false }
    changeSwipe { $0.close() }
    return true
  }

  func changeSwipe(_ body: (RowSwipe) -> Void) {
    body(swipe)
    if !motion.allowsAnimation { swipe.advance(by: .infinity) }
    motion.wake()
    swipeDidChange()
    layOut()
  }

  func swipeDidChange() {
    space.swipedRowsDidChange()
    live.markAllUnplaced()
    pass.forgetQuietOffsets()
  }
}
