/// A declared section, as the engine reads it.
final class DeclaredContent: SectionContent {
  private struct NoCellForItem: Error, CustomStringConvertible {
    let description: String =
      "None of the section's cell types takes the item. Add one with cell(_:for:model:configure:)."
  }

  let id: AnyHashable
  let events: ItemEvents
  let items: ErasedItems
  private let rules: [CellRule]
  private let fallback: CellRule?
  private let header: SupplementRule?
  private let footer: SupplementRule?
  /// By the raw value of the event, or empty.
  private let handlers: [ItemHandler?]
  private let isSelectable: ((Int) -> Bool)?
  private let onScroll: ((Double) -> Void)?

  init(_ definition: SectionDefinition) {
    id = definition.id
    events = definition.handlers.keys.reduce([]) { $0.union(ItemEvents($1)) }
    items = definition.items
    rules = definition.rules
    fallback = definition.fallback
    header = definition.header
    footer = definition.footer
    handlers = definition.handlers.isEmpty ? [] : ItemEvent.allCases.map { definition.handlers[$0] }
    isSelectable = definition.isSelectable
    onScroll = definition.onScroll
  }

  var readsLiveData: Bool { false }

  func itemCount(inSection section: Int) -> Int { items.count }

  func cell(for id: ElementID, from pool: ReusePool) throws -> ReusableCell {
    // Chaining, unlike binding, does not retain the rule.
    if rules.isEmpty, id.isItem, let cell = try fallback?.cell(for: id.index, from: pool) {
      return cell
    }
    return try chosenCell(for: id, from: pool)
  }

  @inline(never)
  private func chosenCell(for id: ElementID, from pool: ReusePool) throws -> ReusableCell {
    guard let rule = rule(id.role, id.index) else { throw NoCellForItem() }
    return try rule.cell(for: id.index, from: pool)
  }

  func rebind(_ cell: ReusableCell, to id: ElementID, from pool: ReusePool) throws -> ReusableCell {
    guard let rule = rule(id.role, id.index), type(of: cell) == rule.cellType else {
      return try chosenCell(for: id, from: pool)
    }
    rule.bind(cell, id.index)
    return cell
  }

  func change(
    of id: ElementID, from old: any SectionContent, oldIndex: Int, shownBy cell: ReusableCell?
  ) -> ItemChange {
    guard let old = old as? DeclaredContent, let rule = rule(id.role, id.index),
      let oldRule = old.rule(id.role, oldIndex), oldRule.sharesCells(with: rule)
    else { return .cell }
    guard isEqual(value(id.role, id.index), old.value(id.role, oldIndex)) == true else {
      return .model
    }
    guard rule.derivedModel != nil || oldRule.derivedModel != nil else { return .none }
    // A closure may make another model from the same item. One that cannot be compared counts as
    // the same.
    let item = value(id.role, id.index)
    let before = oldRule.derivedModel.flatMap { cell?.erasedDerivedModel ?? $0(oldIndex) }
    return isEqual(rule.derivedModel?(id.index) ?? item, before ?? item) == false ? .model : .none
  }

  func sectionID(at section: Int) -> AnyHashable { id }
  func id(ofItem item: Int) -> AnyHashable { items.ids.erasedID(at: item) }
  func item(withID id: AnyHashable, inSection section: Int) -> Int? { items.ids.firstIndex(of: id) }

  func allowsSelection(of item: Int) -> Bool { isSelectable?(item) ?? true }
  func handler(for event: ItemEvent) -> ItemHandler? {
    handlers.isEmpty ? nil : handlers[event.rawValue]
  }
  func didScroll(to offset: Double) { onScroll?(offset) }

  @inline(__always)
  private func rule(_ role: ElementID.Role, _ index: Int) -> CellRule? {
    switch role {
    case .header: header?.rule
    case .footer: footer?.rule
    case .item: rules.first { $0.takes(index) } ?? fallback
    }
  }

  private func value(_ role: ElementID.Role, _ index: Int) -> Any {
    switch role {
    case .header: header?.model ?? ()
    case .footer: footer?.model ?? ()
    case .item: items.value(index)
    }
  }
}
