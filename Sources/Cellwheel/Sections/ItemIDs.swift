/// The ids of a section's items, read on demand.
@usableFromInline
protocol ItemIDs: RandomAccessCollection where Index == Int, Element: Hashable {
  associatedtype Items: RandomAccessCollection
  var items: Items { get }

  /// Returns true if both are sure to have the same ids, without reading any.
  func isKnownSame(as other: Self) -> Bool
}

extension ItemIDs {
  @inlinable var startIndex: Int { 0 }
  @inlinable var endIndex: Int { items.count }
}

/// Ids that a closure gives. The next update may bring another closure, so every id must be read.
@usableFromInline
struct MappedIDs<Items: RandomAccessCollection, ID: Hashable>: ItemIDs {
  @usableFromInline let items: Items
  @usableFromInline let itemID: (Items.Element) -> ID

  @inlinable
  init(_ items: Items, itemID: @escaping (Items.Element) -> ID) {
    self.items = items
    self.itemID = itemID
  }

  @inlinable subscript(index: Int) -> ID { itemID(items.element(at: index)) }

  @inlinable func isKnownSame(as other: MappedIDs) -> Bool { false }
}

/// The items' own ids, which are read without copying an item.
@usableFromInline
struct OwnIDs<Items: RandomAccessCollection>: ItemIDs where Items.Element: Identifiable {
  @usableFromInline let items: Items

  @inlinable
  init(_ items: Items) {
    self.items = items
  }

  @inlinable subscript(index: Int) -> Items.Element.ID { items[offset: index].id }

  @inlinable
  func isKnownSame(as other: OwnIDs) -> Bool {
    items.withContiguousStorageIfAvailable { ours in
      other.items.withContiguousStorageIfAvailable {
        $0.baseAddress == ours.baseAddress && $0.count == ours.count
      } == true
    } == true
  }
}
