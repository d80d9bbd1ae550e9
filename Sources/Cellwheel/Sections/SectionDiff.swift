/// Matches declared sections, and then their items, by id.
struct SectionDiff {
  let matchesAcrossSections: Bool
  let log: DiagnosticLog

  /// - Parameter favoured: An old section that should not count as moved, where there is a choice.
  func map(
    from contents: [any SectionContent], to newContents: [any SectionContent],
    favouring favoured: Int?
  ) -> PositionMap {
    let old = contents.compactMap { $0 as? DeclaredContent }
    let new = newContents.compactMap { $0 as? DeclaredContent }
    let (oldIDs, newIDs) = (old.map(\.id), new.map(\.id))
    let pairing = IDMatcher(old: oldIDs, new: newIDs).pairs(trustingPages: true)
    for (id, index) in pairing.repeatedIDs(old: { oldIDs[$0] }, new: { newIDs[$0] }) {
      log.reportRepeatedSection(id, at: index)
    }
    var result = PositionMap(sections: pairing.map(favouring: favoured))
    for run in result.sections.runs {
      for (source, index) in zip(run.old..<run.old + run.count, run.new...) {
        let items = new[index].items.map(from: old[source].items, section: index, log: log)
        if !items.isIdentity || items.isReload { result.edited[source] = items }
      }
    }
    if matchesAcrossSections { result.transfers = transfers(from: old, to: new, by: result) }
    return result
  }

  /// Pairs the items that a map deletes with those of the same id that it inserts, in order.
  ///
  /// - Complexity: O(sections + those items).
  private func transfers(
    from old: [DeclaredContent], to new: [DeclaredContent], by map: PositionMap
  )
    -> [ItemPosition: ItemPosition]
  {
    let (deleted, inserted) = (unmatched(in: old, by: map), unmatched(in: new, by: map.inverted))
    guard !deleted.isEmpty, !inserted.isEmpty else { return [:] }
    guard max(deleted.count, inserted.count) <= Limits.trackedItems else {
      log.report(
        .limitExceeded, "More than \(Limits.trackedItems) items cannot be matched across sections.")
      return [:]
    }
    var sources = Dictionary(grouping: deleted.positions.reversed()) {
      old[$0.section].id(ofItem: $0.item)
    }
    var transfers: [ItemPosition: ItemPosition] = [:]
    for target in inserted.positions {
      if let source = sources[new[target.section].id(ofItem: target.item)]?.popLast() {
        transfers[source] = target
      }
    }
    return transfers
  }

  private func unmatched(in contents: [DeclaredContent], by map: PositionMap) -> PositionSet {
    let result = PositionSet()
    for (section, content) in contents.enumerated() {
      var next = 0
      if map.sections.destination(of: section) != nil {
        guard let items = map.items(ofSection: section) else { continue }
        for run in items.runs {
          result.insert(next..<run.old, in: section)
          next = run.old + run.count
        }
      }
      result.insert(next..<content.items.count, in: section)
    }
    return result
  }

}
