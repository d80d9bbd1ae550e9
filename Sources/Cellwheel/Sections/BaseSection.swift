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
  let id: any Hashable
  var outline: SectionOutline
  @usableFromInline let items: ItemList
  /// The cell for the items that no other rule takes.
  let fallback: CellRule?
  /// Nil until a modifier sets something in it, so that a plain section stays small.
  private(set) var modifiers: SectionModifiers?

  @usableFromInline
  init(id: any Hashable, layout: any SectionLayout, items: ItemList, fallback: CellRule?) {
    self.id = id
    self.outline = SectionOutline(itemCount: items.count, layout: layout)
    self.items = items
    self.fallback = fallback
  }

  @usableFromInline
  mutating func add(_ rule: CellRule) {
    modify { $0.rules.append(rule) }
  }

  mutating func modify(_ change: (inout SectionModifiers.Values) -> Void) {
    var values = modifiers?.values ?? SectionModifiers.Values()
    change(&values)
    modifiers = SectionModifiers(values)
  }
}

/// The cells and callbacks that modifiers have added to a section.
final class SectionModifiers {
  struct Values {
    /// The first rule that takes an item gives its cell.
    var rules: [CellRule] = []
    /// The rules of everything but items.
    var supplements: [SupplementRule] = []
    /// By the raw value of the event, or empty.
    private(set) var handlers: [ItemHandler?] = []
    private(set) var events: ItemEvents = []
    var isSelectable: ((Int) -> Bool)?
    var isMovable: ((Int) -> Bool)?
    var snapping: Snapping?
    var onScroll: ((Double) -> Void)?

    mutating func setHandler(_ handler: ItemHandler, for event: ItemEvent) {
      if handlers.isEmpty { handlers = Array(repeating: nil, count: ItemEvent.allCases.count) }
      handlers[event.rawValue] = handler
      events.insert(ItemEvents(event))
    }

    mutating func set(_ supplement: SupplementRule) {
      supplements.removeAll { $0.role == supplement.role }
      supplements.append(supplement)
    }
  }

  let values: Values

  init(_ values: Values) {
    self.values = values
  }
}
