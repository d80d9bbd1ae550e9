/// Which items are selected, and what is being pressed.
final class Selection: UpdateFollower {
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

  var canSelectMany: Bool { isEnabled && allowsMultiple }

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
  ///
  /// - Parameter effect: Nil for a finger, which toggles in a multiple selection.
  func release(on id: ElementID?, effect: SelectionEffect?) {
    let wasPressed = pressed
    cancelPress()
    guard let id, id == wasPressed else { return }
    guard id.isItem else {
      return events.post(id.role == .header ? .tapHeader : .tapFooter, for: id)
    }
    let effect = effect ?? (allowsMultiple ? .toggle : .follow)
    guard effect == .toggle || effect == .follow else {
      return apply(effect, at: id.position, from: nil)
    }
    let isDeselected = effect == .toggle && selected.contains(id.position)
    if !isDeselected, effect == .follow || !allowsMultiple { postDeselections(except: id.position) }
    apply(effect, at: id.position, from: nil)
    events.post(isDeselected ? .deselect : .select, for: id)
  }

  /// Has an effect at an item, without an event for any item.
  ///
  /// - Parameter focus: Where a range starts if nothing has been tapped or followed.
  func apply(_ effect: SelectionEffect, at position: ItemPosition, from focus: ItemPosition?) {
    switch effect {
    case .keep: return
    case .extend:
      rangeStart = rangeStart ?? focus
      return extend(to: position)
    case .toggle: selected.contains(position) ? deselect(position) : select(position)
    default: set([position])
    }
    rangeStart = position
  }

  func cancelPress() {
    if let id = pressed.take(), id.isItem { events.post(.unhighlight, for: id) }
  }

  /// Selects the range from the item last tapped, in place of the last such range.
  func extend(to position: ItemPosition) {
    guard allowsMultiple, isEnabled, let start = rangeStart else { return select(position) }
    let base = beforeRange ?? selected.copy()
    change {
      if beforeRange != nil { selected.replace(with: base) }
      addAll(from: min(start, position), through: max(start, position))
    }
    beforeRange = base
  }

  /// Has the next range start at an item, and take the place of all that is selected but `base`.
  func startRange(at position: ItemPosition, after base: PositionSet) {
    (rangeStart, beforeRange) = (position, base)
  }

  // MARK: From code

  func select(_ position: ItemPosition) {
    guard canSelect(position) else { return }
    add(position)
    rangeStart = position
  }

  /// Selects these and no others. Without multiple selection, it takes the first that does not refuse.
  func set(_ positions: [ItemPosition]) {
    let (new, allowed) = (PositionSet(), positions.filter(canSelect))
    for position in (allowsMultiple ? allowed : Array(allowed.prefix(1))).sorted() {
      new.insert(position)
    }
    replace(with: new)
    rangeStart = allowed.first
  }

  func replace(with new: PositionSet) {
    beforeRange = nil
    if !selected.isEqual(to: new) { change { selected.replace(with: new) } }
  }

  func add(_ added: PositionSet, removing removed: PositionSet) {
    guard !added.isEmpty || !removed.isEmpty else { return }
    change {
      selected.subtract(removed)
      selected.formUnion(added)
    }
  }

  func selectAll() {
    guard allowsMultiple, isEnabled, space.stack.count > 0 else { return }
    let last = ItemPosition(section: space.stack.count - 1, item: .max - 1)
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
  func follow(_ map: PositionMap, from old: SectionStack) {
    let count = selected.count
    selected.follow(map)
    beforeRange?.follow(map)
    rangeStart = rangeStart.flatMap(map.follow)
    if selected.count != count { events.postSelectionChange() }
    if let id = pressed.flatMap(map.follow) { pressed = id } else { cancelPress() }
  }

  func canSelect(_ position: ItemPosition) -> Bool {
    isEnabled && events.allowsSelection(at: position)
  }

  private func postDeselections(except kept: ItemPosition) {
    var allowance = Limits.deselections
    for index in 0..<selected.runs.count {
      let run = selected.runs[index]
      guard events.isHeard(.deselect, inSection: run.section) else { continue }
      for item in run.items where ItemPosition(section: run.section, item: item) != kept {
        guard allowance > 0 else {
          return log.report(
            .limitExceeded,
            "More than \(Limits.deselections) items lose the selection. The rest get no onDeselect."
          )
        }
        allowance -= 1
        events.post(.deselect, for: .item(item, in: run.section))
      }
    }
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
    let added = PositionSet()
    defer { selected.formUnion(added) }
    for section in first.section...last.section {
      let count = space.section(at: section).itemCount
      let items =
        ((section == first.section ? first.item : 0)..<(section == last.section
        ? last.item + 1 : .max))
        .clamped(to: 0..<count)
      guard events.mayRefuseSelection(inSection: section) else {
        added.insert(items, in: section)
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
        added.insert(start..<item, in: section)
        start = item + 1
      }
      added.insert(start..<items.upperBound, in: section)
    }
  }
}
