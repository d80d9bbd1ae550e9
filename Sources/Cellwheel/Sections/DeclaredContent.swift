/// A declared section, as the engine reads it.
final class DeclaredContent: SectionContent {
  private struct NoCellForItem: Error, CustomStringConvertible {
    let description: String =
      "None of the section's cell types takes the item. Add one with cell(_:for:model:configure:)."
  }

  let id: AnyHashable
  let outline: SectionOutline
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
    outline = definition.outline
    items = definition.items
    rules = definition.rules
    fallback = definition.fallback
    header = definition.header
    footer = definition.footer
    handlers = definition.handlers.isEmpty ? [] : ItemEvent.allCases.map { definition.handlers[$0] }
    isSelectable = definition.isSelectable
    onScroll = definition.onScroll
  }

  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    // Chaining, unlike binding, does not retain the rule.
    if rules.isEmpty, position.isItem, let cell = try fallback?.cell(for: position.item, from: pool)
    {
      return cell
    }
    return try chosenCell(for: position.item, from: pool)
  }

  @inline(never)
  private func chosenCell(for item: Int, from pool: ReusePool) throws -> ReusableCell {
    guard let rule = rule(for: item) else { throw NoCellForItem() }
    return try rule.cell(for: item, from: pool)
  }

  func rebind(_ cell: ReusableCell, to item: Int) {
    guard let rule = rule(for: item), type(of: cell) == rule.cellType else { return }
    rule.bind(cell, item)
  }

  func change(of item: Int, from old: any SectionContent, oldItem: Int) -> ItemChange {
    guard let old = old as? DeclaredContent, let rule = rule(for: item),
      old.rule(for: oldItem)?.sharesCells(with: rule) == true
    else { return .cell }
    return isKnownEqual(value(of: item), old.value(of: oldItem)) ? .none : .model
  }

  func sectionID(at index: Int) -> AnyHashable { id }
  func id(ofItem item: Int) -> AnyHashable { items.ids.erasedID(at: item) }
  func item(withID id: AnyHashable) -> Int? { items.ids.firstIndex(of: id) }

  func allowsSelection(of item: Int) -> Bool { isSelectable?(item) ?? true }
  func handler(for event: ItemEvent) -> ItemHandler? {
    handlers.isEmpty ? nil : handlers[event.rawValue]
  }
  func didScroll(to offset: Double) { onScroll?(offset) }

  @inline(__always)
  private func rule(for item: Int) -> CellRule? {
    switch item {
    case ItemPosition.headerItem: header?.rule
    case ItemPosition.footerItem: footer?.rule
    default: rules.first { $0.takes(item) } ?? fallback
    }
  }

  private func value(of item: Int) -> Any {
    switch item {
    case ItemPosition.headerItem: header?.model ?? ()
    case ItemPosition.footerItem: footer?.model ?? ()
    default: items.value(item)
    }
  }
}
