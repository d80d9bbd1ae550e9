/// Spans of differing lengths laid end to end, a spacing apart.
///
/// It is a tree of sums with 16 children to a node, at about 9 bytes a span. A changed node is
/// added up again from its children, so rounding errors don't build up over many changes.
///
/// It does without some run-time checks, which cost a self-sizing frame a third more instructions.
/// Invariants: no access to `lengths` spans a call out of this class, and each level of `nodes` is
/// whole families of 16 that cover the indexes `0...capacity`, where
/// `recent.index <= count <= capacity`.
final class PrefixSums {
  private struct Node {
    /// The lengths and spacings of the spans below the node.
    var sum: Double = 0
    /// The sums of the siblings before it.
    var start: Double = 0
  }

  @exclusivity(unchecked) private(set) var lengths: [Double]
  let spacing: Double
  /// The levels above the spans, lowest first, each padded to whole families of 16.
  private var nodes: UnsafeMutableBufferPointer<Node> = .allocate(capacity: 0)
  /// Where each level starts in `nodes`. An `Int` has at most 16 digits to base 16.
  private let levelStarts: UnsafeMutableBufferPointer<Int> = .allocate(capacity: 16)
  private var levelCount: Int = 0
  private var capacity: Int = 0
  private var zeroCount: Int
  /// Where a span added at the end would start.
  private(set) var nextStart: Double = 0
  /// The first span of the family of 16 that was found last. A scroll seldom leaves that family,
  /// and so seldom descends the tree.
  private var recent: (index: Int, start: Double) = (0, 0)
  /// The span that was asked about last, from which to go on adding.
  private var lastAsked: (index: Int, start: Double) = (0, 0)

  /// - Complexity: O(*n*).
  init(_ lengths: [Double], spacing: Double, capacity: Int = 0) {
    self.lengths = lengths
    self.spacing = spacing
    self.zeroCount = lengths.count { $0 == 0 }
    rebuild(capacity: max(capacity, lengths.count))
  }

  deinit {
    nodes.deallocate()
    levelStarts.deallocate()
  }

  var count: Int { lengths.count }
  var hasHiddenSpans: Bool { zeroCount > 0 }

  /// The distance from the start of the first span to the end of the last.
  var total: Double { lengths.isEmpty ? 0 : max(0, nextStart - spacing) }

  /// - Complexity: O(log *n*), and no allocation.
  @inline(__always)
  func start(of index: Int) -> Double {
    index == lastAsked.index ? lastAsked.start : addUpStart(of: index)
  }

  @inline(never)
  private func addUpStart(of index: Int) -> Double {
    precondition(index >= 0 && index <= count)
    let first = index & ~15
    var (next, sum) = lastAsked
    if next < first || next > index {
      (next, sum) = (first, first == recent.index ? recent.start : start(ofFamily: first))
    }
    for sibling in next..<index { sum += lengths[sibling] + spacing }
    lastAsked = (index, sum)
    return sum
  }

  private func start(ofFamily first: Int) -> Double {
    var sum = 0.0
    for level in (0..<levelCount).reversed() {
      sum += nodes[levelStarts[level] &+ first &>> (4 &* level &+ 4)].start
    }
    return sum
  }

  /// Returns the span that covers `offset` with the spacing after it, or `count` past the end.
  ///
  /// - Complexity: O(log *n*), and no allocation.
  func index(covering offset: Double) -> Int { span(covering: offset).index }

  private func span(covering offset: Double) -> (index: Int, start: Double) {
    guard offset < nextStart else { return (count, nextStart) }
    if levelCount > 0, offset >= recent.start,
      offset < recent.start + nodes[recent.index &>> 4].sum
    {
      let isOnward = lastAsked.index & ~15 == recent.index && lastAsked.start <= offset
      let found = walk(from: isOnward ? lastAsked : recent, to: offset)
      if found.index & ~15 == recent.index { lastAsked = found }
      return found
    }
    var index = 0
    var sum = 0.0
    for level in (0..<levelCount).reversed() {
      let base = levelStarts[level]
      var node = base &+ index
      // A binary search of the family, written out.
      if sum + nodes[node &+ 8].start <= offset { node &+= 8 }
      if sum + nodes[node &+ 4].start <= offset { node &+= 4 }
      if sum + nodes[node &+ 2].start <= offset { node &+= 2 }
      if sum + nodes[node &+ 1].start <= offset { node &+= 1 }
      sum += nodes[node].start
      index = (node &- base) &<< 4
      if index &<< (4 &* level) >= count { return (count, nextStart) }
    }
    recent = (index, sum)
    return walk(from: recent, to: offset)
  }

  /// Steps from a span towards an offset, over at most 16 spans.
  private func walk(from span: (index: Int, start: Double), to offset: Double) -> (
    index: Int, start: Double
  ) {
    var (index, sum) = span
    let (limit, spacing) = (min(count, index &+ 16), spacing)
    lengths.withUnsafeBufferPointer { lengths in
      while index < limit, sum + (lengths[index] + spacing) <= offset {
        sum += lengths[index] + spacing
        index &+= 1
      }
    }
    return (index, sum)
  }

  /// Calls `body` with runs of the spans between two offsets, leaping over those without length.
  @inline(__always)
  func forEachRun(from lower: Double, to upper: Double, _ body: (Range<Int>) -> Void) {
    let lowest = span(covering: lower)
    let first = lowest.index
    let near = walk(from: lowest, to: upper).index
    let end = min(count, (near < first &+ 16 ? near : index(covering: upper)) + 1)
    guard first < end else { return }
    guard zeroCount > 0, spacing == 0 else { return body(first..<end) }
    (first..<end).forEachRun(
      skipping: { lengths[$0] == 0 }, resumeAt: { index(covering: start(of: $0)) }, body)
  }

  /// Changes one length, and returns whether it differed.
  ///
  /// - Complexity: O(log *n*), and no allocation.
  @discardableResult
  func setLength(_ length: Double, at index: Int) -> Bool {
    guard length != lengths[index] else { return false }
    zeroCount += (length == 0 ? 1 : 0) - (lengths[index] == 0 ? 1 : 0)
    lengths[index] = length
    addUp(from: index, through: index)
    return true
  }

  /// - Complexity: O(`added` + log *n*), amortised.
  func append(_ length: Double, count added: Int) {
    guard added > 0 else { return }
    if length == 0 { zeroCount += added }
    lengths.append(contentsOf: repeatElement(length, count: added))
    if count > capacity { return rebuild(capacity: count + count / 2) }
    addUp(from: count - added, through: count - 1)
  }

  private func rebuild(capacity: Int) {
    self.capacity = capacity
    if capacity > count { lengths.reserveCapacity(capacity) }
    levelCount = 0
    var size = 0
    var lastNode = capacity >> 4
    while lastNode > 0 {
      levelStarts.initializeElement(at: levelCount, to: size)
      levelCount += 1
      size += (lastNode | 15) + 1
      lastNode >>= 4
    }
    nodes.deallocate()
    nodes = .allocate(capacity: size)
    nodes.initialize(repeating: Node())
    if count > 0 { addUp(from: 0, through: count - 1) }
  }

  private func addUp(from first: Int, through last: Int) {
    if first < recent.index { recent = (0, 0) }
    lastAsked = (0, 0)
    guard levelCount > 0 else {
      nextStart = start(of: count)
      return
    }
    var (first, end) = (first &>> 4, last &>> 4 &+ 1)
    for level in 0..<levelCount {
      let base = levelStarts[level]
      for node in first..<end { nodes[base &+ node].sum = sumOfChildren(of: node, level: level) }
      nextStart = restart(from: base &+ first, to: base &+ end)
      (first, end) = (first &>> 4, (end &- 1) &>> 4 &+ 1)
    }
  }

  /// Renews the starts of some nodes and of their younger siblings. Returns the last family's sum.
  private func restart(from first: Int, to end: Int) -> Double {
    let nodes = nodes
    var (node, start) = (first, nodes[first].start)
    while true {
      repeat {
        nodes[node].start = start
        start += nodes[node].sum
        node &+= 1
      } while node & 15 != 0
      if node >= end { return start }
      start = 0
    }
  }

  private func sumOfChildren(of node: Int, level: Int) -> Double {
    guard level == 0 else {
      let youngest = nodes[levelStarts[level &- 1] &+ node &<< 4 &+ 15]
      return youngest.start + youngest.sum
    }
    var sum = 0.0
    for child in node &<< 4..<min(count, node &<< 4 &+ 16) { sum += lengths[child] + spacing }
    return sum
  }
}
