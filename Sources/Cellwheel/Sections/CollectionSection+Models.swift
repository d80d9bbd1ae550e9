// The spellings for a view that shows a model made from the item.
extension CollectionSection {
  /// Creates a section whose views show what `model` makes of each item.
  @inlinable
  public init<Items: RandomAccessCollection<Item>, View: CellView & HasModel>(
    id: some Hashable, items: Items, view: View.Type, model: @escaping (Item) -> View.Model,
    layout: any SectionLayout
  ) where Item: Identifiable {
    self.init(
      id: id, ids: OwnIDs(items), layout: layout, fallback: .showing(items, in: view, as: model))
  }

  /// Creates such a section of items that are not `Identifiable`.
  @inlinable
  public init<Items: RandomAccessCollection<Item>, ID: Hashable, View: CellView & HasModel>(
    id: some Hashable, items: Items, itemID: @escaping (Item) -> ID, view: View.Type,
    model: @escaping (Item) -> View.Model, layout: any SectionLayout
  ) {
    self.init(
      id: id, ids: MappedIDs(items, itemID: itemID), layout: layout,
      fallback: .showing(items, in: view, as: model))
  }

  /// Creates such a section of a range of numbers, each of which is its own id.
  @inlinable @_disfavoredOverload
  public init<View: CellView & HasModel>(
    id: some Hashable, items: Range<Int>, view: View.Type, model: @escaping (Int) -> View.Model,
    layout: any SectionLayout
  ) where Item == Int {
    self.init(
      id: id, ids: RangeIDs(items), layout: layout, fallback: .showing(items, in: view, as: model))
  }
}
