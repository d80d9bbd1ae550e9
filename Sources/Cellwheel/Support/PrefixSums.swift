/// Spans of differing lengths laid end to end, a spacing apart.
///
/// It is a tree of sums with 16 children to a node, at about 8.5 bytes a span. A changed node is
/// added up again from its children, so rounding errors don't build up over many changes.
struct PrefixSums {
  private(set) var lengths: [Double]
  private let spacing: Double
  /// The levels above the spans, lowest first. Each sum includes the spacing after its spans.
  private var sums: [Double] = []
  private var levelStarts: [Int] = []
  private var capacity: Int = 0
  private var zeroCount: Int
  /// Where a span added at the end would start.
  private(set) var nextStart: Double = 0

  /// - Complexity: O(*n*).
  init(_ lengths: [Double], spacing: Double, capacity: Int = 0) {
    self.lengths = lengths
    self.spacing = spacing
    self.zeroCount = lengths.count { $0 == 0 }
    rebuild(capacity: max(capacity, lengths.count))
  }

  var count: Int { lengths.count }

  /// The distance from the start of the first span to the end of the last.
  var total: Double { lengths.isEmpty ? 0 : max(0, nextStart - spacing) }

  /// - Complexity: O(log *n*), and no allocation.
  func start(of index: Int) -> Double {
    var sum = 0.0
    var level = levelStarts.count
    while level > 0 {
      let node = index &>> (4 &* level)
      level &-= 1
      let base = levelStarts[level]
      for sibling in base &+ (node & ~15)..<base &+ node { sum += sums[sibling] }
    }
    for sibling in (index & ~15)..<index { sum += lengths[sibling] + spacing }
    return sum
  }

  /// Returns the span that covers `offset` with the spacing after it, or `count` past the end.
  ///
  /// - Complexity: O(log *n*), and no allocation.
  func index(covering offset: Double) -> Int {
    var node = 0
    var sum = 0.0
    var level = levelStarts.count
    while level > 0 {
      let base = levelStarts[level &- 1]
      let last = node &+ 15
      while node < last, sum + sums[base &+ node] <= offset {
        sum += sums[base &+ node]
        node &+= 1
      }
      if node &<< (4 &* level) >= count { return count }
      node &<<= 4
      level &-= 1
    }
    let end = min(count, node &+ 16)
    while node < end, sum + (lengths[node] + spacing) <= offset {
      sum += lengths[node] + spacing
      node &+= 1
    }
    return node
  }

  /// Calls `body` with runs of the spans between two offsets, leaping over those without length.
  func forEachRun(from lower: Double, to upper: Double, _ body: (Range<Int>) -> Void) {
    var first = index(covering: lower)
    let end = min(count, index(covering: upper) + 1)
    while first < end {
      guard zeroCount > 0, spacing == 0, let zero = lengths[first..<end].firstIndex(of: 0) else {
        return body(first..<end)
      }
      if first < zero { body(first..<zero) }
      first = max(zero + 1, index(covering: start(of: zero).nextUp) - 1)
    }
  }

  /// Changes one length, and returns whether it differed.
  ///
  /// - Complexity: O(log *n*), and no allocation.
  @discardableResult
  mutating func setLength(_ length: Double, at index: Int) -> Bool {
    guard length != lengths[index] else { return false }
    zeroCount += (length == 0 ? 1 : 0) - (lengths[index] == 0 ? 1 : 0)
    lengths[index] = length
    addUp(from: index, through: index)
    return true
  }

  /// - Complexity: O(`added` + log *n*), amortised.
  mutating func append(_ length: Double, count added: Int) {
    guard added > 0 else { return }
    if length == 0 { zeroCount += added }
    lengths.append(contentsOf: repeatElement(length, count: added))
    if count > capacity { return rebuild(capacity: count + count / 2) }
    addUp(from: count - added, through: count - 1)
  }

  private mutating func rebuild(capacity: Int) {
    self.capacity = capacity
    if capacity > count { lengths.reserveCapacity(capacity) }
    levelStarts = []
    var size = 0
    var lastNode = capacity >> 4
    while lastNode > 0 {
      levelStarts.append(size)
      size += (lastNode | 15) + 1
      lastNode >>= 4
    }
    sums = Array(repeating: 0, count: size)
    if count > 0 { addUp(from: 0, through: count - 1) }
  }

  private mutating func addUp(from first: Int, through last: Int) {
    for level in levelStarts.indices {
      let shift = 4 * (level + 1)
      for node in (first >> shift)...(last >> shift) {
        var sum = 0.0
        if level == 0 {
          for child in node << 4..<min(count, node << 4 + 16) { sum += lengths[child] + spacing }
        } else {
          let base = levelStarts[level - 1] + node << 4
          for child in base..<base + 16 { sum += sums[child] }
        }
        sums[levelStarts[level] + node] = sum
      }
    }
    nextStart = start(of: count)
  }
}
