/// A list whose versions share storage, so that editing it and diffing it cost what changed.
///
/// An engine holds the items that it shows, so editing an `Array` of them copies it all, and the
/// diff then compares it all. Give a section a `DiffableArray` of `Identifiable` items, and both skip
/// whatever the two versions share, anywhere in the list.
///
/// ```
/// var messages = DiffableArray(initial)
/// messages[99_999].text += " more"
/// engine.set { CollectionSection(id: 0, items: messages, view: Bubble.self, layout: layout) }
/// ```
public struct DiffableArray<Element>: RandomAccessCollection, MutableCollection,
  RangeReplaceableCollection, ExpressibleByArrayLiteral
{
  /// Reads the elements in order, in O(1) each on average.
  public struct Iterator: IteratorProtocol {
    @usableFromInline let tree: CountedTree<Element>
    @usableFromInline var leaf: ArraySlice<Element> = []
    /// The index that follows the leaf.
    @usableFromInline var end: Int

    @inlinable
    init(_ tree: CountedTree<Element>, from start: Int) {
      (self.tree, end) = (tree, start)
    }

    /// Returns the next element, or nil after the last.
    @inlinable
    public mutating func next() -> Element? {
      if leaf.isEmpty, end < tree.count {
        let (elements, index) = tree.leaf(containing: end)
        leaf = elements[index...]
        end += leaf.count
      }
      return leaf.popFirst()
    }
  }

  @usableFromInline var tree: CountedTree<Element>

  /// Creates an empty list.
  @inlinable
  public init() {
    tree = CountedTree(leaf: [])
  }

  /// Creates a list of a sequence's elements.
  ///
  /// - Complexity: O(*n*), and O(1) from another `DiffableArray`, whose storage it shares.
  @inlinable
  public init(_ elements: some Sequence<Element>) {
    tree = (elements as? DiffableArray)?.tree ?? CountedTree(Array(elements))
  }

  /// Creates a list from an array literal.
  @inlinable
  public init(arrayLiteral elements: Element...) {
    self.init(elements)
  }

  /// Creates a list that repeats one value.
  @inlinable
  public init(repeating element: Element, count: Int) {
    self.init(Array(repeating: element, count: count))
  }

  /// Zero.
  @inlinable public var startIndex: Int { 0 }
  /// The number of elements.
  @inlinable public var endIndex: Int { tree.count }

  /// The element at an index.
  ///
  /// - Complexity: O(log *n*), also while another version is held. Reading allocates nothing.
  @inlinable
  public subscript(index: Int) -> Element {
    get { tree[index] }
    _modify { yield &tree[index] }
  }

  /// Returns an iterator over the elements.
  @inlinable
  public func makeIterator() -> Iterator { Iterator(tree, from: 0) }

  /// Replaces a range of elements with others. Inserting and removing go through it.
  ///
  /// - Complexity: O(log *n* + the elements that come and go).
  @inlinable
  public mutating func replaceSubrange(_ range: Range<Int>, with elements: some Collection<Element>)
  {
    precondition(range.lowerBound >= 0 && range.upperBound <= count, "The range is out of bounds.")
    tree.replaceSubrange(range, with: elements)
  }

  /// Adds a sequence's elements at the end.
  ///
  /// - Complexity: O(log *n* + the new elements).
  @inlinable
  public mutating func append(contentsOf elements: some Sequence<Element>) {
    replaceSubrange(count..<count, with: Array(elements))
  }
}

// What reads every element goes leaf by leaf, and not by index.
extension DiffableArray {
  /// Returns the elements for which `isIncluded` holds.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> DiffableArray {
    var kept: [Element] = []
    try tree.forEachLeaf {
      for element in $0 where try isIncluded(element) { kept.append(element) }
    }
    return DiffableArray(kept)
  }

  /// Removes the elements for which `shouldBeRemoved` holds. If they are few, the rest stay shared.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) rethrows {
    let isGone = try map(shouldBeRemoved)
    let gone = isGone.indices.filter { isGone[$0] }
    guard gone.count > count / 256 else {
      for index in gone.reversed() { remove(at: index) }
      return
    }
    var verdicts = isGone.makeIterator()
    self = filter { _ in verdicts.next() == false }
  }

  /// Returns what `transform` makes of each element.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public func map<Result>(_ transform: (Element) throws -> Result) rethrows -> [Result] {
    var results: [Result] = []
    results.reserveCapacity(count)
    try tree.forEachLeaf { for element in $0 { results.append(try transform(element)) } }
    return results
  }

  /// Sorts the list, keeping equal elements in their order. Nothing stays shared.
  ///
  /// - Complexity: O(*n* log *n*).
  @inlinable
  public mutating func sort(by areInIncreasingOrder: (Element, Element) throws -> Bool) rethrows {
    self = DiffableArray(try sorted(by: areInIncreasingOrder))
  }

  /// Sorts the list in ascending order. Nothing stays shared.
  ///
  /// - Complexity: O(*n* log *n*).
  @inlinable
  public mutating func sort() where Element: Comparable {
    sort(by: <)
  }

  /// Reverses the list. Nothing stays shared.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public mutating func reverse() {
    self = DiffableArray(Array(self).reversed())
  }
}

extension DiffableArray: TreeBacked {
  @usableFromInline var erasedTree: Any { tree }
}

extension DiffableArray: Sendable where Element: Sendable {}
extension DiffableArray.Iterator: Sendable where Element: Sendable {}

extension DiffableArray: Equatable where Element: Equatable {
  /// Returns whether two lists have equal elements in the same order.
  ///
  /// - Complexity: O(*n*).
  @inlinable
  public static func == (first: DiffableArray, second: DiffableArray) -> Bool {
    first.count == second.count && first.elementsEqual(second)
  }
}

extension DiffableArray: Hashable where Element: Hashable {
  /// Hashes the elements in order.
  @inlinable
  public func hash(into hasher: inout Hasher) {
    hasher.combine(count)
    for element in self { hasher.combine(element) }
  }
}

extension DiffableArray: Encodable where Element: Encodable {
  /// Encodes the list as an array.
  public func encode(to encoder: any Encoder) throws {
    try Array(self).encode(to: encoder)
  }
}

extension DiffableArray: Decodable where Element: Decodable {
  /// Decodes the list from an array.
  public init(from decoder: any Decoder) throws {
    self.init(try [Element](from: decoder))
  }
}

extension DiffableArray: CustomStringConvertible {
  /// The elements, as an array prints them.
  public var description: String { Array(self).description }
}
