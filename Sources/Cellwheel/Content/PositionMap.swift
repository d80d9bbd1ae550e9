/// Where every position is after an update. Diffs, batch edits and reloads all end in one.
struct PositionMap {
  let sections: IndexMap
  /// What became of the items of each old section.
  let items: [IndexMap]
  /// Items that were moved to another section, by old position.
  var transfers: [ItemPosition: ItemPosition] = [:]
  /// Old positions that survive but need a fresh cell.
  var reloaded: Set<ItemPosition> = []

  /// Creates the map of a reload, which pairs equal positions.
  static func reload(oldCounts: [Int], newCounts: [Int]) -> PositionMap {
    PositionMap(
      sections: .reload(oldCount: oldCounts.count, newCount: newCounts.count),
      items: zip(oldCounts, newCounts).map(IndexMap.reload))
  }

  /// Creates the map in which nothing survives.
  static func replacement(oldCount: Int, newCount: Int) -> PositionMap {
    PositionMap(sections: IndexMap(oldCount: oldCount, newCount: newCount), items: [])
  }

  /// Whether no section or item came, went or moved.
  var isIdentity: Bool { sections.isIdentity && items.allSatisfy(\.isIdentity) }

  /// The map from new positions to old ones.
  var inverted: PositionMap {
    let sources = sections.inverted
    return PositionMap(
      sections: sources,
      items: (0..<sections.newCount).map { section in
        sources.destination(of: section).map { items[$0.index].inverted }
          ?? IndexMap(oldCount: 0, newCount: 0)
      },
      transfers: Dictionary(transfers.map { ($1, $0) }) { first, _ in first })
  }

  /// Returns where a position went, and whether it or its section was moved there.
  func destination(of old: ItemPosition) -> (position: ItemPosition, isMoved: Bool)? {
    if let transferred = transfers[old] { return (transferred, true) }
    guard let section = sections.destination(of: old.section),
      let item = old.isItem ? items[old.section].destination(of: old.item) : (old.item, false)
    else { return nil }
    return (ItemPosition(section: section.index, item: item.index), section.isMoved || item.isMoved)
  }

  /// Returns where an item went, if it is known to be the same item. After a reload it is not.
  func follow(_ old: ItemPosition) -> ItemPosition? {
    guard let new = destination(of: old)?.position else { return nil }
    return transfers[old] == nil && items[old.section].isReload ? nil : new
  }
}
