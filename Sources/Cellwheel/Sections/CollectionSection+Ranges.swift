// A range of numbers as the items. Each is its own id, so an update costs O(1) however many there are.
extension CollectionSection where Item == Int {
  /// Creates a section of numbers, which are their own ids and the models of their views.
  @inlinable @_disfavoredOverload
  public init<View>(
    id: some Hashable, items: Range<Int>, view: View.Type, layout: any SectionLayout,
    configure: ((CollectionViewCell<View, Int>, Int) -> Void)? = nil
  ) {
    self.init(
      id: id, ids: RangeIDs(items), layout: layout,
      fallback: .showing(items, in: CollectionViewCell<View, Int>.self, configure: configure))
  }

  /// Creates a section of numbers, which are shown by views with an optional model.
  @inlinable @_disfavoredOverload
  public init<View>(
    id: some Hashable, items: Range<Int>, view: View.Type, layout: any SectionLayout,
    configure: ((CollectionViewCell<View, Int?>, Int) -> Void)? = nil
  ) {
    self.init(
      id: id, ids: RangeIDs(items), layout: layout,
      fallback: .showing(
        items, inOptional: CollectionViewCell<View, Int?>.self, configure: configure))
  }

  /// Creates a section of numbers without a view. Add some with the `cell` modifiers.
  @inlinable @_disfavoredOverload
  public init(id: some Hashable, items: Range<Int>, layout: any SectionLayout) {
    self.init(id: id, ids: RangeIDs(items), layout: layout, fallback: nil)
  }

  /// Creates a section of numbers in a type of cell. With `\.self`, each is its own id.
  @inlinable
  public init<View>(
    id: some Hashable, items: Range<Int>, itemID: WritableKeyPath<Int, Int>,
    cell: CollectionViewCell<View, Int>.Type, layout: any SectionLayout,
    configure: ((CollectionViewCell<View, Int>, Int) -> Void)? = nil
  ) {
    self.init(
      id: id, items: items, itemID: itemID, layout: layout,
      fallback: .showing(items, in: cell, configure: configure))
  }

  /// Creates a section of numbers in a type of view. With `\.self`, each is its own id.
  @inlinable
  public init<View>(
    id: some Hashable, items: Range<Int>, itemID: WritableKeyPath<Int, Int>, view: View.Type,
    layout: any SectionLayout, configure: ((CollectionViewCell<View, Int>, Int) -> Void)? = nil
  ) {
    self.init(
      id: id, items: items, itemID: itemID, cell: CollectionViewCell<View, Int>.self,
      layout: layout, configure: configure)
  }

  /// Creates a section of numbers without a cell type. With `\.self`, each is its own id.
  @inlinable
  public init(
    id: some Hashable, items: Range<Int>, itemID: WritableKeyPath<Int, Int>,
    layout: any SectionLayout
  ) {
    self.init(id: id, items: items, itemID: itemID, layout: layout, fallback: nil)
  }

  /// A key path, unlike a closure, can be seen to be the identity.
  @inlinable @inline(__always)
  init(
    id: some Hashable, items: Range<Int>, itemID: WritableKeyPath<Int, Int>,
    layout: any SectionLayout, fallback: CellRule?
  ) {
    if itemID === \Int.self || itemID == \Int.self {
      self.init(id: id, ids: RangeIDs(items), layout: layout, fallback: fallback)
    } else {
      self.init(
        id: id, ids: MappedIDs(items) { $0[keyPath: itemID] }, layout: layout, fallback: fallback)
    }
  }
}
