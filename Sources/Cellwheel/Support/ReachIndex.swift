/// Finds the spans that reach past an offset, however much they overlap. It is a tree of maxima.
struct ReachIndex {
  private var maxima: [Double]
  private let firstLeaf: Int

  /// - Complexity: O(*n*).
  init(ends: some Collection<Double>) {
    var firstLeaf = 1
    while firstLeaf < ends.count { firstLeaf *= 2 }
    self.firstLeaf = firstLeaf
    maxima = Array(repeating: -.infinity, count: 2 * firstLeaf)
    for (index, end) in ends.enumerated() { maxima[firstLeaf + index] = end }
    for node in (1..<firstLeaf).reversed() { combine(at: node) }
  }

  /// The furthest end, or minus infinity if there is none.
  var furthest: Double { maxima[1] }

  /// - Complexity: O(log *n*).
  mutating func setEnd(_ end: Double, at index: Int) {
    var node = firstLeaf + index
    maxima[node] = end
    while node > 1 {
      node /= 2
      combine(at: node)
    }
  }

  /// Calls `body`, in order, with each index below `limit` whose end is past `offset`.
  ///
  /// - Complexity: O(log *n*) for each run of neighbours found, plus its length. No allocation.
  func forEach(below limit: Int, past offset: Double, _ body: (Int) -> Void) {
    var node = 1
    var width = firstLeaf
    while node * width - firstLeaf < limit {
      if maxima[node] > offset {
        if width > 1 {
          node *= 2
          width /= 2
          continue
        }
        body(node - firstLeaf)
      }
      // Climbs out of finished right branches, then steps to the next sibling.
      let climb = (~node).trailingZeroBitCount
      node >>= climb
      if node == 0 { return }
      width <<= climb
      node += 1
    }
  }

  private mutating func combine(at node: Int) {
    maxima[node] = max(maxima[2 * node], maxima[2 * node + 1])
  }
}
