/// A table's merges, none of which overlaps another, and a search for those in a rectangle.
///
/// They lie in an array as a balanced tree: the middle of each slice is a node, and has the bounds of
/// its slice. A search passes over every slice whose bounds lie elsewhere.
struct MergeIndex {
  private struct Node {
    /// Empty if the merge was dropped.
    var merge: TableRange
    var bounds: TableRange = .empty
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
    nodes.filter { !$0.merge.isEmpty }.sorted { $0.rank < $1.rank }.map(\.merge)
  }

  func first(overlapping area: TableRange) -> TableRange? {
    var found: TableRange?
    _ = search(area, in: nodes.indices) {
      found = $0
      return false
    }
    return found
  }

  func forEach(overlapping area: TableRange, _ body: (TableRange) -> Void) {
    _ = search(area, in: nodes.indices) {
      body($0)
      return true
    }
  }

  /// Moves the merges through an edit. One goes when it is down to one cell, or moves tear it apart.
  ///
  /// - Complexity: O(merges), unless lines change their order.
  mutating func follow(_ map: IndexMap, along axis: ScrollAxis) {
    guard !map.isIdentity else { return }
    for place in nodes.indices where !nodes[place].merge.isEmpty {
      nodes[place].merge[axis] = map.destination(of: nodes[place].merge[axis]) ?? 0..<0
      if !nodes[place].merge.hasSeveralCells { nodes[place].merge = .empty }
    }
    guard map.runs.contains(where: \.isMoved) else {
      _ = bound(nodes.indices)
      return
    }
    // Lines that have moved into a merge may have brought another along.
    self = MergeIndex(
      all, in: TableRange(rows: 0..<Int.max, columns: 0..<Int.max), log: DiagnosticLog())
  }

  /// Returns false if `body` has ended the search by returning false.
  private func search(_ area: TableRange, in slice: Range<Int>, _ body: (TableRange) -> Bool)
    -> Bool
  {
    guard !slice.isEmpty, case let middle = slice.middle, nodes[middle].bounds.overlaps(area) else {
      return true
    }
    return (!nodes[middle].merge.overlaps(area) || body(nodes[middle].merge))
      && search(area, in: slice.lowerBound..<middle, body)
      && search(area, in: middle + 1..<slice.upperBound, body)
  }

  /// Splits each slice along the axis over which its merges are spread further.
  private mutating func arrange(_ slice: Range<Int>) {
    guard slice.count > 1 else { return }
    let spread = nodes[slice].reduce(TableRange.empty) { $0.union(TableRange($1.merge.origin)) }
    let axis: ScrollAxis = spread.rows.count >= spread.columns.count ? .vertical : .horizontal
    nodes[slice].sort { $0.merge[axis].lowerBound < $1.merge[axis].lowerBound }
    arrange(slice.lowerBound..<slice.middle)
    arrange(slice.middle + 1..<slice.upperBound)
  }

  private mutating func add(_ merge: TableRange, at place: Int) {
    nodes[place].merge = merge
    var slice = nodes.indices
    while slice.contains(place), case let middle = slice.middle {
      nodes[middle].bounds = nodes[middle].bounds.union(merge)
      slice = place < middle ? slice.lowerBound..<middle : middle + 1..<slice.upperBound
    }
  }

  private mutating func bound(_ slice: Range<Int>) -> TableRange {
    guard !slice.isEmpty, case let middle = slice.middle else { return .empty }
    let sides = bound(slice.lowerBound..<middle).union(bound(middle + 1..<slice.upperBound))
    nodes[middle].bounds = sides.union(nodes[middle].merge)
    return nodes[middle].bounds
  }
}

extension Range<Int> {
  fileprivate var middle: Int { lowerBound + count / 2 }
}
