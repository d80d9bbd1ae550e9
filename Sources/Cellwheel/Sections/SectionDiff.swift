/// Matches declared sections, and then their items, by id.
struct SectionDiff {
  let log: DiagnosticLog

  /// - Parameter favoured: An old section that should not count as moved, where there is a choice.
  func map(
    from contents: [any SectionContent], to new: [DeclaredContent], favouring favoured: Int?
  ) -> PositionMap {
    let old = contents.compactMap { $0 as? DeclaredContent }
    guard !old.isEmpty else { return .replacement(oldCount: contents.count, newCount: new.count) }
    let (oldIDs, newIDs) = (old.map(\.id), new.map(\.id))
    let pairing = IDMatcher(old: oldIDs, new: newIDs).pairs(trustingPages: true)
    for (id, index) in repeats(in: pairing, old: { oldIDs[$0] }, new: { newIDs[$0] }) {
      log.report(
        .repeatedID, "More than one section has the id \(id). They are paired in order.",
        section: index)
    }
    let sections = pairing.map(favouring: favoured)
    let items = old.indices.map { source in
      guard let index = sections.destination(of: source)?.index else {
        return IndexMap(oldCount: old[source].items.count, newCount: 0)
      }
      return map(from: old[source], to: new[index], section: index)
    }
    return PositionMap(sections: sections, items: items)
  }

  private func map(from old: DeclaredContent, to new: DeclaredContent, section: Int) -> IndexMap {
    let (oldCount, newCount) = (old.items.count, new.items.count)
    if old === new { return .identity(count: oldCount) }
    guard oldCount > 0, newCount > 0 else {
      return IndexMap(oldCount: oldCount, newCount: newCount)
    }
    guard max(oldCount, newCount) <= Limits.trackedItems else {
      log.report(
        .limitExceeded,
        "More than \(Limits.trackedItems) items cannot be matched by id. The section is reloaded.",
        section: section)
      return .reload(oldCount: oldCount, newCount: newCount)
    }
    guard let pairing = new.items.pair(old.items.ids) else {
      return IndexMap(oldCount: oldCount, newCount: newCount)
    }
    for (id, index) in repeats(in: pairing, old: old.id(ofItem:), new: new.id(ofItem:)) {
      log.report(
        .repeatedID, "More than one item has the id \(id). All are shown, and paired in order.",
        section: section, item: index)
    }
    return pairing.map(favouring: nil)
  }

  /// Returns the repeated ids, each once, with its index if it was met in the new list.
  private func repeats(
    in pairing: Pairing, old: (Int) -> AnyHashable, new: (Int) -> AnyHashable
  ) -> [(id: AnyHashable, index: Int?)] {
    var seen: Set<AnyHashable> = []
    return pairing.repeats.compactMap { found in
      guard seen.count <= Limits.diagnostics else { return nil }
      let id = found.isOld ? old(found.index) : new(found.index)
      return seen.insert(id).inserted ? (id, found.isOld ? nil : found.index) : nil
    }
  }
}
