/// Which items are selected, pressed and focused. It keeps their cells' states in step.
final class Selection {
  private(set) var selected: Set<ItemPosition> = []
  private(set) var pressed: ItemPosition?
  private(set) var focused: ItemPosition?
  /// Whether any item has a state, so that entering cells need to ask.
  private(set) var isActive: Bool = false
  private let window: CellWindow

  init(window: CellWindow) {
    self.window = window
  }

  func state(at position: ItemPosition) -> CellState {
    var state: CellState = selected.contains(position) ? .selected : []
    if position == pressed { state.insert(.highlighted) }
    if position == focused { state.insert(.focused) }
    return state
  }

  func setSelected(_ isSelected: Bool, at position: ItemPosition) {
    if isSelected { selected.insert(position) } else { selected.remove(position) }
    show(position)
  }

  func setPressed(_ position: ItemPosition?) {
    let old = pressed
    pressed = position
    show(old)
    show(position)
  }

  func setFocused(_ position: ItemPosition?) {
    let old = focused
    focused = position
    window.kept = position
    show(old)
    show(position)
  }

  /// Moves each state to where its item is after an update, or drops it with the item.
  func follow(_ map: PositionMap) {
    selected = Set(selected.compactMap(map.follow))
    pressed = pressed.flatMap(map.follow)
    focused = focused.flatMap(map.follow)
    window.kept = focused
    show(nil)
  }

  private func show(_ position: ItemPosition?) {
    isActive = !selected.isEmpty || pressed != nil || focused != nil
    if let position { window.cell(at: position)?.state = state(at: position) }
  }
}
