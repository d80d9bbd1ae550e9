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

  /// Returns whether an item may go to a place, given as for ``onMove``. While it is nil, every place
  /// in a reorderable section is allowed. It is asked often during a drag, about each item
  /// that is carried.
  public var allowsMove: ((_ from: ItemPosition, _ to: ItemPosition) -> Bool)? {
    get { moveCallbacks.allowsMove }
    set { moveCallbacks.allowsMove = newValue }
  }

  /// The item that is being dragged, where the app's data has it.
  public var liftedPosition: ItemPosition? { dragging.lifted }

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
    if accepts(point, of: "A drag") { perform(.step(dragging, point)) }
  }

  /// Drops what is carried, and calls ``onDrop`` on a target, or else ``onMoveItems`` or ``onMove``
  /// if the gap is a new place.
  public func endMove() {
    endMove { [unowned self] in answer($0) }
  }

  /// Puts back what is carried.
  public func cancelMove() {
    perform(.onScreen { [dragging] _ in dragging.cancel() })
  }

  /// Moves the focused item to the next allowed place in a direction, as a key does. It takes along
  /// what a drag would, and calls ``onMoveItems`` or ``onMove``.
  public func moveFocusedItem(_ direction: FocusDirection) {
    moveFocusedItem(direction, takesMany: onMoveItems != nil) { [unowned self] in answer($0) }
  }

  // MARK: For the engine alone, and for a group

  func beginMove(at point: LayoutPoint, as style: DragStyle) -> Bool {
    guard let shown = position(at: point),
      let position = latest(shown),
      requested.contents[position.section].isReorderable(section: position.section),
      requested.contents[position.section].canMove(at: position)
    else { return false }
    let isRefused =
      style.takesMany && selectionCount > Limits.trackedItems
      && selected.contains(shown)
    perform(.onScreen { [dragging] _ in dragging.begin(with: position, at: point, as: style) })
    return !isRefused
  }

  func endMove(answer: @escaping (Drop) -> Void) {
    releaseImmovableItems()
    ask(
      { [dragging, moveTimeout] in dragging.drop(waiting: moveTimeout) }, answer: answer,
      finish: { [dragging] _ in dragging.didAnswer() })
  }

  func releaseImmovableItems() {
    perform { [dragging] _ in dragging.releaseImmovableItems() }
  }

  func moveFocusedItem(
    _ direction: FocusDirection, takesMany: Bool, answer: @escaping (Drop) -> Void
  ) {
    ask(
      { [dragging] in dragging.moveFocusedItem(direction, takesMany: takesMany) }, answer: answer,
      finish: { if let position = $0.focus.position { $0.reveal(.item(position)) } })
  }

  /// Whether an item that an update takes to another section is the same item, because the update
  /// answers a drop.
  var isMovingItems: Bool { requested.isAnsweringMove || dragging.isWaiting }

  /// Whether the app has said what to do with a moved item.
  package var answersMoves: Bool { onMove != nil || onMoveItems != nil }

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
    get { dragging.rules.callbacks }
    set { dragging.rules.setCallbacks(newValue) }
  }
}
