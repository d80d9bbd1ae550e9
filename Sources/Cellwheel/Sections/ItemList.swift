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
    let pair: (_ new: ItemList, _ old: ItemList) -> Pairing?

    @usableFromInline
    init(
      id: @escaping (ItemList, Int) -> AnyHashable,
      firstIndex: @escaping (ItemList, AnyHashable) -> Int?, allIDs: @escaping (ItemList) -> Any,
      pair: @escaping (ItemList, ItemList) -> Pairing?
    ) {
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

  /// Returns whether an item equals one of another list, or nil if it is not `Equatable`.
  @usableFromInline
  func isEqual(at index: Int, to other: ItemList, at otherIndex: Int) -> Bool? {
    Cellwheel.isEqual(value(at: index), other.value(at: otherIndex))
  }

  /// Reports what the items know to be wrong with them, and returns whether they are of such a type.
  func reportFaults(inSection section: Int, to log: DiagnosticLog) -> Bool { false }

  final func id(at index: Int) -> AnyHashable { operations.id(self, index) }

  /// - Complexity: O(*n*), up to the limit on items that are matched by id.
  final func firstIndex(of id: AnyHashable) -> Int? { operations.firstIndex(self, id) }

  /// Pairs the ids of an older list with these, or returns nil if they are of another type.
  final func pair(with old: ItemList) -> Pairing? { operations.pair(self, old) }

  @usableFromInline final var allIDs: Any { operations.allIDs(self) }
  @usableFromInline final var searchedCount: Int { min(count, Limits.trackedItems) }
}

@usableFromInline
final class TypedItemList<IDs: ItemIDs>: ItemList {
  @usableFromInline let ids: IDs

  @inlinable
  init(_ ids: IDs) {
    self.ids = ids
    let operations = Operations(
      id: { AnyHashable(TypedItemList.ids(of: $0)[$1]) },
      firstIndex: { list, id in
        guard let wanted = id as? IDs.Element else { return nil }
        let ids = TypedItemList.ids(of: list)
        return (0..<list.searchedCount).first { ids[$0] == wanted }
      }, allIDs: { Array(TypedItemList.ids(of: $0)) },
      pair: { new, old in
        let ids = TypedItemList.ids(of: new)
        guard type(of: old) == type(of: new) else {
          return (old.allIDs as? [IDs.Element]).map {
            IDMatcher(old: $0, new: ids).pairs(trustingPages: true)
          }
        }
        guard !ids.isKnownSame(as: TypedItemList.ids(of: old)) else {
          return Pairing(oldCount: new.count, newCount: new.count, prefix: new.count, suffix: 0)
        }
        return IDMatcher(old: TypedItemList.ids(of: old), new: ids).pairs(trustingPages: true)
      })
    super.init(count: ids.count, operations: operations)
  }

  @inlinable
  static func ids(of list: ItemList) -> IDs { unsafeDowncast(list, to: TypedItemList.self).ids }

  @usableFromInline
  override func value(at index: Int) -> Any { ids.items[offset: index] }

  override func reportFaults(inSection section: Int, to log: DiagnosticLog) -> Bool {
    (ids.items as? any SelfCheckingItems)?.reportFaults(inSection: section, to: log) != nil
  }

  @usableFromInline
  override func isEqual(at index: Int, to other: ItemList, at otherIndex: Int) -> Bool? {
    guard Swift.type(of: other) == Self.self,
      let type = IDs.Items.Element.self as? any Equatable.Type
    else { return super.isEqual(at: index, to: other, at: otherIndex) }
    func compare<Value: Equatable>(as type: Value.Type) -> Bool {
      unsafeBitCast(ids.items.element(at: index), to: type)
        == unsafeBitCast(Self.ids(of: other).items.element(at: otherIndex), to: type)
    }
    return compare(as: type)
  }
}

/// Returns whether two models are equal, or nil if they are not `Equatable`.
func isEqual(_ first: Any, _ second: Any) -> Bool? {
  func equals<Value: Equatable>(_ value: Value) -> Bool { value == second as? Value }
  return (first as? any Equatable).map { equals($0) }
}
