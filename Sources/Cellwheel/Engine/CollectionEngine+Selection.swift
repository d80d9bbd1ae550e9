extension CollectionEngine {
  /// Whether items can be pressed and selected. Turning it off clears the selection.
  public var allowsSelection: Bool {
    get { requested.allowsSelection }
    set {
      requested.allowsSelection = newValue
      guard !newValue else { return }
      cancelPress()
      deselectAll()
    }
  }

  /// Whether a tap toggles its item and leaves the others alone. Turning it off keeps only the
  /// first selected item.
  public var allowsMultipleSelection: Bool {
    get { requested.allowsMultipleSelection }
    set {
      requested.allowsMultipleSelection = newValue
      guard !newValue else { return }
      perform(.other { $0.deselect($0.selectedPositions.dropFirst(), notifying: false) })
    }
  }

  /// The selected items, ascending.
  public var selectedPositions: [ItemPosition] { stage.selection.selected.sorted() }

  /// The item that is being pressed.
  public var highlightedPosition: ItemPosition? { stage.selection.pressed }

  // MARK: From the reader

  /// Starts a press at a point in content coordinates, and highlights the item there.
  ///
  /// A scroll cancels the press.
  public func press(at point: LayoutPoint) {
    perform(at: point) { $0.runPress(on: $1) }
  }

  /// Ends a press. If the point is still on the pressed item, that counts as a tap on it.
  public func release(at point: LayoutPoint) {
    perform(at: point) { $0.runRelease(on: $1) }
  }

  /// Ends a press without selecting anything.
  public func cancelPress() {
    perform(.other { $0.endPress() })
  }

  /// Presses and releases at a point in content coordinates.
  public func tap(at point: LayoutPoint) {
    perform(at: point) { $0.runTap(on: $1) }
  }

  /// Presses and releases an item, as a key does to the focused one.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func tap(at position: ItemPosition) -> Bool {
    perform(on: position) { $0.runTap(on: position) }
  }

  // MARK: From code

  /// Selects an item without any callback, unless it refuses selection.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func select(at position: ItemPosition) -> Bool {
    perform(on: position) { engine in
      if engine.canSelect(position) { engine.select(position, notifying: false) }
    }
  }

  /// Deselects an item without any callback.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func deselect(at position: ItemPosition) -> Bool {
    perform(on: position) { $0.deselect([position], notifying: false) }
  }

  /// Deselects every item without any callback.
  public func deselectAll() {
    perform(.other { $0.deselect($0.selectedPositions, notifying: false) })
  }

  // MARK: Running

  func perform(on position: ItemPosition, _ body: @escaping (CollectionEngine) -> Void) -> Bool {
    guard require(position) else { return false }
    perform(.other(body))
    return true
  }

  func endPress() {
    guard let pressed = stage.selection.pressed else { return }
    stage.selection.setPressed(nil)
    send(.unhighlight, at: pressed)
  }

  /// Tells the item's section and the delegate.
  func send(_ event: ItemEvent, at position: ItemPosition) {
    space.stack.sections[position.section].content.handler(for: event)?.call(position.item)
    observer?.send(event, at: position)
  }

  private func perform(
    at point: LayoutPoint, _ body: @escaping (CollectionEngine, ItemPosition?) -> Void
  ) {
    if point.x.isNaN || point.y.isNaN {
      log.report(.invalidOffset, "A touch is at \(point). It hits nothing.")
    }
    perform(.other { body($0, $0.position(at: point)) })
  }

  private func runTap(on position: ItemPosition?) {
    runPress(on: position)
    runRelease(on: position)
  }

  private func runPress(on position: ItemPosition?) {
    endPress()
    guard let position, canSelect(position) else { return }
    stage.selection.setPressed(position)
    send(.highlight, at: position)
  }

  private func runRelease(on position: ItemPosition?) {
    let pressed = stage.selection.pressed
    endPress()
    guard let position, position == pressed else { return }
    if allowsMultipleSelection, stage.selection.selected.contains(position) {
      deselect([position], notifying: true)
    } else {
      select(position, notifying: true)
    }
  }

  private func canSelect(_ position: ItemPosition) -> Bool {
    allowsSelection
      && space.stack.sections[position.section].content.allowsSelection(of: position.item)
      && observer?.allowsSelection(at: position) ?? true
  }

  private func select(_ position: ItemPosition, notifying: Bool) {
    if !allowsMultipleSelection {
      deselect(selectedPositions.filter { $0 != position }, notifying: notifying)
    }
    stage.selection.setSelected(true, at: position)
    if notifying { send(.select, at: position) }
  }

  private func deselect(_ positions: some Sequence<ItemPosition>, notifying: Bool) {
    for position in positions {
      stage.selection.setSelected(false, at: position)
      if notifying { send(.deselect, at: position) }
    }
  }
}
