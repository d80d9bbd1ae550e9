extension CollectionEngine {
  /// The item that has the focus. Its cell stays out of the pool while it is off screen.
  public var focusedPosition: ItemPosition? { stage.selection.focused }

  /// Gives an item the focus and scrolls it into view, without the focus callback.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func focus(at position: ItemPosition) -> Bool {
    perform(on: position) { $0.runFocus(on: position) }
  }

  /// Moves the focus to the nearest item in a direction, if any, and scrolls it into view.
  ///
  /// If nothing has the focus, the first visible item gets it.
  public func moveFocus(_ direction: FocusDirection) {
    perform(.moveFocus(direction))
  }

  /// Takes the focus away.
  public func clearFocus() {
    perform(
      .other { engine in
        engine.stage.selection.setFocused(nil)
        engine.layOut(holding: engine.currentAnchor())
      })
  }

  func runFocusMove(_ direction: FocusDirection) {
    let next =
      if let focusedPosition {
        focusSearch.neighbour(
          of: focusedPosition, toward: space.viewport.inward(direction), in: space)
      } else {
        visiblePositions.first
      }
    guard let next else { return }
    runFocus(on: next)
    present()
    send(.focus, at: next)
  }

  private func runFocus(on position: ItemPosition) {
    stage.selection.setFocused(position)
    runScroll(to: ScrollTarget(position, alignment: .nearest))
  }
}
