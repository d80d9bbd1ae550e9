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
  /// It is apart, so that a section is small enough for an `any BaseSection` to hold by itself.
  final class Storage {
    let id: any Hashable
    let outline: SectionOutline
    let items: ItemList
    /// The cell for the items that no other rule takes.
    let fallback: CellRule?
    /// Nil until a modifier sets something in it, so that a plain section stays small.
    let modifiers: SectionModifiers?

    init(
      id: consuming any Hashable, outline: consuming SectionOutline, items: ItemList,
      fallback: CellRule?,
      modifiers: SectionModifiers?
    ) {
      self.id = id
      self.outline = outline
      self.items = items
      self.fallback = fallback
      self.modifiers = modifiers
    }

    func copy(outline: SectionOutline, modifiers: SectionModifiers?) -> Storage {
      Storage(id: id, outline: outline, items: items, fallback: fallback, modifiers: modifiers)
    }
  }

  private(set) var storage: Storage

  @usableFromInline
  init(id: any Hashable, layout: any SectionLayout, items: ItemList, fallback: CellRule?) {
    storage = Storage(
      id: id, outline: SectionOutline(itemCount: items.count, layout: layout), items: items,
      fallback: fallback, modifiers: nil)
  }

  @usableFromInline var items: ItemList { storage.items }

  var outline: SectionOutline {
    get { storage.outline }
    set { storage = storage.copy(outline: newValue, modifiers: storage.modifiers) }
  }

  @usableFromInline
  mutating func add(_ rule: CellRule) {
    modify { $0.rules.append(rule) }
  }

  mutating func modify(_ change: (inout SectionModifiers.Values) -> Void) {
    var values = storage.modifiers?.values ?? SectionModifiers.Values()
    change(&values)
    storage = storage.copy(outline: storage.outline, modifiers: SectionModifiers(values))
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
    var isFocusable: ((Int) -> Bool)?
    var searchText: ((Int) -> String)?
    var isMovable: ((Int) -> Bool)?
    var acceptsDrop: ((Int) -> Bool)?
    var snapping: Snapping?
    var onScroll: ((Double) -> Void)?

    /// Adds a handler, which is called after those that the event has already.
    mutating func addHandler(_ handler: ItemHandler, for event: ItemEvent) {
      if handlers.isEmpty { handlers = Array(repeating: nil, count: ItemEvent.allCases.count) }
      handlers[event.rawValue] = handlers[event.rawValue]?.followed(by: handler) ?? handler
      events.insert(ItemEvents(event))
    }

    mutating func removeHandlers(for event: ItemEvent) {
      if events.remove(ItemEvents(event)) != nil { handlers[event.rawValue] = nil }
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
