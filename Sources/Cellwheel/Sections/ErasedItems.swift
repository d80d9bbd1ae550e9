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
  init<ID: Hashable>(ids: IDList<ID>, value: @escaping (Int) -> Any) {
    self.init(count: ids.count, ids: ids, value: value) { old in
      (old as? IDList<ID>).map { IDMatcher(old: $0, new: ids).pairs(trustingPages: true) }
    }
  }
}

/// A list of ids of any one type.
@usableFromInline
protocol AnyIDList: AnyObject {
  func erasedID(at index: Int) -> AnyHashable
  func firstIndex(of id: AnyHashable) -> Int?
}

extension IDList: AnyIDList {
  @usableFromInline
  func erasedID(at index: Int) -> AnyHashable { AnyHashable(id(index)) }

  @usableFromInline
  func firstIndex(of wanted: AnyHashable) -> Int? {
    guard let wanted = wanted as? ID else { return nil }
    // In a huge section of plain numbers, an id is most likely its own index.
    if count > Limits.trackedItems, let index = wanted as? Int, (0..<count).contains(index),
      id(index) == wanted
    {
      return index
    }
    return (0..<min(count, Limits.trackedItems)).first { id($0) == wanted }
  }
}

/// Returns whether two models are known to be equal. Those that are not `Equatable` never are.
func isKnownEqual(_ first: Any, _ second: Any) -> Bool {
  func equals<Value: Equatable>(_ value: Value) -> Bool { value == second as? Value }
  return (first as? any Equatable).map { equals($0) } ?? false
}
