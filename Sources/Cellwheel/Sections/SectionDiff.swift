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

extension ItemList {
  /// Returns what became of an older list's items, and reports repeated ids.
  func map(from old: ItemList, section: Int?, log: DiagnosticLog) -> IndexMap {
    let (oldCount, newCount) = (old.count, count)
    guard oldCount > 0, newCount > 0 else {
      return IndexMap(oldCount: oldCount, newCount: newCount)
    }
    if let known = knownMap(from: old) { return known }
    guard max(oldCount, newCount) <= Limits.trackedItems else {
      log.report(
        .limitExceeded,
        "More than \(Limits.trackedItems) items cannot be matched by id. All are reloaded.",
        section: section)
      return .reload(oldCount: oldCount, newCount: newCount)
    }
    guard let pairing = pair(with: old) else {
      return IndexMap(oldCount: oldCount, newCount: newCount)
    }
    for (id, index) in pairing.repeatedIDs(old: old.id(at:), new: id(at:)) {
      log.report(
        .repeatedID, "More than one item has the id \(id). All are shown, and paired in order.",
        section: section, item: index)
    }
    return pairing.map(favouring: nil)
  }
}

extension Pairing {

  /// Returns the repeated ids, each once, with its index if it was met in the new list.
  fileprivate func repeatedIDs(
    old: (Int) -> AnyHashable, new: (Int) -> AnyHashable
  ) -> [(id: AnyHashable, index: Int?)] {
    var seen: Set<AnyHashable> = []
    return repeats.compactMap { found in
      guard seen.count <= Limits.diagnostics else { return nil }
      let id = found.isOld ? old(found.index) : new(found.index)
      return seen.insert(id).inserted ? (id, found.isOld ? nil : found.index) : nil
    }
  }
}
