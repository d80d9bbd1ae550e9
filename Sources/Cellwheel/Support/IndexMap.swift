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

  /// Returns the map that replaces a range of `count` indexes with `added` new ones.
  static func replacing(_ range: Range<Int>, with added: Int, among count: Int) -> IndexMap {
    var map = IndexMap(oldCount: count, newCount: count - range.count + added)
    map.append(Run(old: 0, new: 0, count: range.lowerBound))
    map.append(
      Run(old: range.upperBound, new: range.lowerBound + added, count: count - range.upperBound))
    return map
  }

  static func identity(count: Int) -> IndexMap { .appending(0, to: count) }

  static func appending(_ added: Int, to count: Int) -> IndexMap {
    var map = IndexMap(oldCount: count, newCount: count + added)
    map.append(Run(old: 0, new: 0, count: count))
    return map
  }

  /// Pairs two ranges of ids by their overlap.
  @usableFromInline
  static func overlap(from old: Range<Int>, to new: Range<Int>) -> IndexMap {
    var map = IndexMap(oldCount: old.count, newCount: new.count)
    guard old.overlaps(new), case let kept = old.clamped(to: new) else { return map }
    map.append(
      Run(
        old: kept.lowerBound - old.lowerBound, new: kept.lowerBound - new.lowerBound,
        count: kept.count))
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

  /// The lowest new index that no element went to.
  ///
  /// - Complexity: O(runs log runs).
  var firstInsertion: Int? {
    var next = 0
    for run in inverted.runs where run.old == next { next += run.count }
    return next < newCount ? next : nil
  }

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

  /// Returns the new index at which an element would be had it stayed in its place.
  ///
  /// - Complexity: O(runs).
  func place(of old: Int) -> Int {
    guard let run = runs.last(where: { !$0.isMoved && $0.old <= old }) else { return 0 }
    return run.new + min(old - run.old, run.count)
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

  /// Calls `body` with the new indexes of each run of survivors of an old range.
  func forEachDestination(of old: Range<Int>, _ body: (_ new: Range<Int>, _ isMoved: Bool) -> Void)
  {
    let first = runs.indices.partitionPoint { runs[$0].old + runs[$0].count > old.lowerBound }
    for run in runs[first...].prefix(while: { $0.old < old.upperBound }) {
      let kept = old.clamped(to: run.old..<run.old + run.count)
      let start = run.new + (kept.lowerBound - run.old)
      body(start..<start + kept.count, run.isMoved)
    }
  }

  /// Returns how far an old range has gone, if its elements all survive as neighbours.
  func shift(of old: Range<Int>) -> Int? {
    let after = runs.indices.partitionPoint { runs[$0].old > old.lowerBound }
    guard after > 0 else { return nil }
    let run = runs[after - 1]
    return old.upperBound - run.old <= run.count ? run.new - run.old : nil
  }
}
