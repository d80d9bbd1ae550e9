/// The ids of a section's items, read on demand.
@usableFromInline
protocol ItemIDs: RandomAccessCollection where Index == Int, Element: Hashable {
  associatedtype Items: RandomAccessCollection
  var items: Items { get }

  /// Returns what became of older ids, if that is known without reading any.
  func knownMap(from old: Self) -> IndexMap?

  /// Pairs older ids with these.
  func pairs(with old: Self) -> Pairing

  /// Returns the index of an id, looking at no more than `limit`.
  func index(of id: Element, limit: Int) -> Int?
}

extension ItemIDs {
  @inlinable var startIndex: Int { 0 }
  @inlinable var endIndex: Int { items.count }

  @inlinable func knownMap(from old: Self) -> IndexMap? { nil }

  @inlinable
  func pairs(with old: Self) -> Pairing {
    IDMatcher(old: old, new: self).pairs(trustingPages: true)
  }

  @inlinable
  func index(of id: Element, limit: Int) -> Int? { (0..<limit).first { self[$0] == id } }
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
  func knownMap(from old: OwnIDs) -> IndexMap? {
    guard Items.isArray else { return nil }
    let isSame = items.withContiguousStorageIfAvailable { ours in
      old.items.withContiguousStorageIfAvailable {
        $0.baseAddress == ours.baseAddress && $0.count == ours.count
      } == true
    }
    return isSame == true ? .overlap(from: indices, to: indices) : nil
  }

  @inlinable
  func pairs(with old: OwnIDs) -> Pairing {
    guard let new = tree, let old = old.tree else {
      return IDMatcher(old: old, new: self).pairs(trustingPages: true)
    }
    return TreeMatcher(old: old, new: new).pairs()
  }

  @inlinable var tree: CountedTree<Items.Element>? {
    Items.isArray ? nil : (items as? any TreeBacked)?.erasedTree as? CountedTree<Items.Element>
  }
}

/// Numbers that are their own ids.
@usableFromInline
struct RangeIDs: ItemIDs {
  @usableFromInline let items: Range<Int>

  @inlinable
  init(_ items: Range<Int>) {
    self.items = items
  }

  @inlinable subscript(index: Int) -> Int { items[offset: index] }

  @inlinable
  func knownMap(from old: RangeIDs) -> IndexMap? { .overlap(from: old.items, to: items) }

  @inlinable
  func index(of id: Int, limit: Int) -> Int? { items.contains(id) ? id - items.lowerBound : nil }
}
