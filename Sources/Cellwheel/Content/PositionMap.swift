/// Where every element is after an update. Diffs, batch edits and reloads all end in one.
///
/// Its size follows the change, not the content.
struct PositionMap {
  let sections: IndexMap
  /// What became of the items, by old section, where any came, went or moved.
  var edited: [Int: IndexMap] = [:]
  /// The item counts before and after a reload of everything, which pairs equal positions.
  var reloadedCounts: (old: [Int], new: [Int])?
  /// Items that were moved to another section, by old position.
  var transfers: [ItemPosition: ItemPosition] = [:]
  /// Old elements that survive but need a fresh cell.
  var reloaded: Set<ElementID> = []
  /// Old elements that keep their cell and are bound again.
  var reconfigured: Set<ElementID> = []

  static func identity(sectionCount: Int) -> PositionMap {
    PositionMap(sections: .identity(count: sectionCount))
  }

  static func reload(oldCounts: [Int], newCounts: [Int]) -> PositionMap {
    PositionMap(
      sections: .reload(oldCount: oldCounts.count, newCount: newCounts.count),
      reloadedCounts: (oldCounts, newCounts))
  }

  /// Creates the map in which nothing survives.
  static func replacement(oldCount: Int, newCount: Int) -> PositionMap {
    PositionMap(sections: IndexMap(oldCount: oldCount, newCount: newCount))
  }

  /// Whether no section or item came, went or moved.
  var isIdentity: Bool {
    sections.isIdentity && edited.values.allSatisfy(\.isIdentity)
      && reloadedCounts.map { $0.old == $0.new } ?? true
  }

  /// The old sections in which anything came, went, moved or is bound again, some more than once.
  var touchedSections: [Int] {
    guard reloadedCounts == nil else { return Array(0..<sections.oldCount) }
    return edited.keys + reloaded.map(\.section) + reconfigured.map(\.section)
  }

  /// The map from new positions to old ones.
  var inverted: PositionMap {
    var sources = PositionMap(sections: sections.inverted)
    for (old, items) in edited {
      if let new = sections.destination(of: old) { sources.edited[new.index] = items.inverted }
    }
    sources.reloadedCounts = reloadedCounts.map { ($0.new, $0.old) }
    sources.transfers = Dictionary(transfers.map { ($1, $0) }) { first, _ in first }
    return sources
  }

  /// Returns what became of the items of a section that survives, or nil if all stayed.
  func items(ofSection old: Int) -> IndexMap? {
    guard let (oldCounts, newCounts) = reloadedCounts else { return edited[old] }
    return .reload(oldCount: oldCounts[old], newCount: newCounts[old])
  }

  /// Returns where an element went, and whether it or its section was moved there.
  func destination(of old: ElementID) -> (id: ElementID, isMoved: Bool)? {
    if old.isAccessory {
      return destination(of: old.owner).map {
        (ElementID(section: $0.id.section, role: old.role, index: $0.id.index), $0.isMoved)
      }
    }
    if old.isItem, let transferred = transfers[old.position] { return (.item(transferred), true) }
    guard let section = sections.destination(of: old.section) else { return nil }
    var new = old
    new.section = section.index
    guard old.isItem || old.role == .separator, let items = items(ofSection: old.section) else {
      return (new, section.isMoved)
    }
    guard let item = items.destination(of: old.index) else { return nil }
    new.index = item.index
    return (new, section.isMoved || item.isMoved)
  }

  /// Returns where an element went, if it is known to be the same one. After a reload it is not.
  func follow(_ old: ElementID) -> ElementID? {
    guard let new = destination(of: old)?.id else { return nil }
    let isTransferred = old.owner.isItem && transfers[old.position] != nil
    return !isTransferred && items(ofSection: old.section)?.isReload == true ? nil : new
  }

  func follow(_ old: ItemPosition) -> ItemPosition? { follow(.item(old))?.position }

  /// Returns where an item would be had it stayed in its place. That may be one past the last.
  func place(of old: ItemPosition) -> ItemPosition {
    guard let section = sections.destination(of: old.section)?.index else {
      return ItemPosition(section: sections.place(of: old.section), item: 0)
    }
    let item = items(ofSection: old.section)?.place(of: old.item) ?? old.item
    return ItemPosition(section: section, item: item)
  }

  /// Returns the lowest new position at which an item was inserted.
  func firstInsertion(newItemCount: (_ section: Int) -> Int) -> ItemPosition? {
    let sources = sections.inverted
    let inNewSection = ((sections.firstInsertion ?? sections.newCount)..<sections.newCount).first {
      sources.destination(of: $0) == nil && newItemCount($0) > 0
    }
    let inOldSections = edited.compactMap { old, items -> ItemPosition? in
      guard let section = sections.destination(of: old)?.index else { return nil }
      return items.firstInsertion.map { ItemPosition(section: section, item: $0) }
    }
    return (inOldSections + (inNewSection.map { [ItemPosition(section: $0, item: 0)] } ?? [])).min()
  }
}
