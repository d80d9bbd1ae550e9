extension CollectionEngine {
  /// Whether items can be pressed and selected. Turning it off clears the selection.
  public var allowsSelection: Bool {
    get { requested.allowsSelection }
    set {
      requested.allowsSelection = newValue
      perform { $0.changeSelection { $0.setEnabled(newValue) } }
    }
  }

  /// Whether a tap toggles its item and leaves the others alone. Turning it off keeps only the
  /// first selected item.
  public var allowsMultipleSelection: Bool {
    get { requested.allowsMultipleSelection }
    set {
      requested.allowsMultipleSelection = newValue
      perform { $0.changeSelection { $0.setAllowsMultiple(newValue) } }
    }
  }

  /// Called once after any call that has changed which items are selected.
  public var onSelectionChange: (() -> Void)? {
    get { coordinator.events.onSelectionChange }
    set { coordinator.events.setOnSelectionChange(newValue) }
  }

  /// The number of selected items.
  ///
  /// - Complexity: O(ranges).
  public var selectionCount: Int { selected.count }

  /// Returns the selected items of a section, as ascending ranges of indexes.
  ///
  /// - Complexity: O(ranges).
  public func selectedRanges(inSection section: Int) -> [Range<Int>] {
    selected.ranges(inSection: section)
  }

  /// The selected items, ascending, up to 20 million of them.
  ///
  /// - Complexity: O(selected items). For very many, use ``selectedRanges(inSection:)``.
  public var selectedPositions: [ItemPosition] { selected.positions }

  /// The item that is being pressed.
  public var highlightedPosition: ItemPosition? { coordinator.selection.highlighted }

  // MARK: From the reader

  /// Starts a press at a point in content coordinates, and highlights the item there.
  ///
  /// A scroll that moves the item cancels the press. A press stops a fling or an animated scroll under
  /// it, and does nothing else if that was faster than 20 points a second.
  public func press(at point: LayoutPoint) {
    perform(at: point) { $0.press(at: point) }
  }

  /// Ends a press. If the point is still on the pressed item, that counts as a tap on it.
  ///
  /// With `selection` it is a click of a mouse button: the item takes the focus without a scroll, and
  /// the effect says what is selected.
  public func release(at point: LayoutPoint, selection: SelectionEffect? = nil) {
    perform(at: point) {
      if let selection { $0.click(at: point, effect: selection) } else { $0.release(at: point) }
    }
  }

  /// Ends a press without selecting anything.
  public func cancelPress() {
    perform { $0.release(on: nil) }
  }

  /// Presses and releases at a point in content coordinates.
  public func tap(at point: LayoutPoint) {
    perform(at: point) {
      $0.press(at: point)
      $0.release(at: point)
    }
  }

  /// Presses and releases an item, as a key does to the focused one. With `selection` it is a click.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func tap(at position: ItemPosition, selection: SelectionEffect? = nil) -> Bool {
    perform(on: position) { $0.tap(on: position, effect: selection) }
  }

  /// Opens an item, as a double click or Enter does, by calling `onActivate`. The selection stays.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func activate(at position: ItemPosition) -> Bool {
    perform(on: position) { $0.events.post(.activate, for: .item(position)) }
  }

  /// Selects the range from the item last tapped to this one, in place of the previous such range,
  /// as a click with Shift does. Items that refuse are left out, and no `onSelect` is called.
  ///
  /// Without multiple selection or an earlier tap, it selects the one item.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func extendSelection(to position: ItemPosition) -> Bool {
    perform(on: position) { $0.changeSelection { $0.extend(to: position) } }
  }

  // MARK: From code

  /// Selects every item that does not refuse, if ``allowsMultipleSelection`` is set.
  ///
  /// - Complexity: O(sections). Each item is asked about if there is a delegate, or if its section
  ///   has `selectable(when:)`.
  public func selectAll() {
    perform { $0.changeSelection { $0.selectAll() } }
  }

  /// Selects an item without an `onSelect` or `onDeselect`, unless it refuses selection.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func select(at position: ItemPosition) -> Bool {
    perform(on: position) { $0.changeSelection { $0.select(position) } }
  }

  /// Selects these items and no others, as one change, without an `onSelect` or `onDeselect`.
  ///
  /// Those that refuse are left out, and so are those that don't exist, with a diagnostic. Without
  /// multiple selection, only the first is taken.
  ///
  /// - Complexity: O(*n* log *n*) in the positions.
  public func setSelection(_ positions: some Sequence<ItemPosition>) {
    holdingCalls {
      let known = positions.filter(require)
      perform { $0.changeSelection { $0.set(known) } }
    }
  }

  /// Deselects an item without an `onSelect` or `onDeselect`.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func deselect(at position: ItemPosition) -> Bool {
    perform(on: position) { $0.changeSelection { $0.deselect(position) } }
  }

  /// Deselects every item without an `onSelect` or `onDeselect`.
  public func deselectAll() {
    perform { $0.changeSelection { $0.deselectAll() } }
  }

  // MARK: Checking

  func perform(on position: ItemPosition, _ body: @escaping (Coordinator) -> Void) -> Bool {
    guard require(position) else { return false }
    perform(body)
    return true
  }

  func perform(at point: LayoutPoint, _ body: @escaping (Coordinator) -> Void) {
    if point.x.isNaN || point.y.isNaN {
      log.report(.invalidOffset, "A touch is at \(point). It hits nothing.")
    }
    perform(.onScreen(body))
  }
}
