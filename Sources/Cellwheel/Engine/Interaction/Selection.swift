/// Which items are selected, and which one is being pressed.
final class Selection {
  @exclusivity(unchecked) private(set) var pressed: ItemPosition?
  let selected: PositionSet = PositionSet()
  private var isEnabled: Bool = true
  private var allowsMultiple: Bool = false
  private let events: EventQueue

  init(events: EventQueue) {
    self.events = events
  }

  /// Whether any item has a state, so that entering cells need to ask.
  var isActive: Bool { pressed != nil || !selected.isEmpty }

  func state(at position: ItemPosition) -> CellState {
    var state: CellState = selected.contains(position) ? .selected : []
    if position == pressed { state.insert(.highlighted) }
    return state
  }

  // MARK: Settings

  func setEnabled(_ isEnabled: Bool) {
    self.isEnabled = isEnabled
    guard !isEnabled else { return }
    cancelPress()
    selected.removeAll()
  }

  func setAllowsMultiple(_ allowsMultiple: Bool) {
    self.allowsMultiple = allowsMultiple
    guard !allowsMultiple, let first = selected.first else { return }
    selected.removeAll()
    selected.insert(first)
  }

  // MARK: From the reader

  func press(_ position: ItemPosition?) {
    cancelPress()
    guard let position, canSelect(position) else { return }
    pressed = position
    events.post(.highlight, for: .item(position))
  }

  /// Ends the press. If it ends on the item where it began, that is a tap.
  func release(on position: ItemPosition?) {
    let wasPressed = pressed
    cancelPress()
    guard let position, position == wasPressed else { return }
    if allowsMultiple, selected.contains(position) {
      selected.remove(position)
      return events.post(.deselect, for: .item(position))
    }
    if !allowsMultiple, let old = selected.first, old != position {
      events.post(.deselect, for: .item(old))
    }
    add(position)
    events.post(.select, for: .item(position))
  }

  func cancelPress() {
    if let position = pressed.take() { events.post(.unhighlight, for: .item(position)) }
  }

  // MARK: From code

  func select(_ position: ItemPosition) {
    if canSelect(position) { add(position) }
  }

  func deselect(_ position: ItemPosition) {
    selected.remove(position)
  }

  func deselectAll() {
    selected.removeAll()
  }

  /// Moves each state to where its item is after an update, or ends it with the item. Call it
  /// before the events follow the update.
  func follow(_ map: PositionMap) {
    selected.follow(map)
    if let position = pressed.flatMap(map.follow) { pressed = position } else { cancelPress() }
  }

  private func canSelect(_ position: ItemPosition) -> Bool {
    isEnabled && events.allowsSelection(at: position)
  }

  private func add(_ position: ItemPosition) {
    if !allowsMultiple { selected.removeAll() }
    selected.insert(position)
  }
}
