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
    runs.append(Run(old: Int32(old), new: Int32(new), count: Int32(count)))
  }

  /// Returns the map with the fewest moves. Among equals it prefers one in which the element at
  /// the old offset `favoured` stays.
  @usableFromInline
  func map(favouring favoured: Int?) -> IndexMap {
    let isSteady = steadyRuns(favouring: favoured)
    var moved = runs.indices.filter { !isSteady[$0] }.map { runs[$0] }.sorted { $0.old > $1.old }
    var map = IndexMap(oldCount: oldCount, newCount: newCount, capacity: runs.count + 2)
    func add(_ run: Run, isMoved: Bool) {
      map.append(
        IndexMap.Run(old: Int(run.old), new: Int(run.new), count: Int(run.count), isMoved: isMoved))
    }
    map.append(IndexMap.Run(old: 0, new: 0, count: prefix))
    for index in runs.indices where isSteady[index] {
      while let next = moved.last, next.old < runs[index].old {
        add(moved.removeLast(), isMoved: true)
      }
      add(runs[index], isMoved: false)
    }
    for run in moved.reversed() { add(run, isMoved: true) }
    map.append(IndexMap.Run(old: oldCount - suffix, new: newCount - suffix, count: suffix))
    return map
  }

  private func steadyRuns(favouring favoured: Int?) -> [Bool] {
    let best = Self.heaviestRise(in: runs)
    guard let favoured,
      let kept = runs.firstIndex(where: { favoured >= $0.old && favoured < $0.old + $0.count }),
      !best.members[kept]
    else { return best.members }
    var compatible = runs
    for index in runs.indices where (index < kept) != (runs[index].old < runs[kept].old) {
      compatible[index].count = 0
    }
    let rival = Self.heaviestRise(in: compatible)
    return rival.weight == best.weight ? rival.members : best.members
  }

  /// Picks the runs with the most elements between them whose old offsets rise.
  ///
  /// - Complexity: O(*n* log *n*) in the elements, and O(*n*) where nearly all of them rise.
  private static func heaviestRise(in runs: [Run]) -> (members: [Bool], weight: Int) {
    // `tails[k]` is the run of the least offset that ends a rise of `k + 1` elements. Runs don't
    // interleave, so comparing their first offsets compares all of their elements.
    var tails = [Int32](repeating: -1, count: runs.reduce(0) { $0 + Int($1.count) })
    var weight = 0
    var before = [Int32](repeating: -1, count: runs.count)
    for (index, run) in runs.enumerated() where run.count > 0 {
      var rank = weight
      if rank > 0, runs[Int(tails[rank - 1])].old > run.old {
        rank = (0..<weight).partitionPoint { runs[Int(tails[$0])].old > run.old }
      }
      if rank > 0 { before[index] = tails[rank - 1] }
      for tail in rank..<rank + Int(run.count) { tails[tail] = Int32(index) }
      weight = max(weight, rank + Int(run.count))
    }
    var members = [Bool](repeating: false, count: runs.count)
    var index = weight > 0 ? Int(tails[weight - 1]) : -1
    while index >= 0 {
      members[index] = true
      index = Int(before[index])
    }
    return (members, weight)
  }
}
