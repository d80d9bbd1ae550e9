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
      ids.reserveCapacity(parts.count * CountedTree<Element>.capacity)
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
    children.reserveCapacity(parts.count * CountedTree<Element>.capacity)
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
    IDMatcher(old: ours, new: theirs).pairs(trustingPages: true).forEachRun { from, to, count in
      for step in 0..<count { (isOldShared[from + step], isNewShared[to + step]) = (true, true) }
      // Nodes that are neighbours in both trees make one run of elements.
      var first = 0
      for step in stride(from: 1, through: count, by: 1)
      where step == count || !Self.touches(old, at: from + step)
        || !Self.touches(new, at: to + step)
      {
        let (start, last) = (old[from + first].start, from + step - 1)
        pairing.addRun(
          old: start, new: new[to + first].start,
          count: old[last].start + old[last].node.count - start)
        first = step
      }
    }
    old = old.indices.compactMap { isOldShared[$0] ? nil : old[$0] }
    new = new.indices.compactMap { isNewShared[$0] ? nil : new[$0] }
  }

  /// Returns whether a part starts where the one before it ends.
  @inlinable
  static func touches(_ parts: [Part], at index: Int) -> Bool {
    parts[index - 1].start + parts[index - 1].node.count == parts[index].start
  }
}
