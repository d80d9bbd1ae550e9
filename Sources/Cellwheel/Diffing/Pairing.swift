/// Which old element is which new one, before it is decided which of them moved.
@usableFromInline
struct Pairing {
  /// An offset whose id occurs more than once.
  @usableFromInline
  struct Repeat {
    let index: Int
    let isOld: Bool

    @usableFromInline
    init(index: Int, isOld: Bool) {
      self.index = index
      self.isOld = isOld
    }
  }

  /// Neighbours that are still neighbours, which either move or stay together. Its numbers are
  /// small because fresh memory is a large part of what a diff costs.
  private struct Run {
    let old: Int32
    let new: Int32
    var count: Int32
  }

  @usableFromInline var repeats: [Repeat] = []
  private let oldCount: Int
  private let newCount: Int
  private let prefix: Int
  private let suffix: Int
  /// The survivors between the shared ends, ascending by new offset.
  private var runs: [Run] = []

  @usableFromInline
  init(oldCount: Int, newCount: Int, prefix: Int, suffix: Int) {
    self.oldCount = oldCount
    self.newCount = newCount
    self.prefix = prefix
    self.suffix = suffix
  }

  @usableFromInline
  mutating func addRun(old: Int, new: Int, count: Int) {
    guard count > 0 else { return }
    if let last = runs.last, last.old + last.count == old, last.new + last.count == new {
      runs[runs.count - 1].count += Int32(count)
    } else {
      runs.append(Run(old: Int32(old), new: Int32(new), count: Int32(count)))
    }
  }

  /// Calls `body` with the old offset, the new one and the length of each run, by new offset.
  @usableFromInline
  func forEachRun(_ body: (Int, Int, Int) -> Void) {
    body(0, 0, prefix)
    for run in runs { body(Int(run.old), Int(run.new), Int(run.count)) }
    body(oldCount - suffix, newCount - suffix, suffix)
  }

  /// Takes in the pairing of some parts of both lists, which were laid end to end for it.
  @usableFromInline
  mutating func add(_ parts: Pairing, old: [Range<Int>], new: [Range<Int>]) {
    let (olds, news) = (JoinedRanges(old), JoinedRanges(new))
    var all = exchange(&runs, with: [])
    parts.forEachRun { old, new, count in
      var done = 0
      while done < count {
        let (from, to) = (olds.rest(from: old + done), news.rest(from: new + done))
        let length = min(count - done, from.count, to.count)
        all.append(
          Run(old: Int32(from.lowerBound), new: Int32(to.lowerBound), count: Int32(length)))
        done += length
      }
    }
    for run in all.sorted(by: { $0.new < $1.new }) {
      addRun(old: Int(run.old), new: Int(run.new), count: Int(run.count))
    }
    repeats += parts.repeats.map {
      Repeat(index: ($0.isOld ? olds : news).rest(from: $0.index).lowerBound, isOld: $0.isOld)
    }
  }

  /// Returns the map with the fewest moves. Among equals it prefers one in which the element at
  /// the old offset `favoured` stays.
  ///
  /// - Complexity: O(runs log runs), however long they are.
  @usableFromInline
  func map(favouring favoured: Int?) -> IndexMap {
    // Each key is a run's old offset and then its index, so sorting needs no closure.
    let order = runs.indices.map { Int64(runs[$0].old) << 32 | Int64($0) }.sorted()
      .map { Int(Int32(truncatingIfNeeded: $0)) }
    let isSteady = steadyRuns(favouring: favoured, order: order)
    var map = IndexMap(oldCount: oldCount, newCount: newCount, capacity: runs.count + 2)
    map.append(IndexMap.Run(old: 0, new: 0, count: prefix))
    for index in order {
      let run = runs[index]
      map.append(
        IndexMap.Run(
          old: Int(run.old), new: Int(run.new), count: Int(run.count), isMoved: !isSteady[index]))
    }
    map.append(IndexMap.Run(old: oldCount - suffix, new: newCount - suffix, count: suffix))
    return map
  }

  private func steadyRuns(favouring favoured: Int?, order: [Int]) -> [Bool] {
    let best = Self.heaviestRise(in: runs, order: order)
    guard let favoured,
      let kept = runs.firstIndex(where: { favoured >= $0.old && favoured < $0.old + $0.count }),
      !best.members[kept]
    else { return best.members }
    var compatible = runs
    for index in runs.indices where (index < kept) != (runs[index].old < runs[kept].old) {
      compatible[index].count = 0
    }
    let rival = Self.heaviestRise(in: compatible, order: order)
    return rival.weight == best.weight ? rival.members : best.members
  }

  /// Picks the runs with the most elements between them that are in the same order in both lists.
  ///
  /// - Parameter order: The indexes of the runs, ascending by old offset.
  private static func heaviestRise(in runs: [Run], order: [Int]) -> (members: [Bool], weight: Int) {
    // A rise is its weight and then the complement of its last run's rank, so the greater is the
    // heavier, and among equals the one that ends lower. A Fenwick tree gives the best below a rank.
    var (best, ranks) = ([Int64](repeating: 0, count: runs.count + 1), order)
    for (rank, index) in order.enumerated() { ranks[index] = rank }
    func bestRise(below rank: Int) -> Int64 {
      var (node, rise) = (rank, Int64(0))
      while node > 0 { (rise, node) = (max(rise, best[node]), node & (node - 1)) }
      return rise
    }
    var before = [Int64](repeating: 0, count: runs.count)
    for (index, run) in runs.enumerated() where run.count > 0 {
      before[index] = bestRise(below: ranks[index])
      let rise = (before[index] >> 32 + Int64(run.count)) << 32 | Int64(~UInt32(ranks[index]))
      var node = ranks[index] + 1
      while node < best.count, best[node] < rise {
        (best[node], node) = (rise, node + node & -node)
      }
    }
    var (members, rise) = ([Bool](repeating: false, count: runs.count), bestRise(below: runs.count))
    let weight = Int(rise >> 32)
    while rise > 0 {
      let index = order[Int(~UInt32(truncatingIfNeeded: rise))]
      (members[index], rise) = (true, before[index])
    }
    return (members, weight)
  }
}

/// Ranges laid end to end.
private struct JoinedRanges {
  private let ranges: [Range<Int>]
  private var ends: [Int] = []

  init(_ ranges: [Range<Int>]) {
    self.ranges = ranges
    for range in ranges { ends.append((ends.last ?? 0) + range.count) }
  }

  /// Returns what is left of the range that has an offset of the whole, from that offset on.
  func rest(from offset: Int) -> Range<Int> {
    let index = ends.indices.partitionPoint { ends[$0] > offset }
    return ranges[index].suffix(ends[index] - offset)
  }
}
