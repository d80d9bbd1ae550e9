/// A declared section, as the engine reads it.
final class DeclaredContent: SectionContent {
  private struct NoCellForItem: Error, CustomStringConvertible {
    let description: String =
      "None of the section's cell types takes the item. Add one with cell(view:for:model:configure:)."
  }

  /// Making an `AnyHashable` is slow, and a first load needs none.
  private let givenID: any Hashable
  let items: ItemList
  private let fallback: CellRule?
  private let modifiers: SectionModifiers?
  /// The rule for every item, if there is only one.
  private let onlyRule: CellRule?

  init(_ definition: SectionDefinition.Storage) {
    givenID = definition.id
    items = definition.items
    fallback = definition.fallback
    modifiers = definition.modifiers
    onlyRule = definition.modifiers?.values.rules.isEmpty == false ? nil : definition.fallback
  }

  var id: AnyHashable { AnyHashable(givenID) }

  var hasView: Bool { fallback != nil || modifiers?.values.rules.isEmpty == false }
  var readsLiveData: Bool { false }

  func itemCount(inSection section: Int) -> Int { items.count }

  func cell(for id: ElementID, from pool: ReusePool) throws -> ReusableCell {
    // Chaining, unlike binding, does not retain the rule.
    if id.isItem, let cell = try onlyRule?.cell(for: id.index, from: pool) { return cell }
    return try chosenCell(for: id, from: pool)
  }

  @inline(never)
  private func chosenCell(for id: ElementID, from pool: ReusePool) throws -> ReusableCell {
    guard let rule = rule(id.role, id.index) else {
      throw hasView ? NoCellForItem() : ReportedError()
    }
    return try rule.cell(for: id.index, from: pool)
  }

  func rebind(_ cell: ReusableCell, to id: ElementID, from pool: ReusePool) throws -> ReusableCell {
    guard let rule = rule(id.role, id.index), type(of: cell) == rule.cellType else {
      return try chosenCell(for: id, from: pool)
    }
    rule.bind(cell, id.index)
    return cell
  }

  func configure(_ cell: ReusableCell, as id: ElementID) {
    if let rule = rule(id.role, id.index), type(of: cell) == rule.cellType {
      rule.configure?(cell, id.index)
    }
  }

  func change(
    of id: ElementID, from old: any SectionContent, oldIndex: Int, shownBy cell: ReusableCell?
  ) -> ItemChange {
    guard let old = old as? DeclaredContent, let rule = rule(id.role, id.index),
      let oldRule = old.rule(id.role, oldIndex), oldRule.sharesCells(with: rule)
    else { return .cell }
    let isSame =
      id.owner.isItem
      ? items.isEqual(at: id.index, to: old.items, at: oldIndex)
      : isEqual(value(id.role, id.index), old.value(id.role, oldIndex))
    guard isSame == true else { return .model }
    let unchanged: ItemChange = cell != nil && rule.configure != nil ? .configuration : .none
    guard rule.derivedModel != nil || oldRule.derivedModel != nil else { return unchanged }
    // A closure may make another model from the same item. One that cannot be compared counts as
    // the same.
    let item = value(id.role, id.index)
    let before = oldRule.derivedModel.flatMap { cell?.erasedDerivedModel ?? $0(oldIndex) }
    return isEqual(rule.derivedModel?(id.index) ?? item, before ?? item) == false
      ? .model : unchanged
  }

  func sectionID(at section: Int) -> AnyHashable { id }
  func id(ofItem item: Int) -> AnyHashable { items.id(at: item) }
  func item(withID id: AnyHashable, inSection section: Int) -> Int? { items.firstIndex(of: id) }

  var outline: OutlineShape? { items.outlineShape() }
  func node(at item: Int) -> OutlineShape.Node? { items.node(at: item) }
  var isSearchable: Bool { modifiers?.values.searchText != nil }
  func searchText(at position: ItemPosition) -> String? {
    modifiers?.values.searchText?(position.item)
  }

  func snapping(inSection section: Int) -> Snapping? { modifiers?.values.snapping }
  func isReorderable(section: Int) -> Bool { modifiers?.values.isMovable != nil }
  func canMove(at position: ItemPosition) -> Bool {
    modifiers?.values.isMovable?(position.item) ?? false
  }

  func acceptsDrop(at position: ItemPosition) -> Bool {
    modifiers?.values.acceptsDrop?(position.item) ?? false
  }

  func swipeActions(_ side: SwipeSide, at position: ItemPosition) -> SwipeActionsLayout? {
    rule(side.role, position.item) == nil
      ? nil : supplement(side.role)?.model as? SwipeActionsLayout
  }

  var events: ItemEvents { modifiers?.values.events ?? [] }
  var mayRefuseSelection: Bool { modifiers?.values.isSelectable != nil }
  func allowsSelection(of item: Int) -> Bool { modifiers?.values.isSelectable?(item) ?? true }
  func allowsFocus(on item: Int) -> Bool { modifiers?.values.isFocusable?(item) ?? true }
  func didScroll(to offset: Double) { modifiers?.values.onScroll?(offset) }

  func send(_ event: ItemEvent, item: Int) {
    guard events.contains(ItemEvents(event)),
      let handler = modifiers?.values.handlers[event.rawValue]
    else { return }
    withBorrowed(consume handler) { $0.call(item) }
  }

  func preparedCall(_ event: ItemEvent, item: Int) -> (() -> Void)? {
    guard events.contains(ItemEvents(event)) else { return nil }
    return modifiers?.values.handlers[event.rawValue]?.prepareCall(item)
  }

  private func rule(_ role: ElementID.Role, _ index: Int) -> CellRule? {
    guard role == .item else {
      return supplement(role).flatMap { $0.rule.takes(index) ? $0.rule : nil }
    }
    return modifiers?.values.rules.first { $0.takes(index) } ?? fallback
  }

  private func value(_ role: ElementID.Role, _ index: Int) -> Any {
    role == .item ? items.value(at: index) : supplement(role)?.model ?? ()
  }

  private func supplement(_ role: ElementID.Role) -> SupplementRule? {
    modifiers?.values.supplements.first { $0.role == role }
  }
}
