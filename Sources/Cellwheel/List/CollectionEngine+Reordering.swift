extension CollectionEngine {
  /// Called once when an item is dropped in a new place. Remove it from your data at the first
  /// position, insert it at the second, and update the engine. If you don't, the item goes back.
  public var onMove: ((_ from: ItemPosition, _ to: ItemPosition) -> Void)? {
    get { moveCallbacks.onMove }
    set { moveCallbacks.onMove = newValue }
  }

  /// Called in place of ``onMove``, with the items ascending, and the index at which to insert them
  /// once they are all removed.
  ///
  /// While it is set, lifting a selected item lifts all of the selection that can move, and an open
  /// node of an ``Outline`` takes its rows along.
  public var onMoveItems: ((_ from: [ItemPosition], _ to: ItemPosition) -> Void)? {
    get { moveCallbacks.onMoveItems }
    set { moveCallbacks.onMoveItems = newValue }
  }

  /// Called when items are dropped onto one that accepts drops. While it is set, the middle half of
  /// such an item is a target.
  public var onDrop: ((_ from: [ItemPosition], _ onto: ItemPosition) -> Void)? {
    get { moveCallbacks.onDrop }
    set { moveCallbacks.onDrop = newValue }
  }

  /// How many seconds a dropped item waits in its gap for the update that moves it, as
  /// ``advance(by:)`` is called. The default is zero: the update must come from the callback.
  public var moveTimeout: Double {
    get { requested.moveTimeout }
    set {
      requested.moveTimeout = log.checked(newValue, "move timeout")
      sendReports()
    }
  }

  /// Returns whether an item may go to a place, given as for ``onMove``. While it is nil, every place
  /// in a reorderable section is allowed. It is asked often during a drag, about each item
  /// that is carried.
  public var allowsMove: ((_ from: ItemPosition, _ to: ItemPosition) -> Bool)? {
    get { moveCallbacks.allowsMove }
    set { moveCallbacks.allowsMove = newValue }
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
  public var liftedPosition: ItemPosition? { coordinator.drag.lifted }

  /// Lifts the item at a point in content coordinates, if its section lets it move.
  ///
  /// - Returns: Whether an item was lifted.
  @discardableResult
  public func beginMove(at point: LayoutPoint) -> Bool {
    beginMove(at: point, as: DragStyle(takesMany: onMoveItems != nil, hasTargets: onDrop != nil))
  }

  /// Moves the lifted item with the finger, to a point in content coordinates. Near an edge the
  /// content scrolls, as ``advance(by:)`` is called.
  ///
  /// - Complexity: O(cells in view), and no allocation, while the gap stays or moves among equal items.
  ///   Otherwise the section's layout is prepared a few times, as for an update.
  public func updateMove(to point: LayoutPoint) {
    if accepts(point, of: "A drag") { perform(.updateMove(point)) }
  }

  /// Drops what is carried, and calls ``onDrop`` on a target, or else ``onMoveItems`` or ``onMove``
  /// if the gap is a new place.
  public func endMove() {
    endMove { [unowned self] in answer($0) }
  }

  /// Puts back what is carried.
  public func cancelMove() {
    perform(.onScreen { $0.cancelMove() })
  }

  /// Moves the focused item to the next allowed place in a direction, as a key does. It takes along
  /// what a drag would, and calls ``onMoveItems`` or ``onMove``.
  public func moveFocusedItem(_ direction: FocusDirection) {
    moveFocusedItem(direction, takesMany: onMoveItems != nil) { [unowned self] in answer($0) }
  }

  // MARK: For the engine alone, and for a group

  func beginMove(at point: LayoutPoint, as style: DragStyle) -> Bool {
    guard let shown = position(at: point),
      let position = coordinator.queued.latest(.item(shown))?.position,
      requested.contents[position.section].isReorderable(section: position.section),
      requested.contents[position.section].canMove(at: position)
    else { return false }
    let isRefused =
      style.takesMany && selectionCount > Limits.trackedItems
      && coordinator.selection.selected.contains(shown)
    perform(.onScreen { $0.beginMove(of: position, at: point, as: style) })
    return !isRefused
  }

  func endMove(answer: @escaping (Drop) -> Void) {
    ask({ [moveTimeout] in $0.drop(waiting: moveTimeout) }, answer: answer)
  }

  func moveFocusedItem(
    _ direction: FocusDirection, takesMany: Bool, answer: @escaping (Drop) -> Void
  ) {
    ask(revealsFocus: true, { $0.moveFocusedItem(direction, takesMany: takesMany) }, answer: answer)
  }

  /// Asks the app for an edit, in the block that `find` has opened if it returns a question.
  func ask<Question>(
    revealsFocus: Bool = false, _ find: @escaping (Coordinator) -> Question?,
    answer: @escaping (Question) -> Void
  ) {
    perform { [unowned self] coordinator in
      // The positions must be the app's, so this waits behind its updates.
      guard coordinator.queued.isEmpty, coordinator.gate.depth == 0 else {
        return ask(revealsFocus: revealsFocus, find, answer: answer)
      }
      guard let question = find(coordinator) else { return }
      requested.isAnsweringMove = true
      if coordinator.queued.isEmpty { answer(question) }
      requested.isAnsweringMove = false
      enqueue { $0.endAnswer(revealsFocus: revealsFocus) }
    }
  }

  private func answer(_ drop: Drop) {
    if drop.isOnto {
      onDrop?(drop.from, drop.to)
    } else if let onMoveItems {
      onMoveItems(drop.from, drop.to)
    } else {
      onMove?(drop.from[0], drop.to)
    }
  }

  private var moveCallbacks: MoveRules.Callbacks {
    get { coordinator.drag.rules.callbacks }
    set { coordinator.drag.rules.setCallbacks(newValue) }
  }
}
