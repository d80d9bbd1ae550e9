/// The ids of a section's items, read on demand.
@usableFromInline
protocol ItemIDs: RandomAccessCollection where Index == Int, Element: Hashable {
  associatedtype Items: RandomAccessCollection
  var items: Items { get }
  /// Whether the items are a range of more numbers than an `Int` can count. There are then no ids.
  var isUncountable: Bool { get }

  /// Returns what became of older ids, if that is known without reading any.
  func knownMap(from old: Self) -> IndexMap?

  /// Pairs older ids with these.
  func pairs(with old: Self) -> Pairing

  /// Returns the index of an id, looking at no more than `limit`.
  func index(of id: Element, limit: Int) -> Int?
}

extension ItemIDs {
  @inlinable var startIndex: Int { 0 }
  @inlinable var endIndex: Int { isUncountable ? 0 : items.count }
  @inlinable var isUncountable: Bool { false }

  // The defaults of these three are very slow in a debug build.
  @inlinable func index(_ index: Int, offsetBy distance: Int) -> Int { index + distance }
  @inlinable func index(after index: Int) -> Int { index + 1 }
  @inlinable func distance(from start: Int, to end: Int) -> Int { end - start }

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
  @usableFromInline let isUncountable: Bool

  @inlinable
  init(_ items: Items, itemID: @escaping (Items.Element) -> ID) {
    self.items = items
    self.itemID = itemID
    self.isUncountable = !Items.isArray && (items as? any IntegerRange)?.isUncountable == true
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

  @inlinable var isUncountable: Bool { items.upperBound &- items.lowerBound < 0 }

  @inlinable subscript(index: Int) -> Int { items[offset: index] }

  @inlinable
  func knownMap(from old: RangeIDs) -> IndexMap? { .overlap(from: old.items, to: items) }

  @inlinable
  func index(of id: Int, limit: Int) -> Int? {
    !isUncountable && items.contains(id) ? id - items.lowerBound : nil
  }
}

/// A range of integers. Asking one for its count traps if that does not fit an `Int`.
@usableFromInline
protocol IntegerRange {
  var isUncountable: Bool { get }
}

extension Range: IntegerRange where Bound: FixedWidthInteger {
  @usableFromInline var isUncountable: Bool {
    Bound.Magnitude(truncatingIfNeeded: upperBound &- lowerBound) > Int.max
  }
}

extension ClosedRange: IntegerRange where Bound: FixedWidthInteger {
  @usableFromInline var isUncountable: Bool {
    Bound.Magnitude(truncatingIfNeeded: upperBound &- lowerBound) >= Int.max
  }
}
