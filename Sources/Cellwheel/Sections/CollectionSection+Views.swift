// The spellings that name a type of view, which is put in a `CollectionViewCell`. Each comes twice:
// for a view whose model is the value given, and for one whose model is an optional of it.
extension CollectionSection {
  /// Creates a section whose items are the models of their views.
  @inlinable
  public init<Items: RandomAccessCollection<Item>, ID: Hashable, View>(
    id: some Hashable, items: Items, itemID: @escaping (Item) -> ID, view: View.Type,
    layout: any SectionLayout, configure: ((CollectionViewCell<View, Item>, Item) -> Void)? = nil
  ) {
    self.init(
      id: id, items: items, itemID: itemID, cell: CollectionViewCell<View, Item>.self,
      layout: layout, configure: configure)
  }

  /// Creates a section whose items are shown by views with an optional model.
  @inlinable
  public init<Items: RandomAccessCollection<Item>, ID: Hashable, View>(
    id: some Hashable, items: Items, itemID: @escaping (Item) -> ID, view: View.Type,
    layout: any SectionLayout, configure: ((CollectionViewCell<View, Item?>, Item) -> Void)? = nil
  ) {
    self.init(
      id: id, ids: MappedIDs(items, itemID: itemID), layout: layout,
      fallback: .showing(
        items, inOptional: CollectionViewCell<View, Item?>.self, configure: configure))
  }

  /// Creates a section of `Identifiable` items, which are shown by views with an optional model.
  @inlinable
  public init<Items: RandomAccessCollection<Item>, View>(
    id: some Hashable, items: Items, view: View.Type, layout: any SectionLayout,
    configure: ((CollectionViewCell<View, Item?>, Item) -> Void)? = nil
  ) where Item: Identifiable {
    self.init(
      id: id, ids: OwnIDs(items), layout: layout,
      fallback: .showing(
        items, inOptional: CollectionViewCell<View, Item?>.self, configure: configure))
  }

  /// Creates a section of `Identifiable` items without a view. Add some with the `cell` modifiers.
  @inlinable
  public init<Items: RandomAccessCollection<Item>>(
    id: some Hashable, items: Items, layout: any SectionLayout
  ) where Item: Identifiable {
    self.init(id: id, ids: OwnIDs(items), layout: layout, fallback: nil)
  }

  /// Shows in a type of view the items for which `model` returns a model.
  ///
  /// Types are tried in the order in which they were added, and before the initialiser's.
  ///
  /// - Parameters:
  ///   - view: The type of view.
  ///   - identifier: Keeps these cells apart from others of the same type.
  ///   - model: Returns an item's model, or nil if the item is not for this type. It may be called
  ///     more than once for a binding.
  ///   - configure: Called after the model is set, and for the cells on screen at each update.
  /// - Returns: The section with the type of view added.
  @inlinable @_disfavoredOverload
  public func cell<View, Model>(
    view: View.Type, for identifier: ReuseIdentifier? = nil, model: @escaping (Item) -> Model?,
    configure: ((CollectionViewCell<View, Model>, Item) -> Void)? = nil
  ) -> CollectionSection {
    adding(
      rule(
        CollectionViewCell<View, Model>.self, for: identifier, model: model, configure: configure))
  }

  /// Shows in a type of view with an optional model the items for which `model` is not nil.
  @inlinable
  public func cell<View, Model>(
    view: View.Type, for identifier: ReuseIdentifier? = nil, model: @escaping (Item) -> Model?,
    configure: ((CollectionViewCell<View, Model?>, Item) -> Void)? = nil
  ) -> CollectionSection {
    adding(
      rule(
        CollectionViewCell<View, Model?>.self, for: identifier,
        model: { model($0).map(Model?.some) }, configure: configure))
  }

  /// Shows in a type of view the items for which `condition` holds. Each is its view's model.
  @inlinable
  public func cell<View>(
    view: View.Type, for identifier: ReuseIdentifier? = nil,
    when condition: @escaping (Item) -> Bool,
    configure: ((CollectionViewCell<View, Item>, Item) -> Void)? = nil
  ) -> CollectionSection {
    adding(
      rule(
        CollectionViewCell<View, Item>.self, for: identifier,
        model: { condition($0) ? .some($0) : .none }, configure: configure))
  }

  /// Shows in a type of view with an optional model the items for which `condition` holds.
  @inlinable
  public func cell<View>(
    view: View.Type, for identifier: ReuseIdentifier? = nil,
    when condition: @escaping (Item) -> Bool,
    configure: ((CollectionViewCell<View, Item?>, Item) -> Void)? = nil
  ) -> CollectionSection {
    adding(
      rule(
        CollectionViewCell<View, Item?>.self, for: identifier,
        model: { condition($0) ? .some(.some($0)) : .none }, configure: configure))
  }

}
