/// A table's merges, none of which overlaps another, and a search for those in a rectangle.
///
/// They lie in an array as a balanced tree: the middle of each slice is a node, and has the bounds of
/// its slice. A search passes over every slice whose bounds lie elsewhere, and an edit moves a whole
/// slice by changing its node's `shift`.
struct MergeIndex {
  private struct Node {
    /// Empty if the merge was dropped.
    var merge: TableRange
    var bounds: TableRange = .empty
    /// How far the whole slice lies from where its nodes say.
    var shift: TablePosition = TablePosition(row: 0, column: 0)
    /// Its place in the app's list.
    let rank: Int
  }

  private var nodes: [Node] = []

  init() {}

  /// Cuts merges to a table, and drops each that overlaps an earlier one.
  ///
  /// - Complexity: O(*n* log² *n*).
  init(_ merges: [TableRange], in table: TableRange, log: DiagnosticLog) {
    for (rank, merge) in merges.enumerated() {
      let cut = merge.clamped(to: table)
      if cut != merge || merge.isEmpty {
        log.report(
          .unknownPosition,
          "The merge \(merge) is empty, or not inside the table. It is cut to that.")
      }
      if cut.hasSeveralCells { nodes.append(Node(merge: cut, rank: rank)) }
    }
    arrange(nodes.indices)
    let wanted = nodes.indices.map { (place: $0, node: nodes[$0]) }.sorted {
      $0.node.rank < $1.node.rank
    }
    for place in nodes.indices { nodes[place].merge = .empty }
    for (place, node) in wanted {
      guard let earlier = first(overlapping: node.merge) else {
        add(node.merge, at: place)
        continue
      }
      log.report(
        .invalidSetting, "The merge \(node.merge) overlaps the earlier \(earlier). It is dropped.")
    }
  }

  var isEmpty: Bool { nodes.isEmpty }

  /// In the order in which they were given.
  var all: [TableRange] {
    var index = self
    index.applyShifts(nodes.indices)
    return index.nodes.filter { !$0.merge.isEmpty }.sorted { $0.rank < $1.rank }.map(\.merge)
  }

  func first(overlapping area: TableRange) -> TableRange? {
    var found: TableRange?
    _ = search(area, in: nodes.indices, shift: TablePosition(row: 0, column: 0)) {
      found = $0
      return false
    }
    return found
  }

  func forEach(overlapping area: TableRange, _ body: (TableRange) -> Void) {
    _ = search(area, in: nodes.indices, shift: TablePosition(row: 0, column: 0)) {
      body($0)
      return true
    }
  }

  /// Moves the merges through an edit. One goes when it is down to one cell, or when another line moves
  /// in among its own, which it would hide.
  ///
  /// - Complexity: O(log *n*) and the merges that the edit cuts, or O(√*n*) where they spread both ways.
  ///   A new order of the lines builds the tree again.
  mutating func follow(_ map: IndexMap, along axis: ScrollAxis) {
    guard !isEmpty, !map.isIdentity else { return }
    follow(map, from: map.inverted, along: axis, in: nodes.indices)
    guard map.runs.contains(where: \.isMoved) else { return }
    self = MergeIndex(
      all, in: TableRange(rows: 0..<Int.max, columns: 0..<Int.max), log: DiagnosticLog())
  }

  private mutating func follow(
    _ map: IndexMap, from sources: IndexMap, along axis: ScrollAxis, in slice: Range<Int>
  ) {
    let bounds = bounds(of: slice)
    guard !bounds.isEmpty else { return }
    let middle = slice.middle
    if let shift = map.shift(of: bounds[axis]) {
      nodes[middle].shift[axis] += shift
      return
    }
    passShiftDown(slice)
    nodes[middle].merge[axis] = lines(of: nodes[middle].merge[axis], after: map, from: sources)
    if !nodes[middle].merge.hasSeveralCells { nodes[middle].merge = .empty }
    follow(map, from: sources, along: axis, in: slice.lowerHalf)
    follow(map, from: sources, along: axis, in: slice.upperHalf)
    nodes[middle].bounds = nodes[middle].merge.union(self.bounds(of: slice.lowerHalf)).union(
      self.bounds(of: slice.upperHalf))
  }

  /// Returns the range from the first survivor of some lines to the last, or an empty one if any other
  /// old line lies between.
  private func lines(of old: Range<Int>, after map: IndexMap, from sources: IndexMap) -> Range<Int>
  {
    var (lower, upper, strangers) = (Int.max, 0, 0)
    map.forEachDestination(of: old) { new, _ in
      (lower, upper) = (min(lower, new.lowerBound), max(upper, new.upperBound))
      strangers -= new.count
    }
    guard lower < upper else { return 0..<0 }
    sources.forEachDestination(of: lower..<upper) { old, _ in strangers += old.count }
    return strangers == 0 ? lower..<upper : 0..<0
  }

  /// Returns false if `body` has ended the search by returning false.
  ///
  /// - Parameter outer: The sum of the shifts of the slices around this one.
  private func search(
    _ area: TableRange, in slice: Range<Int>, shift outer: TablePosition,
    _ body: (TableRange) -> Bool
  ) -> Bool {
    guard !slice.isEmpty else { return true }
    let node = nodes[slice.middle]
    let shift = outer.shifted(by: node.shift)
    guard node.bounds.shifted(by: shift).overlaps(area) else { return true }
    let merge = node.merge.shifted(by: shift)
    return (!merge.overlaps(area) || body(merge))
      && search(area, in: slice.lowerHalf, shift: shift, body)
      && search(area, in: slice.upperHalf, shift: shift, body)
  }

  private func bounds(of slice: Range<Int>) -> TableRange {
    slice.isEmpty ? .empty : nodes[slice.middle].bounds.shifted(by: nodes[slice.middle].shift)
  }

  private mutating func passShiftDown(_ slice: Range<Int>) {
    let shift = exchange(&nodes[slice.middle].shift, with: TablePosition(row: 0, column: 0))
    nodes[slice.middle].merge = nodes[slice.middle].merge.shifted(by: shift)
    for half in [slice.lowerHalf, slice.upperHalf] where !half.isEmpty {
      nodes[half.middle].shift = nodes[half.middle].shift.shifted(by: shift)
    }
  }

  /// Makes each node's `merge` its true place. The bounds are then of no use.
  private mutating func applyShifts(_ slice: Range<Int>) {
    guard !slice.isEmpty else { return }
    passShiftDown(slice)
    applyShifts(slice.lowerHalf)
    applyShifts(slice.upperHalf)
  }

  /// Splits each slice along the axis over which its merges are spread further.
  private mutating func arrange(_ slice: Range<Int>) {
    guard slice.count > 1 else { return }
    let spread = nodes[slice].reduce(TableRange.empty) { $0.union(TableRange($1.merge.origin)) }
    let axis: ScrollAxis = spread.rows.count >= spread.columns.count ? .vertical : .horizontal
    nodes[slice].sort { $0.merge[axis].lowerBound < $1.merge[axis].lowerBound }
    arrange(slice.lowerHalf)
    arrange(slice.upperHalf)
  }

  private mutating func add(_ merge: TableRange, at place: Int) {
    nodes[place].merge = merge
    var slice = nodes.indices
    while slice.contains(place), case let middle = slice.middle {
      nodes[middle].bounds = nodes[middle].bounds.union(merge)
      slice = place < middle ? slice.lowerHalf : slice.upperHalf
    }
  }

}

extension Range<Int> {
  fileprivate var middle: Int { lowerBound + count / 2 }
  fileprivate var lowerHalf: Range<Int> { lowerBound..<middle }
  fileprivate var upperHalf: Range<Int> { middle + 1..<upperBound }
}
