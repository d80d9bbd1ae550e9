/// Indexes, kept as ranges, that can say in O(log ranges) how many of them lie below another.
struct IndexRanges: Equatable {
  /// Ascending, and none is empty.
  private(set) var ranges: [Range<Int>] = []
  /// How many indexes there are up to the end of each range.
  private var counts: [Int] = []

  var count: Int { counts.last ?? 0 }
  var isEmpty: Bool { ranges.isEmpty }

  /// Adds a range that lies after all the others.
  mutating func append(_ range: Range<Int>) {
    counts.append(count + range.count)
    ranges.append(range)
  }

  func contains(_ index: Int) -> Bool {
    let next = firstRange(endingAfter: index)
    return next < ranges.count && ranges[next].lowerBound <= index
  }

  func count(below index: Int) -> Int {
    let next = firstRange(endingAfter: index)
    return next < ranges.count
      ? counts[next] - min(ranges[next].count, ranges[next].upperBound - index) : count
  }

  /// Returns the index that has `rank` others below it, counting only those that are not in a range.
  func outsider(ranked rank: Int) -> Int {
    let next = ranges.indices.partitionPoint { ranges[$0].upperBound - counts[$0] > rank }
    return rank + (next > 0 ? counts[next - 1] : 0)
  }

  /// Calls `body` with the parts of `whole` that are not in a range.
  func forEachRange(outside whole: Range<Int>, _ body: (Range<Int>) -> Void) {
    var (start, next) = (whole.lowerBound, firstRange(endingAfter: whole.lowerBound))
    while next < ranges.count, ranges[next].lowerBound < whole.upperBound {
      if start < ranges[next].lowerBound { body(start..<ranges[next].lowerBound) }
      (start, next) = (ranges[next].upperBound, next + 1)
    }
    if start < whole.upperBound { body(start..<whole.upperBound) }
  }

  private func firstRange(endingAfter index: Int) -> Int {
    ranges.indices.partitionPoint { ranges[$0].upperBound > index }
  }
}
