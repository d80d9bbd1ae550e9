/// How the rows of an outline nest, without their items. The engine can read it whatever their type.
@usableFromInline
struct OutlineShape: Sendable {
  @usableFromInline
  struct Node: Sendable {
    let depth: Int32
    let hasChildren: Bool
    let isExpanded: Bool

    @usableFromInline
    init(depth: Int, hasChildren: Bool, isExpanded: Bool) {
      (self.depth, self.hasChildren, self.isExpanded) = (
        Int32(clamping: depth), hasChildren, isExpanded
      )
    }
  }

  private var nodes: CountedTree<Node> = CountedTree(leaf: [])

  @usableFromInline
  init(_ nodes: [Node] = []) {
    self.nodes = CountedTree(nodes)
  }

  var count: Int { nodes.count }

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
}
