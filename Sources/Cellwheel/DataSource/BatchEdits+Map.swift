extension BatchEdits {
  /// The number of items in each section, read on demand.
  typealias Counts = LazyMapCollection<Range<Int>, Int>

  /// Checks the edits against the counts of the sections that they name, and returns their map.
  ///
  /// - Complexity: O(edits log edits), however many sections and items there are.
  func map(oldCounts: Counts, newCounts: Counts) throws(DataSourceError) -> PositionMap {
    let sectionMap = try sections.map(
      oldCount: oldCounts.count, newCount: newCounts.count, noun: "section", place: "")
    try checkItemPositions(oldCounts: oldCounts, newCounts: newCounts)

    // Sections that come, go or are reloaded do so whole, whatever is said of their items.
    let reloadedSections = Set(sections.reloaded)
    let sources = sectionMap.inverted
    func isEdited(_ old: Int) -> Bool {
      sectionMap.destination(of: old) != nil && !reloadedSections.contains(old)
    }
    func source(of new: Int) -> Int? {
      sources.destination(of: new).flatMap { isEdited($0.index) ? $0.index : nil }
    }

    var edits: [Int: Edits<Int>] = [:]
    var transfers: [ItemPosition: ItemPosition] = [:]
    for old in items.deleted { edits[old.section, default: Edits()].deleted.append(old.item) }
    for new in items.inserted {
      guard let section = source(of: new.section) else { continue }
      edits[section, default: Edits()].inserted.append(new.item)
    }
    for (old, new) in items.moves {
      let target = source(of: new.section)
      if target == old.section {
        edits[old.section, default: Edits()].moves.append((old.item, new.item))
        continue
      }
      edits[old.section, default: Edits()].deleted.append(old.item)
      if let target { edits[target, default: Edits()].inserted.append(new.item) }
      transfers[old] = new
    }

    var edited: [Int: IndexMap] = [:]
    for (old, changes) in edits.sorted(by: { $0.key < $1.key }) where isEdited(old) {
      let newCount = sectionMap.destination(of: old).map { newCounts[$0.index] } ?? 0
      edited[old] = try changes.map(
        oldCount: oldCounts[old], newCount: newCount, noun: "item", place: " in section \(old)")
    }
    for old in reloadedSections {
      guard let new = sectionMap.destination(of: old)?.index else { continue }
      edited[old] = .reload(oldCount: oldCounts[old], newCount: newCounts[new])
    }
    // An item cannot be followed into a section that is read afresh by position.
    return PositionMap(
      sections: sectionMap, edited: edited,
      transfers: transfers.filter { old, new in
        !reloadedSections.contains(old.section)
          && sources.destination(of: new.section).map { isEdited($0.index) } ?? true
      }, reloaded: Set(items.reloaded.map(ElementID.item) + reloadedSupplements),
      reconfigured: Set(reconfigured.map(ElementID.item)))
  }

  /// Throws unless each of some old sections whose items no edit changes has the count that it had.
  static func check(
    _ sections: some Sequence<Int>, in map: PositionMap, oldCounts: Counts, newCounts: Counts
  )
    throws(DataSourceError)
  {
    for old in sections {
      guard let new = map.sections.destination(of: old)?.index, oldCounts[old] != newCounts[new],
        map.edited[old] == nil
      else { continue }
      // It throws the error that names the counts.
      _ = try Edits<Int>().map(
        oldCount: oldCounts[old], newCount: newCounts[new], noun: "item",
        place: " in section \(old)")
    }
  }

  private func checkItemPositions(oldCounts: Counts, newCounts: Counts) throws(DataSourceError) {
    func check(_ positions: [ItemPosition], in counts: Counts, _ time: String)
      throws(DataSourceError)
    {
      for position in positions {
        guard counts.indices.contains(position.section),
          (0..<counts[position.section]).contains(position.item)
        else { throw DataSourceError(description: "There is no \(position) \(time) the edits.") }
      }
    }
    let (sources, targets) = (items.moves.map(\.from), items.moves.map(\.to))
    try check(items.deleted + items.reloaded + reconfigured + sources, in: oldCounts, "before")
    try check(items.inserted + targets, in: newCounts, "after")
    if let twice = firstRepeat(in: items.deleted + sources)
      ?? firstRepeat(in: items.inserted + targets)
    {
      throw DataSourceError(description: "Two edits claim \(twice).")
    }
    if let stray = reloadedSupplements.first(where: { !oldCounts.indices.contains($0.section) }) {
      throw DataSourceError(description: "There is no section \(stray.section) before the edits.")
    }
  }
}

extension BatchEdits.Edits<Int> {
  fileprivate func map(
    oldCount: Int, newCount: Int, noun: String, place: @autoclosure () -> String
  ) throws(DataSourceError) -> IndexMap {
    guard oldCount - deleted.count == newCount - inserted.count else {
      throw DataSourceError(
        description: "There were \(oldCount) \(noun)s\(place()) and there are \(newCount), but the "
          + "edits insert \(inserted.count) and delete \(deleted.count).")
    }
    let removed = (deleted + moves.map(\.from)).sorted()
    let added = (inserted + moves.map(\.to)).sorted()
    if let stray = (removed + reloaded).first(where: { !(0..<oldCount).contains($0) })
      ?? added.first(where: { !(0..<newCount).contains($0) })
    {
      throw DataSourceError(
        description:
          "There is no \(noun) \(stray): there were \(oldCount) and there are \(newCount).")
    }
    if let twice = firstRepeat(in: removed) ?? firstRepeat(in: added) {
      throw DataSourceError(description: "Two edits claim \(noun) \(twice)\(place()).")
    }

    // What no edit names keeps its order, and fills the places that no edit claims.
    var runs = moves.map { IndexMap.Run(old: $0.from, new: $0.to, count: 1, isMoved: true) }
    var (old, new, gone, come) = (0, 0, removed[...], added[...])
    while old < oldCount {
      let length = min((gone.first ?? oldCount) - old, (come.first ?? newCount) - new)
      runs.append(IndexMap.Run(old: old, new: new, count: length))
      (old, new) = (old + length, new + length)
      if gone.first == old { (old, gone) = (old + 1, gone.dropFirst()) }
      if come.first == new { (new, come) = (new + 1, come.dropFirst()) }
    }
    return IndexMap(oldCount: oldCount, newCount: newCount, runs: runs)
  }
}

private func firstRepeat<Value: Hashable>(in values: [Value]) -> Value? {
  var seen: Set<Value> = []
  return values.first { !seen.insert($0).inserted }
}
