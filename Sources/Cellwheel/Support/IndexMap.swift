/// Where the elements of a list are after a change. Its size follows the change, not the list.
@usableFromInline
struct IndexMap {
  /// Neighbours that are still neighbours.
  struct Run {
    var old: Int
    var new: Int
    var count: Int
    var isMoved: Bool = false
  }

  let oldCount: Int
  let newCount: Int
  /// The survivors, ascending by old index.
  private(set) var runs: [Run] = []
  /// Whether the map only pairs equal indexes, without knowing that they are the same element.
  private(set) var isReload: Bool = false

  /// Creates a map in which nothing survives.
  init(oldCount: Int, newCount: Int, capacity: Int = 0) {
    self.oldCount = oldCount
    self.newCount = newCount
    if capacity > 0 { runs.reserveCapacity(capacity) }
  }

  init(oldCount: Int, newCount: Int, runs: [Run]) {
    self.init(oldCount: oldCount, newCount: newCount)
    for run in runs.sorted(by: { $0.old < $1.old }) { append(run) }
  }

  static func identity(count: Int) -> IndexMap {
    var map = IndexMap(oldCount: count, newCount: count)
    map.append(Run(old: 0, new: 0, count: count))
    return map
  }

  static func reload(oldCount: Int, newCount: Int) -> IndexMap {
    var map = IndexMap(oldCount: oldCount, newCount: newCount)
    map.append(Run(old: 0, new: 0, count: min(oldCount, newCount)))
    map.isReload = true
    return map
  }

  /// The number of leading elements that kept their index.
  var commonPrefix: Int {
    guard let first = runs.first, first.old == 0, first.new == 0 else { return 0 }
    return first.count
  }

  /// Whether nothing came, went or moved.
  var isIdentity: Bool { oldCount == newCount && commonPrefix == oldCount }

  /// The map from new indexes to old ones.
  var inverted: IndexMap {
    IndexMap(
      oldCount: newCount, newCount: oldCount,
      runs: runs.map { Run(old: $0.new, new: $0.old, count: $0.count, isMoved: $0.isMoved) })
  }

  /// Adds survivors that follow all the others in the old list.
  mutating func append(_ run: Run) {
    guard run.count > 0 else { return }
    if let last = runs.last, last.isMoved == run.isMoved, last.old + last.count == run.old,
      last.new + last.count == run.new
    {
      runs[runs.count - 1].count += run.count
    } else {
      runs.append(run)
    }
  }

  /// Returns where an element came from.
  ///
  /// - Complexity: O(runs). For many look-ups, use `inverted`.
  func source(of new: Int) -> Int? {
    runs.first { new >= $0.new && new - $0.new < $0.count }.map { $0.old + (new - $0.new) }
  }

  /// Returns where an element went, and whether it was moved there rather than pushed along.
  ///
  /// - Complexity: O(log *runs*).
  func destination(of old: Int) -> (index: Int, isMoved: Bool)? {
    let after = runs.indices.partitionPoint { runs[$0].old > old }
    guard after > 0 else { return nil }
    let run = runs[after - 1]
    return old - run.old < run.count ? (run.new + (old - run.old), run.isMoved) : nil
  }
}
