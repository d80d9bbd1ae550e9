/// A list in a balanced tree, whose versions share every node that no edit has touched.
///
/// A node is a value, so Swift's arrays do the sharing: an edit copies the path to its leaf if
/// another version holds that, and otherwise changes it in place. All leaves are at one depth, and
/// every node but the root is at least half full.
@usableFromInline
struct CountedTree<Element> {
  /// The most elements in a leaf, and the most children of a branch.
  @inlinable static var capacity: Int { 32 }

  /// A leaf has only elements, and a branch only children.
  @usableFromInline var elements: [Element] = []
  @usableFromInline var children: [CountedTree] = []
  @usableFromInline var count: Int

  @inlinable
  init(leaf elements: [Element]) {
    (self.elements, count) = (elements, elements.count)
  }

  @inlinable
  init(branch children: [CountedTree]) {
    (self.children, count) = (children, children.reduce(0) { $0 + $1.count })
  }

  /// - Complexity: O(*n*).
  @inlinable
  init(_ elements: [Element]) {
    self.init(leaf: elements)
    mendRoot()
  }

  @inlinable var isLeaf: Bool { children.isEmpty }
  @inlinable var width: Int { isLeaf ? elements.count : children.count }
  @inlinable var height: Int { isLeaf ? 0 : 1 + children[0].height }

  // MARK: Reading

  /// Returns the child that has an index, and the index within it. The end belongs to the last.
  @inlinable
  func child(containing index: Int) -> (child: Int, index: Int) {
    var (child, rest) = (0, index)
    while child < children.count - 1, rest >= children[child].count {
      rest -= children[child].count
      child += 1
    }
    return (child, rest)
  }

  /// Returns the elements of the leaf that has an index, and the index within them.
  @inlinable
  func leaf(containing index: Int) -> (elements: [Element], index: Int) {
    guard !isLeaf else { return (elements, index) }
    let (child, rest) = child(containing: index)
    return children[child].leaf(containing: rest)
  }

  @inlinable
  subscript(index: Int) -> Element {
    get {
      let (elements, rest) = leaf(containing: index)
      return elements[rest]
    }
    // The element is taken out of its leaf meanwhile, because Swift 6.3 miscompiles a `_modify` that
    // calls itself.
    _modify {
      var element = editLeaf(containing: index) { $0.remove(at: $1) }
      defer { editLeaf(containing: index) { $0.insert(element, at: $1) } }
      yield &element
    }
  }

  /// Calls `body` with the elements of the leaf that has an index, and the index within them.
  @inlinable
  mutating func editLeaf<Result>(containing index: Int, _ body: (inout [Element], Int) -> Result)
    -> Result
  {
    guard !isLeaf else { return body(&elements, index) }
    let (child, rest) = child(containing: index)
    return children[child].editLeaf(containing: rest, body)
  }

  @inlinable
  func forEachLeaf(_ body: ([Element]) throws -> Void) rethrows {
    if isLeaf { try body(elements) }
    for child in children { try child.forEachLeaf(body) }
  }

  // MARK: Editing

  /// - Complexity: O(log *n* + the elements that come and go).
  @inlinable
  mutating func replaceSubrange(_ range: Range<Int>, with new: some Collection<Element>) {
    edit(range, with: new, count: new.count)
    mendRoot()
  }

  /// Makes an edit, which may leave this node itself too wide or too narrow.
  @inlinable
  mutating func edit(_ range: Range<Int>, with new: some Collection<Element>, count added: Int) {
    count += added - range.count
    guard !isLeaf else { return elements.replaceSubrange(range, with: new) }
    let (first, start) = child(containing: range.lowerBound)
    let (last, end) = range.isEmpty ? (first, start - 1) : child(containing: range.upperBound - 1)
    if last > first {
      children[last].edit(0..<end + 1, with: EmptyCollection(), count: 0)
      children.removeSubrange(first + 1..<last)
    }
    children[first].edit(
      start..<(last > first ? children[first].count : end + 1), with: new, count: added)
    let isSound = (Self.capacity / 2...Self.capacity).contains(children[first].width)
    if last > first || !isSound { mendChildren() }
  }

  /// Joins each child that is too narrow to a neighbour, and cuts each that is too wide.
  @inlinable
  mutating func mendChildren() {
    children.removeAll { $0.count == 0 }
    var index = 0
    while index < children.count {
      if children[index].width < Self.capacity / 2, children.count > 1 {
        index = min(index, children.count - 2)
        let next = children.remove(at: index + 1)
        children[index].absorb(next)
      } else if children[index].width > Self.capacity {
        children.replaceSubrange(index...index, with: children[index].pieces())
      } else {
        index += 1
      }
    }
  }

  @inlinable
  mutating func absorb(_ next: CountedTree) {
    count += next.count
    elements += next.elements
    children += next.children
    // An only child had no neighbour to be joined to.
    mendChildren()
  }

  /// Returns the node cut evenly into as few as fit.
  @inlinable
  func pieces() -> [CountedTree] {
    let number = (width - 1) / Self.capacity + 1
    let (least, extra) = width.quotientAndRemainder(dividingBy: number)
    return (0..<number).map { piece in
      let start = piece * least + min(piece, extra)
      let part = start..<start + least + (piece < extra ? 1 : 0)
      return isLeaf
        ? CountedTree(leaf: Array(elements[part])) : CountedTree(branch: Array(children[part]))
    }
  }

  @inlinable
  mutating func mendRoot() {
    while width > Self.capacity { self = CountedTree(branch: pieces()) }
    while children.count == 1 { self = children[0] }
  }
}

extension CountedTree: Sendable where Element: Sendable {}

/// A collection whose elements are those of a ``CountedTree``.
@usableFromInline
protocol TreeBacked {
  var erasedTree: Any { get }
}
