/// The ids and values of a section's items, behind no generic type.
@usableFromInline
class ItemList {
  /// What must be compiled for the user's types to be quick. Each closure takes the list, so none
  /// captures anything and none takes memory.
  @usableFromInline
  struct Operations {
    let id: (ItemList, Int) -> AnyHashable
    let firstIndex: (ItemList, AnyHashable) -> Int?
    /// Returns an array of the ids.
    let allIDs: (ItemList) -> Any
    let knownMap: (_ new: ItemList, _ old: ItemList) -> IndexMap?
    let pair: (_ new: ItemList, _ old: ItemList) -> Pairing?

    @usableFromInline
    init(
      id: @escaping (ItemList, Int) -> AnyHashable,
      firstIndex: @escaping (ItemList, AnyHashable) -> Int?, allIDs: @escaping (ItemList) -> Any,
      knownMap: @escaping (ItemList, ItemList) -> IndexMap?,
      pair: @escaping (ItemList, ItemList) -> Pairing?
    ) {
      self.knownMap = knownMap
      (self.id, self.firstIndex, self.allIDs, self.pair) = (id, firstIndex, allIDs, pair)
    }
  }

  @usableFromInline final let count: Int
  private final let operations: Operations

  @usableFromInline
  init(count: Int, operations: Operations) {
    self.count = count
    self.operations = operations
  }

  @usableFromInline
  func value(at index: Int) -> Any { () }

  /// Returns whether an item is known to be as it was in another list, or nil if it is not `Equatable`.
  @usableFromInline
  func isEqual(at index: Int, to other: ItemList, at otherIndex: Int) -> Bool? {
    Cellwheel.isEqual(value(at: index), other.value(at: otherIndex))
  }

  /// Reports what the items know to be wrong with them, and returns whether they are of such a type.
  func reportFaults(inSection section: Int, to log: DiagnosticLog) -> Bool { false }

  /// Returns how the items nest, if they are the rows of an outline.
  func outlineShape() -> OutlineShape? { nil }
  func node(at index: Int) -> OutlineShape.Node? { nil }

  var isUncountable: Bool { false }

  final func id(at index: Int) -> AnyHashable { operations.id(self, index) }

  /// - Complexity: O(*n*), up to the limit on items that are matched by id.
  final func firstIndex(of id: AnyHashable) -> Int? { operations.firstIndex(self, id) }

  /// Returns what became of an older list's items, if that is known without reading any id.
  final func knownMap(from old: ItemList) -> IndexMap? {
    type(of: old) == type(of: self) ? operations.knownMap(self, old) : nil
  }

  /// Pairs the ids of an older list with these, or returns nil if they are of another type.
  final func pair(with old: ItemList) -> Pairing? { operations.pair(self, old) }

  @usableFromInline final var allIDs: Any { operations.allIDs(self) }
  @usableFromInline final var searchedCount: Int { min(count, Limits.trackedItems) }
}

@usableFromInline
final class TypedItemList<IDs: ItemIDs>: ItemList {
  @usableFromInline let ids: IDs
  /// Reads an item, in code that is compiled for the user's types.
  @usableFromInline let item: (ItemList, Int) -> IDs.Items.Element

  @inlinable
  init(_ ids: IDs) {
    self.ids = ids
    item = { TypedItemList.ids(of: $0).items.element(at: $1) }
    let operations = Operations(
      id: { AnyHashable(TypedItemList.ids(of: $0)[$1]) },
      firstIndex: { list, id in
        (id as? IDs.Element).flatMap {
          TypedItemList.ids(of: list).index(of: $0, limit: list.searchedCount)
        }
      }, allIDs: { Array(TypedItemList.ids(of: $0)) },
      knownMap: { TypedItemList.ids(of: $0).knownMap(from: TypedItemList.ids(of: $1)) },
      pair: { new, old in
        let ids = TypedItemList.ids(of: new)
        guard type(of: old) == type(of: new) else {
          return (old.allIDs as? [IDs.Element]).map {
            IDMatcher(old: $0, new: ids).pairs(trustingPages: true)
          }
        }
        return ids.pairs(with: TypedItemList.ids(of: old))
      })
    super.init(count: ids.count, operations: operations)
  }

  @inlinable
  static func ids(of list: ItemList) -> IDs { unsafeDowncast(list, to: TypedItemList.self).ids }

  @usableFromInline
  override func value(at index: Int) -> Any { item(self, index) }

  override var isUncountable: Bool { ids.isUncountable }

  override func outlineShape() -> OutlineShape? {
    guard IDs.Items.Element.self is any OutlineRow.Type else { return nil }
    return (ids.items as? any OutlineItems)?.shape
      ?? OutlineShape((0..<count).compactMap(node))
  }

  override func node(at index: Int) -> OutlineShape.Node? {
    IDs.Items.Element.self is any OutlineRow.Type
      ? (item(self, index) as? any OutlineRow)?.node : nil
  }

  override func reportFaults(inSection section: Int, to log: DiagnosticLog) -> Bool {
    (ids.items as? any OutlineItems)?.reportFaults(inSection: section, to: log) != nil
  }

  @usableFromInline
  override func isEqual(at index: Int, to other: ItemList, at otherIndex: Int) -> Bool? {
    guard Swift.type(of: other) == Self.self, !mayHoldObject(IDs.Items.Element.self),
      let type = IDs.Items.Element.self as? any Equatable.Type
    else { return super.isEqual(at: index, to: other, at: otherIndex) }
    func compare<Value: Equatable>(as type: Value.Type) -> Bool {
      unsafeBitCast(item(self, index), to: type) == unsafeBitCast(item(other, otherIndex), to: type)
    }
    return compare(as: type)
  }
}
