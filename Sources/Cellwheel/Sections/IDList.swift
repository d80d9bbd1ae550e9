/// A list of ids of any one type.
@usableFromInline
protocol AnyIDList: AnyObject {
  func erasedID(at index: Int) -> AnyHashable
  func firstIndex(of id: AnyHashable) -> Int?
}

/// A list of ids that are read on demand, from a collection of any type.
@usableFromInline
class IDList<ID: Hashable>: AnyIDList {
  @usableFromInline final let count: Int
  @usableFromInline final let id: (Int) -> ID

  @inlinable
  init(count: Int, id: @escaping (Int) -> ID) {
    self.count = count
    self.id = id
  }

  @usableFromInline
  final func erasedID(at index: Int) -> AnyHashable { AnyHashable(id(index)) }

  @usableFromInline
  final func firstIndex(of wanted: AnyHashable) -> Int? {
    guard let wanted = wanted as? ID else { return nil }
    return (0..<min(count, Limits.trackedItems)).first { id($0) == wanted }
  }
}

/// The ids of a collection whose type is known. Matching two of these saves a call for each id,
/// which halves the cost of adding a page.
@usableFromInline
final class CollectionIDs<Items: RandomAccessCollection, ID: Hashable>: IDList<ID> {
  @usableFromInline let ids: LazyMapCollection<Items, ID>

  @inlinable
  init(_ ids: LazyMapCollection<Items, ID>) {
    self.ids = ids
    super.init(count: ids.count) { ids[offset: $0] }
  }
}
