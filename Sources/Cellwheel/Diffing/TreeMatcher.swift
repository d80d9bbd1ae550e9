/// Pairs the elements of two versions of a ``CountedTree`` by id, without reading what they share.
///
/// It opens both trees level by level, and sets aside each node that is in both. An ``IDMatcher``
/// then pairs the elements of the leaves that are left.
@usableFromInline
struct TreeMatcher<Element: Identifiable> {
  /// A node, with the index of its first element.
  @usableFromInline typealias Part = (node: CountedTree<Element>, start: Int)

  @usableFromInline var old: [Part]
  @usableFromInline var new: [Part]
  @usableFromInline var pairing: Pairing

  @inlinable
  init(old: CountedTree<Element>, new: CountedTree<Element>) {
    (self.old, self.new) = ([(old, 0)], [(new, 0)])
    pairing = Pairing(oldCount: old.count, newCount: new.count, prefix: 0, suffix: 0)
    var (oldHeight, newHeight) = (old.height, new.height)
    while true {
      if oldHeight == newHeight { setSharedAside() }
      let level = max(oldHeight, newHeight)
      guard level > 0 else { return }
      if oldHeight == level { (self.old, oldHeight) = (Self.children(of: self.old), level - 1) }
      if newHeight == level { (self.new, newHeight) = (Self.children(of: self.new), level - 1) }
    }
  }

  /// - Complexity: O(log *n*) for each edit, and no more than a diff of arrays.
  @inlinable
  consuming func pairs() -> Pairing {
    func ids(in parts: [Part]) -> [Element.ID] {
      var ids: [Element.ID] = []
      for part in parts {
        for index in part.node.elements.indices { ids.append(part.node.elements[index].id) }
      }
      return ids
    }
    let rest = IDMatcher(old: ids(in: old), new: ids(in: new)).pairs(trustingPages: true)
    pairing.add(
      rest, old: old.map { $0.start..<$0.start + $0.node.count },
      new: new.map { $0.start..<$0.start + $0.node.count })
    return pairing
  }

  @inlinable
  static func children(of parts: [Part]) -> [Part] {
    var children: [Part] = []
    for (node, first) in parts {
      var start = first
      for child in node.children {
        children.append((child, start))
        start += child.count
      }
    }
    return children
  }

  /// Nodes that share storage have the same elements, and both trees keep that storage alive.
  @inlinable
  static func storage(of node: CountedTree<Element>) -> Int {
    node.isLeaf
      ? node.elements.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
      : node.children.withUnsafeBufferPointer { Int(bitPattern: $0.baseAddress) }
  }

  @inlinable
  mutating func setSharedAside() {
    let (ours, theirs) = (
      old.map { Self.storage(of: $0.node) }, new.map { Self.storage(of: $0.node) }
    )
    var (isOldShared, isNewShared) = (ours.map { _ in false }, theirs.map { _ in false })
    var shared: [(old: Int, new: Int, count: Int)] = []
    IDMatcher(old: ours, new: theirs).pairs(trustingPages: true).forEachRun { from, to, count in
      for (from, to) in zip(from..<from + count, to...) {
        (isOldShared[from], isNewShared[to]) = (true, true)
        shared.append((old[from].start, new[to].start, old[from].node.count))
      }
    }
    for run in shared { pairing.addRun(old: run.old, new: run.new, count: run.count) }
    old = old.indices.filter { !isOldShared[$0] }.map { old[$0] }
    new = new.indices.filter { !isNewShared[$0] }.map { new[$0] }
  }
}
