/// Which items are selected, and what is being pressed.
final class Selection {
  /// The item, header or footer under the reader's finger.
  @exclusivity(unchecked) private(set) var pressed: ElementID?
  let selected: PositionSet = PositionSet()
  /// Where a range starts: the item that was tapped last.
  private var rangeStart: ItemPosition?
  /// What was selected before the last range was added, while another may take its place.
  private var beforeRange: PositionSet?
  private var isEnabled: Bool = true
  private var allowsMultiple: Bool = false
  private let space: ScrollSpace
  private let events: EventQueue
  private let log: DiagnosticLog

  init(space: ScrollSpace, events: EventQueue, log: DiagnosticLog) {
    self.space = space
    self.events = events
    self.log = log
  }

  /// Whether any item has a state, so that entering cells need to ask.
  var isActive: Bool { pressed != nil || !selected.isEmpty }

  var highlighted: ItemPosition? { pressed.flatMap { $0.isItem ? $0.position : nil } }

  func state(at position: ItemPosition) -> CellState {
    var state: CellState = selected.contains(position) ? .selected : []
    if .item(position) == pressed { state.insert(.highlighted) }
    return state
  }

  // MARK: Settings

  func setEnabled(_ isEnabled: Bool) {
    self.isEnabled = isEnabled
    guard !isEnabled else { return }
    cancelPress()
    deselectAll()
  }

  func setAllowsMultiple(_ allowsMultiple: Bool) {
    self.allowsMultiple = allowsMultiple
    if !allowsMultiple, let first = selected.first { add(first) }
  }

  // MARK: From the reader

  func press(_ id: ElementID?) {
    cancelPress()
    guard let id, !id.isItem || canSelect(id.position) else { return }
    pressed = id
    if id.isItem { events.post(.highlight, for: id) }
  }

  /// Ends the press. If it ends on the element where it began, that is a tap.
  func release(on id: ElementID?) {
    let wasPressed = pressed
    cancelPress()
    guard let id, id == wasPressed else { return }
    guard id.isItem else {
      return events.post(id.role == .header ? .tapHeader : .tapFooter, for: id)
    }
    rangeStart = id.position
    if allowsMultiple, selected.contains(id.position) {
      deselect(id.position)
      return events.post(.deselect, for: id)
    }
    if !allowsMultiple, let old = selected.first, old != id.position {
      events.post(.deselect, for: .item(old))
    }
    add(id.position)
    events.post(.select, for: id)
  }

  func cancelPress() {
    if let id = pressed.take(), id.isItem { events.post(.unhighlight, for: id) }
  }

  /// Selects the range from the item last tapped, in place of the last such range.
  func extend(to position: ItemPosition) {
    guard allowsMultiple, isEnabled, let start = rangeStart else { return select(position) }
    let base = beforeRange ?? selected.copy()
    change {
      selected.replace(with: base)
      addAll(from: min(start, position), through: max(start, position))
    }
    beforeRange = base
  }

  // MARK: From code

  func select(_ position: ItemPosition) {
    guard canSelect(position) else { return }
    add(position)
    rangeStart = position
  }

  func selectAll() {
    guard allowsMultiple, isEnabled, space.table.count > 0 else { return }
    let last = ItemPosition(section: space.table.count - 1, item: .max - 1)
    change { addAll(from: ItemPosition(section: 0, item: 0), through: last) }
  }

  func deselect(_ position: ItemPosition) {
    if selected.contains(position) { change { selected.remove(position) } }
  }

  func deselectAll() {
    if !selected.isEmpty { change { selected.removeAll() } }
  }

  /// Moves each state to where its item is after an update, or ends it with the item. Call it
  /// before the events follow the update.
  func follow(_ map: PositionMap) {
    let count = selected.count
    selected.follow(map)
    beforeRange?.follow(map)
    rangeStart = rangeStart.flatMap(map.follow)
    if selected.count != count { events.postSelectionChange() }
    if let id = pressed.flatMap(map.follow) { pressed = id } else { cancelPress() }
  }

  private func canSelect(_ position: ItemPosition) -> Bool {
    isEnabled && events.allowsSelection(at: position)
  }

  private func change(_ body: () -> Void) {
    body()
    beforeRange = nil
    events.postSelectionChange()
  }

  private func add(_ position: ItemPosition) {
    guard !selected.contains(position) || (!allowsMultiple && selected.count > 1) else {
      beforeRange = nil
      return
    }
    change {
      if !allowsMultiple { selected.removeAll() }
      selected.insert(position)
    }
  }

  /// - Complexity: O(sections), and O(items) in those where the app may refuse one.
  private func addAll(from first: ItemPosition, through last: ItemPosition) {
    for section in first.section...last.section {
      let count = space.table.sections[section].itemCount
      let items =
        ((section == first.section ? first.item : 0)..<(section == last.section
        ? last.item + 1 : .max))
        .clamped(to: 0..<count)
      guard events.mayRefuseSelection(inSection: section) else {
        selected.insert(items, in: section)
        continue
      }
      guard items.count <= Limits.trackedItems else {
        log.report(
          .limitExceeded,
          "More than \(Limits.trackedItems) items cannot each be asked about. None of them is selected.",
          section: section)
        continue
      }
      var start = items.lowerBound
      for item in items
      where !events.allowsSelection(at: ItemPosition(section: section, item: item)) {
        selected.insert(start..<item, in: section)
        start = item + 1
      }
      selected.insert(start..<items.upperBound, in: section)
    }
  }
}
