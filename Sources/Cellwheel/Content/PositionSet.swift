/// A set of item positions, kept as runs. Its size follows the number of runs, not of items.
final class PositionSet {
  /// Neighbouring items of one section.
  struct Run: Equatable {
    let section: Int
    var items: Range<Int>
  }

  /// Ascending, and no run touches another.
  @exclusivity(unchecked) private(set) var runs: ChunkedList<Run> = ChunkedList()

  var isEmpty: Bool { runs.isEmpty }

  /// The number of positions, held to `Int.max`.
  var count: Int {
    (0..<runs.count).reduce(0) { $0 + min(runs[$1].items.count, .max - $0) }
  }

  var first: ItemPosition? {
    isEmpty ? nil : ItemPosition(section: runs[0].section, item: runs[0].items.lowerBound)
  }

  /// The positions, up to the limit on items that are tracked one by one.
  var positions: [ItemPosition] {
    var positions: [ItemPosition] = []
    for index in 0..<runs.count {
      let items = runs[index].items.prefix(Limits.trackedItems - positions.count)
      positions += items.lazy.map { [section = runs[index].section] in
        ItemPosition(section: section, item: $0)
      }
    }
    return positions
  }

  /// - Complexity: O(log runs).
  func contains(_ position: ItemPosition) -> Bool {
    overlaps(position.item..<position.item + 1, in: position.section)
  }

  /// Returns whether it has any of some items of a section.
  ///
  /// - Complexity: O(log runs).
  func overlaps(_ items: Range<Int>, in section: Int) -> Bool {
    touches(
      firstRun(reaching: items.lowerBound + 1, in: section), section: section,
      end: items.upperBound - 1)
  }

  func copy() -> PositionSet {
    let copy = PositionSet()
    copy.replace(with: self)
    return copy
  }

  func replace(with other: PositionSet) {
    runs.removeAll()
    for index in 0..<other.runs.count { runs.append(other.runs[index]) }
  }

  func removeAll() {
    runs.removeAll()
  }

  func insert(_ position: ItemPosition) {
    insert(position.item..<position.item + 1, in: position.section)
  }

  func remove(_ position: ItemPosition) {
    remove(position.item..<position.item + 1, in: position.section)
  }

  /// - Complexity: That of an edit to a ``ChunkedList``.
  @inline(__always)
  func insert(_ items: Range<Int>, in section: Int) {
    guard !items.isEmpty else { return }
    if runs.isEmpty {
      runs.append(Run(section: section, items: items))
    } else {
      merge(items, in: section)
    }
  }

  @inline(never)
  private func merge(_ items: Range<Int>, in section: Int) {
    let index = firstRun(reaching: items.lowerBound, in: section)
    guard touches(index, section: section, end: items.upperBound) else {
      return runs.insert(Run(section: section, items: items), at: index)
    }
    let last = lastRun(from: index, in: section, touching: items.upperBound)
    runs[index].items =
      min(
        items.lowerBound, runs[index].items.lowerBound)..<max(
        items.upperBound, runs[last].items.upperBound)
    runs.removeSubrange(index + 1..<last + 1)
  }

  /// - Complexity: That of an edit to a ``ChunkedList``.
  func remove(_ items: Range<Int>, in section: Int) {
    guard !items.isEmpty, case let first = firstRun(reaching: items.lowerBound + 1, in: section),
      touches(first, section: section, end: items.upperBound - 1)
    else { return }
    let last = lastRun(from: first, in: section, touching: items.upperBound - 1)
    let (start, end) = (runs[first].items.lowerBound, runs[last].items.upperBound)
    var gone = first..<last + 1
    if end > items.upperBound {
      runs[last].items = items.upperBound..<end
      gone = first..<last
    }
    if start < items.lowerBound {
      let kept = Run(section: section, items: start..<items.lowerBound)
      guard !gone.isEmpty else { return runs.insert(kept, at: first) }
      runs[first] = kept
      gone = gone.dropFirst()
    }
    runs.removeSubrange(gone)
  }

  /// How far a search of two sets has come: the index of a run in each.
  struct Search {
    var own: Int = 0
    var other: Int = 0
    /// The run of the first set in which it has last found a position.
    var found: Int = 0
  }

  /// Returns the first position of this set that is not in `other`, going on from an earlier search.
  ///
  /// - Complexity: O(runs of both) for all the calls of one search together.
  @inline(__always)
  func firstPosition(notIn other: PositionSet, after search: inout Search) -> ItemPosition? {
    while search.own < runs.count {
      search.found = search.own
      let run = runs[search.own]
      let (section, items) = (run.section, run.items)
      let first = ItemPosition(section: section, item: items.lowerBound)
      guard search.other < other.runs.count else { return first }
      let cover = other.runs[search.other]
      if cover.section != section {
        if cover.section > section { return first } else { search.other &+= 1 }
      } else if cover.items.upperBound <= items.lowerBound {
        search.other &+= 1
      } else if cover.items.lowerBound > items.lowerBound {
        // A scroll mostly leaves one position at an end of a run, and then that run needs no second look.
        if cover.items.lowerBound == items.lowerBound &+ 1,
          cover.items.lowerBound < items.upperBound, cover.items.upperBound >= items.upperBound
        {
          search.own &+= 1
        }
        return first
      } else if cover.items.upperBound < items.upperBound {
        if cover.items.upperBound &+ 1 == items.upperBound { search.own &+= 1 }
        return ItemPosition(section: section, item: cover.items.upperBound)
      } else {
        search.own &+= 1
      }
    }
    return nil
  }

  /// Removes a position of the run at an index.
  @inline(__always)
  func remove(_ position: ItemPosition, near index: Int) {
    let items = runs[index].items
    if items.count > 1, position.item == items.lowerBound {
      runs[index].items = position.item &+ 1..<items.upperBound
    } else if items.count > 1, position.item == items.upperBound &- 1 {
      runs[index].items = items.lowerBound..<position.item
    } else {
      remove(position)
    }
  }

  /// Inserts a position next to the run at an index, which then is no later than the position's.
  @inline(__always)
  func insert(_ position: ItemPosition, near index: inout Int) {
    let run =
      index < runs.count && runs[index].section == position.section ? runs[index].items : nil
    if let run, index == runs.count &- 1, run.upperBound == position.item {
      runs[index].items = run.lowerBound..<position.item &+ 1
    } else if let run, index == 0, run.lowerBound == position.item &+ 1 {
      runs[0].items = position.item..<run.upperBound
    } else {
      insert(position)
      index = max(0, index &- 1)
    }
  }

  /// Moves each position to where its item is after an update, or drops it with the item.
  ///
  /// - Complexity: O(*n* log *n*) in the runs of the set and of the map, however long they are.
  func follow(_ map: PositionMap) {
    guard !isEmpty else { return }
    var moved = map.transfers.filter { contains($0.key) }.values.map {
      Run(section: $0.section, items: $0.item..<$0.item + 1)
    }
    for run in takeRuns() {
      guard let section = map.sections.destination(of: run.section)?.index else { continue }
      guard let items = map.items(ofSection: run.section) else {
        moved.append(Run(section: section, items: run.items))
        continue
      }
      guard !items.isReload else { continue }
      items.forEachDestination(of: run.items) { new, _ in
        moved.append(Run(section: section, items: new))
      }
    }
    moved.sort { ($0.section, $0.items.lowerBound) < ($1.section, $1.items.lowerBound) }
    for run in moved { insert(run.items, in: run.section) }
  }

  /// Empties the set, and returns the runs that it had.
  func takeRuns() -> [Run] {
    defer { removeAll() }
    return (0..<runs.count).map { runs[$0] }
  }

  /// Returns the first run that ends at or after `end`, or lies in a later section.
  private func firstRun(reaching end: Int, in section: Int) -> Int {
    (0..<runs.count).partitionPoint {
      runs[$0].section != section ? runs[$0].section > section : runs[$0].items.upperBound >= end
    }
  }

  private func lastRun(from first: Int, in section: Int, touching end: Int) -> Int {
    (first + 1..<runs.count).partitionPoint { !touches($0, section: section, end: end) } - 1
  }

  private func touches(_ index: Int, section: Int, end: Int) -> Bool {
    index < runs.count && runs[index].section == section && runs[index].items.lowerBound <= end
  }
}
