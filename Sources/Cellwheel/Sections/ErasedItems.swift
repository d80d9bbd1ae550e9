/// The ids and values of a section's items, behind no generic type.
@usableFromInline
struct ErasedItems {
  let count: Int
  let ids: any AnyIDList
  let value: (Int) -> Any
  /// Pairs an older list of ids with this one, or returns nil if its ids are of another type.
  let pair: (any AnyIDList) -> Pairing?

  @usableFromInline
  init(
    count: Int, ids: any AnyIDList, value: @escaping (Int) -> Any,
    pair: @escaping (any AnyIDList) -> Pairing?
  ) {
    self.count = count
    self.ids = ids
    self.value = value
    self.pair = pair
  }

  @inlinable
  init<Items: RandomAccessCollection, ID: Hashable>(
    _ items: Items, itemID: @escaping (Items.Element) -> ID
  ) {
    let ids = items.lazy.map(itemID)
    self.init(
      count: items.count, ids: CollectionIDs(ids), value: { items[offset: $0] },
      pair: { old in
        if let same = old as? CollectionIDs<Items, ID> {
          return IDMatcher(old: same.ids, new: ids).pairs(trustingPages: true)
        }
        return (old as? IDList<ID>).map {
          IDMatcher(old: (0..<$0.count).lazy.map($0.id), new: ids).pairs(trustingPages: true)
        }
      })
  }
}

/// Returns whether two models are equal, or nil if they are not `Equatable`.
func isEqual(_ first: Any, _ second: Any) -> Bool? {
  func equals<Value: Equatable>(_ value: Value) -> Bool { value == second as? Value }
  return (first as? any Equatable).map { equals($0) }
}
