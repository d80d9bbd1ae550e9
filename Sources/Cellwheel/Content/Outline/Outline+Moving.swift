extension Outline {
  /// Turns a move into a place in the tree.
  ///
  /// After the last row of an open node, the gap could be inside the node or after it. It is at the
  /// depth that is nearest to the moved node's own. Rows that are last already, and are moved to the end
  /// again, go to the end of the roots.
  ///
  /// - Parameters:
  ///   - from: The rows that move, as the engine gave them. For rows from another list, pass none.
  ///   - to: The gap, as the engine gave it.
  /// - Returns: The id of the new parent, or nil for the top level, and the index among its children
  ///   once the moved nodes are removed.
  /// - Complexity: O(moved rows + rows between the parent and the gap).
  public func destination(ofMoving from: [ItemPosition], to: ItemPosition) -> (
    parentID: ID?, index: Int
  ) {
    let moved = Set(
      from.lazy.filter { $0.section == to.section }.map(\.item).filter(indices.contains))
    // The row that the gap comes before.
    var next = Swift.min(Swift.max(0, to.item), count - moved.count)
    for row in moved.sorted() where row <= next { next += 1 }
    let before = (0..<next).reversed().lazy.filter { !moved.contains($0) }
    guard let previous = before.first.map({ rows[$0] }) else { return (nil, 0) }
    let (least, most) = (
      next < count ? rows[next].depth : 0, previous.depth + (previous.isExpanded ? 1 : 0)
    )
    let wasLast = moved.min() == count - moved.count
    let own = wasLast && next == count ? 0 : moved.min().map { rows[$0].depth } ?? 0
    let depth = Swift.min(most, Swift.max(least, own))
    var index = 0
    for row in before {
      guard shape[row].depth >= depth else { return (rows[row].id, index) }
      if shape[row].depth == depth { index += 1 }
    }
    return (nil, index)
  }
}
