/// How the rows of an outline nest, without their items. The engine can read it whatever their type.
@usableFromInline
struct OutlineShape: Sendable {
  @usableFromInline
  struct Node: Sendable {
    let depth: Int32
    let hasChildren: Bool
    let isExpanded: Bool
    /// Whether another row had its id when it came.
    @usableFromInline private(set) var isRepeat: Bool = false

    var isClosed: Bool { hasChildren && !isExpanded }

    /// Returns whether a side arrow opens or closes it.
    func isToggled(byMovingInward isInward: Bool) -> Bool { hasChildren && isExpanded != isInward }

    @usableFromInline
    init(depth: Int, hasChildren: Bool, isExpanded: Bool) {
      (self.depth, self.hasChildren, self.isExpanded) = (
        Int32(clamping: depth), hasChildren, isExpanded
      )
    }

    @usableFromInline
    func marked(asRepeat isRepeat: Bool) -> Node {
      var node = self
      node.isRepeat = isRepeat
      return node
    }
  }

  private var nodes: CountedTree<Node> = CountedTree(leaf: [])

  @usableFromInline
  init(_ nodes: [Node] = []) {
    self.nodes = CountedTree(nodes)
  }

  var count: Int { nodes.count }

  @usableFromInline
  subscript(row: Int) -> Node { nodes[row] }

  @usableFromInline
  mutating func replace(_ rows: Range<Int>, with new: [Node]) {
    nodes.replaceSubrange(rows, with: new)
  }

  /// - Complexity: O(rows between the two).
  func parent(of row: Int) -> Int? {
    let depth = nodes[row].depth
    var end = depth > 0 ? row : 0
    while end > 0 {
      let (leaf, last) = nodes.leaf(containing: end - 1)
      end -= last + 1
      if let index = leaf[...last].lastIndex(where: { $0.depth < depth }) { return end + index }
    }
    return nil
  }

  /// Returns the first rows that are marked as repeats.
  ///
  /// - Complexity: O(rows up to the last of those).
  func repeatedRows(limit: Int) -> [Int] {
    var (found, start): ([Int], Int) = ([], 0)
    while found.count < limit, start < count {
      let leaf = nodes.leaf(containing: start).elements
      found += leaf.indices.lazy.filter { leaf[$0].isRepeat }.map { [start] in start + $0 }
      start += leaf.count
    }
    return found
  }

  /// Returns what `survivor` gives for the nearest ancestor of a row that it gives anything for.
  func nearestAncestor<Survivor>(of row: Int, survivor: (Int) -> Survivor?) -> Survivor? {
    var row = row
    while let ancestor = parent(of: row) {
      if let found = survivor(ancestor) { return found }
      row = ancestor
    }
    return nil
  }

  /// Returns the rows below a node.
  ///
  /// - Complexity: O(those rows).
  @usableFromInline
  func descendants(of row: Int) -> Range<Int> {
    let depth = nodes[row].depth
    var end = row + 1
    while end < count {
      let (leaf, first) = nodes.leaf(containing: end)
      let index = leaf[first...].firstIndex { $0.depth <= depth }
      end += (index ?? leaf.count) - first
      if index != nil { break }
    }
    return row + 1..<end
  }

  /// Returns the rows to which a side arrow may go, nearest first: the descendants, or the ancestors.
  func relatives(of row: Int, inward isInward: Bool) -> AnySequence<Int> {
    isInward
      ? AnySequence(descendants(of: row))
      : AnySequence(sequence(first: row, next: parent).dropFirst())
  }
}
