/// A section of any item type, as ``CollectionEngine/set(sections:append:axis:)`` takes it.
///
/// To make a section type of your own, build a ``CollectionSection`` and return its definition.
public protocol BaseSection {
  /// The section, with its types erased.
  var definition: SectionDefinition { get }
}

/// A section with its types erased. Its closures take item indexes, and are formed in inlinable
/// code, so that they are compiled for the user's types and allocate nothing.
public struct SectionDefinition {
  let id: AnyHashable
  var outline: SectionOutline
  let items: ErasedItems
  /// The first rule that takes an item gives its cell, and the fallback takes the rest.
  var rules: [CellRule] = []
  var fallback: CellRule?
  var header: SupplementRule?
  var footer: SupplementRule?
  var handlers: [ItemEvent: ItemHandler] = [:]
  var isSelectable: ((Int) -> Bool)?
  var onScroll: ((Double) -> Void)?

  @usableFromInline
  init(id: AnyHashable, layout: any SectionLayout, items: ErasedItems, fallback: CellRule?) {
    self.id = id
    self.outline = SectionOutline(itemCount: items.count, layout: layout)
    self.items = items
    self.fallback = fallback
  }

  @usableFromInline
  mutating func add(_ rule: CellRule) {
    rules.append(rule)
  }
}
