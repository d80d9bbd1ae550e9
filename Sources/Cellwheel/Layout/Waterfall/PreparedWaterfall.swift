/// The columns of a waterfall.
///
/// The leading items are settled: each has a column for good. The rest, which a self-sizing
/// waterfall has not reached yet, are pencilled in by turns, starting with the shortest column.
final class PreparedWaterfall: PreparedLayout {
  private struct Place {
    let column: Int32
    let row: Int32
  }

  private let source: ExtentSource
  private let columns: Columns
  private let spacing: Double
  private let itemCount: Int
  /// The place of each settled item.
  @exclusivity(unchecked) private var places: [Place] = []
  /// The settled items of each column, and their extents.
  @exclusivity(unchecked) private var items: [[Int]]
  @exclusivity(unchecked) private var spans: [PrefixSums] = []
  /// Where each column starts. The highest starts at zero.
  @exclusivity(unchecked) private var tops: [Double]
  /// The columns, shortest first.
  @exclusivity(unchecked) private var turns: [Int]

  init(_ source: ExtentSource, columns: Columns, spacing: Double, in context: LayoutContext) {
    self.source = source
    self.columns = columns
    self.spacing = spacing
    self.itemCount = context.placeCount
    self.items = Array(repeating: [], count: columns.count)
    self.turns = Array(0..<columns.count)
    self.tops = Array(repeating: 0, count: columns.count)

    let previous = context.previous as? PreparedWaterfall
    let copied = previous.map { copyableCount(of: $0, in: context) } ?? 0
    let extents = knownExtents(from: copied, after: previous, in: context)
    let kept =
      previous.map { keptColumns(of: $0, extents: extents, after: copied, in: context) } ?? []
    var lengths = [[Double]](repeating: [], count: columns.count)
    places.reserveCapacity(itemCount)
    if let previous, copied > 0 {
      places += previous.places[..<copied]
      for (column, old) in previous.items.enumerated() {
        let rows = old.indices.partitionPoint { old[$0] >= copied }
        (items[column], lengths[column]) = (
          Array(old[..<rows]), Array(previous.spans[column].lengths[..<rows])
        )
      }
    }
    var ends = zip(tops, lengths).map { top, lengths in
      extents.isEmpty ? top : lengths.reduce(top) { $0 + ($1 + spacing) }
    }
    for (step, extent) in extents.enumerated() {
      let column =
        step < kept.count
        ? Int(kept[step]) : ends.indices.reduce(0) { ends[$1] < ends[$0] ? $1 : $0 }
      assign(copied + step, to: column)
      lengths[column].append(extent)
      ends[column] += extent + spacing
    }
    // Room for an even share of the rest and half as much again, so that settling rarely allocates.
    let spare = pencilledCount > 0 ? pencilledCount / columns.count * 3 / 2 + 16 : 0
    for column in items.indices { items[column].reserveCapacity(items[column].count + spare) }
    spans = lengths.map { PrefixSums($0, spacing: spacing, capacity: $0.count + spare) }
    sortTurns()
  }

  var traits: LayoutTraits { LayoutTraits(isSelfSizing: source.estimate != nil) }
  var measurementsOnlyPushDown: Bool { true }

  var extent: Double {
    turns.indices.reduce(0) { longest, turn in
      let (settled, rest) = (spans[turns[turn]], pencilled(turn: turn))
      let length = rest.count > 0 ? settled.nextStart + rest.total : settled.total
      return max(longest, tops[turns[turn]] + length)
    }
  }

  func frame(at index: Int) -> LayoutRect {
    guard index < places.count else {
      let (round, turn) = (index - places.count).quotientAndRemainder(dividingBy: columns.count)
      let rest = pencilled(turn: turn)
      return columns.frame(
        column: turns[turn], y: nextStart(of: turns[turn]) + rest.start(of: round),
        height: rest.length)
    }
    let (column, row) = (Int(places[index].column), Int(places[index].row))
    return columns.frame(
      column: column, y: tops[column] + spans[column].start(of: row),
      height: spans[column].lengths[row])
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    for turn in turns.indices {
      let column = turns[turn]
      withBorrowed(spans[column]) {
        $0.forEachRun(from: rect.y - tops[column], to: rect.maxY - tops[column]) { rows in
          for row in rows.prefix(Limits.liveCells + 1) { found.insert(items[column][row]) }
        }
      }
      guard pencilledCount > 0 else { continue }
      let start = nextStart(of: column)
      let rounds = pencilled(turn: turn).indices(from: rect.y - start, to: rect.maxY - start)
      func item(_ round: Int) -> Int { places.count + round * columns.count + turn }
      // A run too long for a screen is passed on whole: its first measurements will shorten it.
      if rounds.count > 256 {
        found.insert(item(rounds.lowerBound)..<item(rounds.upperBound - 1) + 1)
      } else {
        for round in rounds { found.insert(item(round)) }
      }
    }
  }

  func accept(_ size: LayoutSize, at index: Int) -> Int? {
    let settledCount = places.count
    if index >= settledCount { settle(through: index) }
    let place = places[index]
    let isChanged = spans[Int(place.column)].setLength(size.height, at: Int(place.row))
    guard isChanged || index >= settledCount else { return nil }
    sortTurns()
    return min(index, settledCount)
  }

  func accept(_ size: LayoutSize, growingBackwardsAt index: Int) -> Int? {
    guard let old = settledExtent(at: index), old != size.height else {
      return accept(size, at: index)
    }
    tops[Int(places[index].column)] -= size.height - old
    raiseTops()
    _ = accept(size, at: index)
    return 0
  }

  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool {
    guard let current = settledExtent(at: index) else { return true }
    let extent = source.renewedExtent(at: index, current: current, in: context)
    _ = accept(LayoutSize(width: columns.width, height: extent), at: index)
    return true
  }

  private var pencilledCount: Int { itemCount - places.count }

  private func nextStart(of column: Int) -> Double { tops[column] + spans[column].nextStart }

  private func raiseTops() {
    let highest = tops.min() ?? 0
    for column in tops.indices { tops[column] -= highest }
  }

  /// Returns the pencilled items of the column that has the given turn.
  private func pencilled(turn: Int) -> EqualSpans {
    EqualSpans(
      count: share(of: pencilledCount, turn: turn), length: source.estimate ?? 0, spacing: spacing)
  }

  private func share(of count: Int, turn: Int) -> Int {
    (count + columns.count - 1 - turn) / columns.count
  }

  private func settledExtent(at index: Int) -> Double? {
    guard index < places.count else { return nil }
    return spans[Int(places[index].column)].lengths[Int(places[index].row)]
  }

  /// Returns the first run of the items that were there before, if they keep their columns.
  private func steadyRun(of old: PreparedWaterfall, in context: LayoutContext) -> IndexMap.Run? {
    guard old.columns.count == columns.count, let history = context.history, !history.map.isReload,
      let run = history.map.runs.first, run.old == 0, !run.isMoved, !old.places.isEmpty,
      run.new == 0 || context.isInOrder && history.map.runs.allSatisfy({ $0.new >= run.new }),
      !history.holdsStart || (run.new == 0 && old.tops.allSatisfy { $0 == 0 })
    else { return nil }
    return run
  }

  /// Returns how many leading items keep their indexes, their columns and their measurements.
  private func copyableCount(of old: PreparedWaterfall, in context: LayoutContext) -> Int {
    guard source.estimate != nil, old.source.estimate != nil,
      let run = steadyRun(of: old, in: context), run.new == 0
    else { return 0 }
    // One that was hidden and has changed gets its estimate again.
    return zip(old.items, old.spans).reduce(min(run.count, old.places.count)) { count, column in
      let (items, spans) = column
      let row = items.indices.prefix(spans.hasHiddenSpans ? .max : 0).first {
        items[$0] < count && spans.lengths[$0] == 0
          && context.history?.hasChanged(items[$0], items[$0]) == true
      }
      return row.map { items[$0] } ?? count
    }
  }

  /// Returns the extents of the items to settle at once: all, or those up to the last one shown.
  private func knownExtents(
    from first: Int, after old: PreparedWaterfall?, in context: LayoutContext
  )
    -> [Double]
  {
    guard let estimate = source.estimate else {
      return (0..<itemCount).map { source.initialExtent(at: $0, in: context) }
    }
    guard let old, old.source.estimate != nil, let history = context.history else { return [] }
    var extents: [Double] = []
    for run in history.map.runs where run.old < old.places.count {
      for step in (0..<min(run.count, old.places.count - run.old)).dropFirst(
        max(0, first - run.new))
      {
        let (index, new) = (run.old + step, run.new + step)
        guard let extent = old.settledExtent(at: index),
          extent != 0 || !history.hasChanged(index, new)
        else { continue }
        extents += repeatElement(estimate, count: max(0, new - first + 1 - extents.count))
        extents[new - first] = extent
      }
    }
    return extents
  }

  /// Returns the columns of the leading items that must not move, and sets the tops to match.
  ///
  /// Those are the items from the old first one up to the first change after it, less the copied ones.
  /// Any that are new before them go upwards, each into the column that starts lowest.
  private func keptColumns(
    of old: PreparedWaterfall, extents: [Double], after copied: Int, in context: LayoutContext
  ) -> [Int32] {
    guard let run = steadyRun(of: old, in: context), run.new < copied + extents.count else {
      return []
    }
    tops = old.tops
    var page = [Int32](repeating: 0, count: run.new)
    for index in page.indices.reversed() {
      // On a tie the last column comes first, so that a level line reads in order.
      let column = tops.indices.reduce(0) { tops[$1] >= tops[$0] ? $1 : $0 }
      tops[column] -= extents[index] + spacing
      page[index] = Int32(column)
    }
    raiseTops()
    return page + old.places.prefix(run.count).dropFirst(copied).map(\.column)
  }

  private func assign(_ index: Int, to column: Int) {
    places.append(Place(column: Int32(column), row: Int32(items[column].count)))
    items[column].append(index)
  }

  /// Settles pencilled items where they are.
  private func settle(through last: Int) {
    let first = places.count
    for index in first...last { assign(index, to: turns[(index - first) % columns.count]) }
    for (turn, column) in turns.enumerated() {
      spans[column].append(source.estimate ?? 0, count: share(of: last + 1 - first, turn: turn))
    }
  }

  /// An insertion sort: the order is nearly right already, and `sort()` may allocate.
  private func sortTurns() {
    for start in turns.indices.dropFirst() {
      var turn = start
      while turn > 0, precedes(turns[turn], turns[turn - 1]) {
        turns.swapAt(turn, turn - 1)
        turn -= 1
      }
    }
  }

  private func precedes(_ column: Int, _ other: Int) -> Bool {
    (nextStart(of: column), column) < (nextStart(of: other), other)
  }
}
