/// The nodes of balanced trees of lengths, most of which may be unknown.
///
/// A tree is a treap in the order of its items. A node holds either up to 32 lengths, or a run of
/// equal ones of any size. Trees share nodes and copy one before they change it, so a list can be
/// cut and joined in O(log *n*) and the old version stays readable.
///
/// A function that returns a tree gives the caller one reference to it. The storage is unsafe
/// because it must be reserved without being touched. Invariants: nodes `0...used` are initialised,
/// node 0 is the empty tree and never changes, and so are the first `own.count` lengths of each
/// node that `hasLengths`.
final class ExtentTree {
  typealias Tree = Int32

  /// What some items add up to.
  struct Totals {
    /// The sum of the known lengths.
    var sum: Double = 0
    var count: Int32 = 0
    var unknownCount: Int32 = 0
    var zeroCount: Int32 = 0

    static func + (first: Totals, second: Totals) -> Totals {
      Totals(
        sum: first.sum + second.sum, count: first.count &+ second.count,
        unknownCount: first.unknownCount &+ second.unknownCount,
        zeroCount: first.zeroCount &+ second.zeroCount)
    }
  }

  struct Node {
    /// Of the node alone, and with its subtrees.
    var own: Totals = Totals()
    var all: Totals = Totals()
    /// The length of each item of a run.
    fileprivate var runLength: Double = ExtentTree.unknown
    var left: Tree = 0
    var right: Tree = 0
    fileprivate var references: Int32 = 1
    fileprivate var priority: UInt16 = 0
    var hasLengths: Bool = false
  }

  static var blockSize: Int { 32 }
  /// Stands for a length that is not known.
  static var unknown: Double { -1 }

  private var nodes: UnsafeMutablePointer<Node>
  private var lengths: UnsafeMutablePointer<Double>
  private var capacity: Int
  private var used: Int = 0
  /// The free nodes, chained by `left`.
  private var firstFree: Tree = 0
  private var freeCount: Int = 0
  private var random: UInt32 = 0x9E37_79B9

  init(itemCount: Int) {
    capacity = (itemCount + Self.blockSize - 1) / Self.blockSize
    nodes = .allocate(capacity: capacity + 1)
    lengths = .allocate(capacity: capacity * Self.blockSize)
    nodes.initialize(to: Node())
  }

  deinit {
    nodes.deallocate()
    lengths.deallocate()
  }

  private(set) subscript(tree: Tree) -> Node {
    unsafeAddress { UnsafePointer(nodes + Int(tree)) }
    unsafeMutableAddress { nodes + Int(tree) }
  }

  /// Returns the length at an index of one node, or ``unknown``.
  @inline(__always)
  func length(at index: Int, in node: Tree) -> Double {
    assert(index >= 0 && index < self[node].own.count)
    return self[node].hasLengths ? block(of: node)[index] : self[node].runLength
  }

  /// Makes room for every unknown length of a tree to become known without an allocation.
  func reserveRoom(for tree: Tree) {
    reserveRoom(forLengths: Int(self[tree].all.unknownCount))
  }

  func reserveRoom(forLengths count: Int) {
    let needed = used - freeCount + count / Self.blockSize
    if needed > capacity { grow(to: needed + needed / 16) }
  }

  // MARK: Making

  func run(of count: Int, each length: Double = unknown) -> Tree {
    guard count > 0 else { return 0 }
    let node = makeNode()
    self[node].own = Totals(count: count, each: length)
    self[node].runLength = length
    return addUp(node)
  }

  /// Returns a node of at most ``blockSize`` lengths.
  func block(of count: Int, length: (Int) -> Double) -> Tree {
    precondition(count <= Self.blockSize)
    let node = run(of: count)
    self[node].hasLengths = true
    for index in 0..<count { block(of: node)[index] = length(index) }
    addUpLengths(of: node)
    return addUp(node)
  }

  /// Returns the part of a tree in `range`. The tree stays as it is.
  func slice(_ tree: Tree, _ range: Range<Int>) -> Tree {
    let node = self[tree]
    let range = range.clamped(to: 0..<Int(node.all.count))
    guard !range.isEmpty else { return 0 }
    guard range.count < node.all.count else { return retain(tree) }
    let first = Int(self[node.left].all.count)
    let end = first + Int(node.own.count)
    let part = range.clamped(to: first..<end)
    let middle =
      node.hasLengths && !part.isEmpty
      ? block(of: part.count) { length(at: part.lowerBound - first + $0, in: tree) }
      : run(of: part.count, each: node.runLength)
    if part.count == node.own.count { self[middle].priority = node.priority }
    let after = slice(node.right, range.lowerBound - end..<range.upperBound - end)
    return join(join(slice(node.left, range), middle), after)
  }

  /// Returns one tree after another, and takes over both references.
  func join(_ first: Tree, _ second: Tree) -> Tree {
    guard first != 0, second != 0 else { return first | second }
    if self[first].priority >= self[second].priority {
      let root = unshared(first)
      let right = join(self[root].right, second)
      self[root].right = right
      return addUp(root)
    }
    let root = unshared(second)
    let left = join(first, self[root].left)
    self[root].left = left
    return addUp(root)
  }

  /// Joins two trees, and merges the nodes that meet if they fit in one. So edits leave no crumbs.
  func concatenate(_ first: Tree, _ second: Tree) -> Tree {
    var (last, next) = (first, second)
    while self[last].right != 0 { last = self[last].right }
    while self[next].left != 0 { next = self[next].left }
    let (before, after) = (Int(self[last].own.count), Int(self[next].own.count))
    let areRuns =
      !self[last].hasLengths && !self[next].hasLengths
      && self[last].runLength == self[next].runLength
    guard before > 0, after > 0, areRuns || before + after <= Self.blockSize else {
      return join(first, second)
    }
    let merged =
      areRuns
      ? run(of: before + after, each: self[last].runLength)
      : block(of: before + after) {
        $0 < before ? length(at: $0, in: last) : length(at: $0 - before, in: next)
      }
    let head = slice(first, 0..<Int(self[first].all.count) - before)
    let tail = slice(second, after..<Int(self[second].all.count))
    release(first)
    release(second)
    return join(join(head, merged), tail)
  }

  /// Returns the tree with one length changed, and takes over the reference.
  func setting(_ length: Double, at index: Int, in tree: Tree) -> Tree {
    let root = unshared(tree)
    let (left, right) = (self[root].left, self[root].right)
    let own = index &- Int(self[left].all.count)
    let count = Int(self[root].own.count)
    if own < 0 {
      let changed = setting(length, at: index, in: left)
      return assemble(changed, root, right)
    }
    if own >= count {
      let changed = setting(length, at: own &- count, in: right)
      return assemble(left, root, changed)
    }
    guard !self[root].hasLengths else {
      block(of: root)[own] = length
      addUpLengths(of: root)
      return addUp(root)
    }
    // A run is cut at multiples of the block size, so that it never needs more nodes than it must.
    let start = own - own % Self.blockSize
    let (end, other) = (min(count, start + Self.blockSize), self[root].runLength)
    (self[root].left, self[root].right) = (0, 0)
    release(root)
    let middle = block(of: end - start) { start + $0 == own ? length : other }
    return join(
      join(join(left, run(of: start, each: other)), middle),
      join(run(of: count - end, each: other), right))
  }

  func release(_ tree: Tree) {
    guard tree != 0 else { return }
    self[tree].references -= 1
    guard self[tree].references == 0 else { return }
    release(self[tree].left)
    release(self[tree].right)
    self[tree].left = firstFree
    (firstFree, freeCount) = (tree, freeCount + 1)
  }

  // MARK: Reading

  /// Calls `body` with the known lengths of the blocks in `range`, ascending. It passes over every part whose
  /// totals `matter` turns down.
  func forEachLength(
    in tree: Tree, _ range: Range<Int>, from base: Int = 0, where matter: (Totals) -> Bool,
    _ body: (Int, Double) -> Void
  ) {
    let node = self[tree]
    guard tree != 0, matter(node.all), range.overlaps(base..<base + Int(node.all.count)) else {
      return
    }
    let first = base + Int(self[node.left].all.count)
    let end = first + Int(node.own.count)
    forEachLength(in: node.left, range, from: base, where: matter, body)
    for index in range.clamped(to: first..<(node.hasLengths ? end : first)) {
      if case let length = length(at: index - first, in: tree), length >= 0 { body(index, length) }
    }
    forEachLength(in: node.right, range, from: end, where: matter, body)
  }

  // MARK: Nodes

  private func block(of node: Tree) -> UnsafeMutablePointer<Double> {
    lengths + (Int(node) &- 1) &* Self.blockSize
  }

  /// Gives an unshared node its subtrees, one of which may have to become the root.
  @inline(__always)
  private func assemble(_ left: Tree, _ node: Tree, _ right: Tree) -> Tree {
    let staysRoot = max(self[left].priority, self[right].priority) <= self[node].priority
    (self[node].left, self[node].right) = staysRoot ? (left, right) : (0, 0)
    return staysRoot ? addUp(node) : join(join(left, addUp(node)), right)
  }

  /// Adds up from the parts, so that rounding errors don't build up over many changes.
  @inline(__always)
  private func addUp(_ node: Tree) -> Tree {
    self[node].all = self[self[node].left].all + self[node].own + self[self[node].right].all
    return node
  }

  private func addUpLengths(of node: Tree) {
    self[node].own = totals(ofFirst: Int(self[node].own.count), in: node)
  }

  /// Adds up the first lengths of one node.
  func totals(ofFirst count: Int, in node: Tree) -> Totals {
    guard self[node].hasLengths else { return Totals(count: count, each: self[node].runLength) }
    var totals = Totals(count: Int32(count))
    for length in UnsafeBufferPointer(start: block(of: node), count: count) {
      if length > 0 {
        totals.sum += length
      } else if length < 0 {
        totals.unknownCount &+= 1
      } else {
        totals.zeroCount &+= 1
      }
    }
    return totals
  }

  private func retain(_ tree: Tree) -> Tree {
    if tree != 0 { self[tree].references += 1 }
    return tree
  }

  /// Returns the node, or a copy if others refer to it, and takes over the reference.
  @inline(__always)
  private func unshared(_ node: Tree) -> Tree { self[node].references == 1 ? node : copy(of: node) }

  private func copy(of node: Tree) -> Tree {
    let copy = makeNode()
    self[node].references -= 1
    self[copy] = self[node]
    self[copy].references = 1
    _ = (retain(self[node].left), retain(self[node].right))
    if self[node].hasLengths {
      block(of: copy).update(from: block(of: node), count: Int(self[node].own.count))
    }
    return copy
  }

  private func makeNode() -> Tree {
    var node = firstFree
    if node != 0 {
      (firstFree, freeCount) = (self[node].left, freeCount - 1)
    } else {
      if used == capacity { grow(to: capacity + capacity / 8 + 4) }
      used += 1
      node = Tree(used)
    }
    random = random &* 1_664_525 &+ 1_013_904_223
    (nodes + Int(node)).initialize(to: Node(priority: UInt16(random >> 16)))
    return node
  }

  private func grow(to newCapacity: Int) {
    let (oldNodes, oldLengths) = (nodes, lengths)
    nodes = .allocate(capacity: newCapacity + 1)
    lengths = .allocate(capacity: newCapacity * Self.blockSize)
    nodes.initialize(from: oldNodes, count: used + 1)
    lengths.initialize(from: oldLengths, count: used * Self.blockSize)
    oldNodes.deallocate()
    oldLengths.deallocate()
    capacity = newCapacity
  }
}

extension ExtentTree.Totals {
  fileprivate init(count: Int, each length: Double) {
    self.init(
      sum: max(0, length) * Double(count), count: Int32(count),
      unknownCount: length < 0 ? Int32(count) : 0,
      zeroCount: length == 0 ? Int32(count) : 0)
  }
}
