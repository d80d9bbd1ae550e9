/// A description of one section: its items, their cells, its layout and its callbacks.
///
/// The items are not copied, so the collection must be a value. The section registers the cell
/// types that it needs. For a view without `init()`, register a factory with the engine's pool
/// first. Each modifier returns a changed copy.
public struct CollectionSection<Item>: BaseSection {
  @usableFromInline var storage: SectionDefinition
  /// Reads an item of `storage`. It captures nothing, so it takes no memory.
  @usableFromInline let read: (ItemList, Int) -> Item

  @inlinable var item: (Int) -> Item { { [read, items = storage.items] in read(items, $0) } }

  /// The section, with its types erased.
  public var definition: SectionDefinition { storage }

  /// Creates a section whose items are the models of their cells.
  ///
  /// - Parameters:
  ///   - id: What tells the section from the others, across updates.
  ///   - items: The items, in order.
  ///   - itemID: What tells an item from the others in the section, across updates.
  ///   - cell: The cell type.
  ///   - layout: How the items are arranged.
  ///   - configure: Called after the model is set, and for the cells on screen at each update.
  @inlinable
  public init<Items: RandomAccessCollection<Item>, ID: Hashable, View>(
    id: some Hashable, items: Items, itemID: @escaping (Item) -> ID,
    cell: CollectionViewCell<View, Item>.Type, layout: any SectionLayout,
    configure: ((CollectionViewCell<View, Item>, Item) -> Void)? = nil
  ) {
    self.init(
      id: id, ids: MappedIDs(items, itemID: itemID), layout: layout,
      fallback: .showing(items, in: cell, configure: configure))
  }

  /// Creates a section of `Identifiable` items, which are the models of their views.
  ///
  /// An update with the same array costs nothing for each item.
  ///
  /// - Parameters:
  ///   - id: What tells the section from the others, across updates.
  ///   - items: The items, in order.
  ///   - view: The type of view, which is put in a ``CollectionViewCell``.
  ///   - layout: How the items are arranged.
  ///   - configure: Called after the model is set, and for the cells on screen at each update.
  @inlinable
  public init<Items: RandomAccessCollection<Item>, View>(
    id: some Hashable, items: Items, view: View.Type, layout: any SectionLayout,
    configure: ((CollectionViewCell<View, Item>, Item) -> Void)? = nil
  ) where Item: Identifiable {
    self.init(
      id: id, ids: OwnIDs(items), layout: layout,
      fallback: .showing(
        items, in: CollectionViewCell<View, Item>.self, configure: configure))
  }

  /// Creates a section without a cell type. Add one or more with the `cell` modifiers.
  @inlinable
  public init<Items: RandomAccessCollection<Item>, ID: Hashable>(
    id: some Hashable, items: Items, itemID: @escaping (Item) -> ID, layout: any SectionLayout
  ) {
    self.init(
      id: id, ids: MappedIDs(items, itemID: itemID), layout: layout, fallback: nil)
  }

  @inlinable
  init<IDs: ItemIDs>(id: any Hashable, ids: IDs, layout: any SectionLayout, fallback: CellRule?)
  where IDs.Items.Element == Item {
    read = { TypedItemList<IDs>.ids(of: $0).items.element(at: $1) }
    storage = SectionDefinition(
      id: id, layout: layout, items: TypedItemList(ids), fallback: fallback)
  }

  @inlinable
  func adding(_ rule: CellRule) -> CollectionSection {
    var copy = self
    copy.storage.add(rule)
    return copy
  }

  /// Returns the rule that takes the items for which `model` returns a model.
  @inlinable
  func rule<View, Model>(
    _ type: CollectionViewCell<View, Model>.Type, for identifier: ReuseIdentifier?,
    model: @escaping (Item) -> Model?, configure: ((CollectionViewCell<View, Model>, Item) -> Void)?
  ) -> CellRule {
    CellRule.make(
      type, identifier: identifier, takes: { [item] in model(item($0)) != nil },
      derived: { [item] in model(item($0)) }, configure: CellRule.erasing(configure, item: item),
      bind: { [item] cell, index in
        let item = item(index)
        guard let model = model(item) else { return }
        cell.bind(derived: model)
        configure?(cell, item)
      })
  }

  /// Sets the margins around the items. The header and the footer lie outside them.
  public func insets(_ insets: LayoutInsets) -> CollectionSection {
    modified { $0.outline.options.insets = insets }
  }

  /// With false, the engine never holds this section still through a change. Use it for a spinner
  /// or a banner that the content around it should not follow.
  public func anchorable(_ isAnchorable: Bool) -> CollectionSection {
    modified { $0.outline.options.isAnchorable = isAnchorable }
  }

  /// Lets the reader drag the items for which `condition` holds, and drop any item among them.
  ///
  /// Answer the engine's ``CollectionEngine/onMove`` to make a move.
  public func reorderable(when condition: @escaping (Item) -> Bool = { _ in true })
    -> CollectionSection
  {
    modified { $0.modify { $0.isMovable = { [item] in condition(item($0)) } } }
  }

  /// Lets a drag drop what it carries onto the items for which `condition` holds.
  ///
  /// Answer the engine's ``CollectionEngine/onDrop``.
  public func acceptsDrop(when condition: @escaping (Item) -> Bool) -> CollectionSection {
    modified { $0.modify { $0.acceptsDrop = { [item] in condition(item($0)) } } }
  }

  /// Sets where flings in a carousel come to rest. For the content as a whole, set the engine's.
  public func snapping(_ snapping: Snapping?) -> CollectionSection {
    modified { $0.modify { $0.snapping = snapping } }
  }

  /// Adds a paginator to a carousel. For pages along the engine's axis, give it to the engine.
  public func paginator(_ paginator: Paginator) -> CollectionSection {
    modified { $0.outline.paginators.append(paginator) }
  }

  func modified(_ change: (inout SectionDefinition) -> Void) -> CollectionSection {
    var copy = self
    change(&copy.storage)
    return copy
  }
}
