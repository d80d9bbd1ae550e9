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
  func repeatedIDs(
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
