extension CollectionEngine {
  /// The item that is being swiped, or whose actions are open or opening.
  public var swipedPosition: ItemPosition? { swipe.current?.item }

  /// Takes hold of the item at a point in content coordinates, and closes any other.
  ///
  /// - Returns: Whether the item has swipe actions. One in a carousel never has.
  @discardableResult
  public func beginSwipe(at point: LayoutPoint) -> Bool {
    guard accepts(point, of: "A swipe"),
      let shown = coordinator.hitTester.element(at: point)?.owner, shown.isItem,
      !space.section(at: shown.section).isCarousel,
      let position = latest(shown.position)
    else { return false }
    return perform(withActions: SwipeSide.allCases, at: position) { $0.begin(on: position) }
  }

  /// Moves the held item on with the finger, by a distance across the axis: to the right if it is
  /// positive, or down in a horizontal engine. Towards a side without actions it does not move.
  ///
  /// - Complexity: O(cells in view), and no allocation.
  public func updateSwipe(by distance: Double) {
    guard let distance = across(distance) else { return }
    perform(.step(swipe, LayoutPoint(x: distance, y: 0)))
  }

  /// Lets the held item go, at a speed in points a second with the sign of ``updateSwipe(by:)``.
  ///
  /// It rests open beyond half of the actions' extent, or after a flick of 300 points a second that
  /// way. A flick back closes it. Beyond 0.6 of its width, and well beyond the actions, it is a full swipe
  /// if they allow one. The row then waits aside for its deletion, for ``moveTimeout``.
  public func endSwipe(velocity: Double = 0) {
    let velocity = across(velocity) ?? 0
    ask { [swipe, moveTimeout] in
      swipe.end(velocity: velocity, waiting: moveTimeout)
    } answer: { [unowned self] item, side in
      stack.send(side.fullSwipe, at: item)
      if let latest = latest(item) { delegate?.didFullSwipe(side, at: latest) }
    }
  }

  /// Reveals an item and slides its actions open, for a key or a screen reader.
  ///
  /// - Returns: Whether the item exists and has actions at that side.
  @discardableResult
  public func openSwipeActions(_ side: SwipeSide, at position: ItemPosition) -> Bool {
    require(position)
      && perform(withActions: [side], at: position) { $0.open(side, at: position) }
  }

  /// Slides the swiped item back.
  public func closeSwipe() {
    perform(.onScreen { [swipe] _ in swipe.close() })
  }

  // MARK: For the hosts and the test kit

  /// Whether any row is away from its place because of a swipe.
  package var showsSwipe: Bool { swipe.isActive }
  package var isSwipeHeld: Bool { swipe.isHeld }

  /// Returns whether a cell is that of a row that a swipe has moved, or of its actions.
  package func isSwiped(_ cell: ReusableCell) -> Bool {
    showsSwipe
      && (cell.role == .swipeActions || position(of: cell).flatMap(space.shiftedItem) != nil)
  }

  /// Opens the focused item's actions as a swipe in a direction would, or closes those that it would
  /// cover. Returns whether it has done either.
  package func swipeFocusedItem(_ direction: FocusDirection) -> Bool {
    let step = space.viewport.inward(direction).x
    guard let position = focusedPosition, step != 0 else { return false }
    let side: SwipeSide = step > 0 ? .leading : .trailing
    guard let open = swipe.current?.openSide, open != side, position == swipedPosition else {
      return openSwipeActions(side, at: position)
    }
    closeSwipe()
    return true
  }

  private func perform(
    withActions sides: [SwipeSide], at position: ItemPosition,
    _ body: @escaping (RowSwipe) -> Void
  ) -> Bool {
    var hasActions = false
    holdingCalls {
      let (content, updates) = (requested.contents[position.section], coordinator.queued.count)
      hasActions = sides.contains { content.swipeActions($0, at: position) != nil }
      // The app's closure may have changed its data.
      if hasActions, updates == coordinator.queued.count {
        perform(.onScreen { [swipe] _ in body(swipe) })
      }
    }
    return hasActions
  }

  /// Turns an amount on screen into one towards the trailing side, and reports NaN.
  private func across(_ amount: Double) -> Double? {
    guard !amount.isNaN else {
      refuse(.invalidOffset, "A swipe was given NaN. It is ignored.")
      return nil
    }
    let isMirrored = requested.viewport.isMirrored && axis == .vertical
    return (isMirrored ? -amount : amount).clamped(from: -Limits.length, to: Limits.length)
  }
}
