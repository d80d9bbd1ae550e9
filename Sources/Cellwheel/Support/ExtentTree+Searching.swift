// Look-ups that descend a tree each time, in O(log n).
extension ExtentTree {
  /// Returns the length at an index, which may be ``unknown``, and what the items before it add up to.
  func locate(_ index: Int, in tree: Tree) -> (before: Totals, length: Double) {
    var (node, before) = (tree, Totals())
    while node != 0 {
      let (left, own) = (self[self[node].left].all, self[node].own)
      let place = index - Int(before.count) - Int(left.count)
      if place < 0 {
        node = self[node].left
      } else if place < own.count {
        return (before + left + totals(ofFirst: place, in: node), length(at: place, in: node))
      } else {
        (before, node) = (before + left + own, self[node].right)
      }
    }
    return (before, Self.unknown)
  }

  /// Returns the first index for which the totals up to and including it are enough, or else the count.
  func firstIndex(in tree: Tree, where isEnough: (Totals) -> Bool) -> Int {
    var (node, before) = (tree, Totals())
    while node != 0 {
      let (left, own) = (before + self[self[node].left].all, self[node].own)
      if self[node].left != 0, isEnough(left) {
        node = self[node].left
      } else if isEnough(left + own) {
        return Int(left.count)
          + (0..<Int(own.count) - 1).partitionPoint {
            isEnough(left + totals(ofFirst: $0 + 1, in: node))
          }
      } else {
        (before, node) = (left + own, self[node].right)
      }
    }
    return Int(before.count)
  }
}
