extension CollectionEngine {
  /// Called once when an item is dropped in a new place. Remove it from your data at the first
  /// position, insert it at the second, and update the engine. If you don't, the item goes back.
  public var onMove: ((_ from: ItemPosition, _ to: ItemPosition) -> Void)? {
    get { coordinator.drag.rules.onMove }
    set { coordinator.drag.rules.setOnMove(newValue) }
  }

  /// Returns whether an item may go to a place, given as for ``onMove``. While it is nil, every place
  /// in a reorderable section is allowed. It is asked often during a drag.
  public var allowsMove: ((_ from: ItemPosition, _ to: ItemPosition) -> Bool)? {
    get { coordinator.drag.rules.allowsMove }
    set { coordinator.drag.rules.setAllowsMove(newValue) }
  }

  /// How near an edge a dragged item must be for the content to scroll. At the edge itself it scrolls
  /// twenty times this distance a second. The default is 60, and zero turns it off.
  public var autoscrollMargin: Double {
    get { requested.autoscrollMargin }
    set {
      let margin = log.checked(newValue, "autoscroll margin")
      requested.autoscrollMargin = margin
      perform { $0.drag.setMargin(margin) }
    }
  }

  /// The item that is being dragged, where the app's data has it.
  public var liftedPosition: ItemPosition? { coordinator.drag.source }

  /// Lifts the item at a point in content coordinates, if its section lets it move.
  ///
  /// - Returns: Whether an item was lifted. One in a carousel never is.
  @discardableResult
  public func beginMove(at point: LayoutPoint) -> Bool {
    guard let shown = position(at: point), !space.table.sections[shown.section].isCarousel,
      let position = coordinator.queued.latest(.item(shown))?.position,
      requested.contents[position.section].isReorderable(section: position.section),
      requested.contents[position.section].canMove(at: position)
    else { return false }
    perform(.onScreen { $0.beginMove(of: position, at: point) })
    return true
  }

  /// Moves the lifted item with the finger, to a point in content coordinates. Near an edge the
  /// content scrolls, as ``advance(by:)`` is called.
  ///
  /// - Complexity: O(cells in view), and no allocation, while the gap stays or moves among equal items.
  ///   Otherwise the section's layout is prepared a few times, as for an update.
  public func updateMove(to point: LayoutPoint) {
    if accepts(point, of: "A drag") { perform(.updateMove(point)) }
  }

  /// Drops the lifted item into the gap, and calls ``onMove`` if that is a new place.
  public func endMove() {
    askForMove(revealsFocus: false) { $0.drop() }
  }

  /// Puts the lifted item back.
  public func cancelMove() {
    perform(.onScreen { $0.cancelMove() })
  }

  /// Moves the focused item to the next allowed place in a direction, as a key does, by calling
  /// ``onMove``.
  public func moveFocusedItem(_ direction: FocusDirection) {
    askForMove(revealsFocus: true) { $0.moveFocusedItem(direction) }
  }

  private func askForMove(
    revealsFocus: Bool,
    _ findMove: @escaping (Coordinator) -> DropPreview.Move?
  ) {
    perform { [unowned self] coordinator in
      // The positions must be the app's, so this waits behind its updates.
      guard coordinator.queued.isEmpty, coordinator.gate.depth == 0 else {
        return askForMove(revealsFocus: revealsFocus, findMove)
      }
      guard let move = findMove(coordinator) else { return }
      requested.isAnsweringMove = true
      if coordinator.queued.isEmpty { onMove?(move.from, move.to) }
      requested.isAnsweringMove = false
      enqueue { $0.endMove(revealsFocus: revealsFocus) }
    }
  }
}
