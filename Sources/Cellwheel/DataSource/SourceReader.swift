/// Reads a data source for one update, and pairs what it has with the content before.
struct SourceReader {
  typealias Update = (ContentUpdate.Sections, PositionMap)

  private let source: any CollectionDataSource
  private let old: [any SectionContent]
  private let sectionCount: Int
  private let log: DiagnosticLog
  private let preparer: (PositionMap, _ inPlace: Bool) -> SectionPreparer

  init(
    _ source: any CollectionDataSource, after old: [any SectionContent], log: DiagnosticLog,
    preparer: @escaping (PositionMap, Bool) -> SectionPreparer
  ) {
    (self.source, self.old, self.log, self.preparer) = (source, old, log, preparer)
    let count = source.numberOfSections()
    sectionCount = (0...Limits.sections).contains(count) ? count : 0
    guard sectionCount != count else { return }
    log.report(
      count < 0 ? .inconsistentData : .limitExceeded,
      "The data source counts \(count) sections, not 0 to \(Limits.sections). None is shown.")
  }

  func reload() -> Update { reload(counts: (0..<sectionCount).map(count)) }

  func read(_ edits: BatchEdits, reading: BatchEdits.Reading) -> Update {
    let all = reading.isLimitedToEdits ? nil : (0..<sectionCount).map(count)
    var asked: [Int: Int] = [:]
    let newCounts = (0..<sectionCount).lazy.map { section in
      if let known = all?[section] ?? asked[section] { return known }
      asked[section] = count(ofSection: section)
      return asked[section, default: 0]
    }
    do {
      let map = try edits.map(oldCounts: oldCounts, newCounts: newCounts)
      if let all {
        try BatchEdits.check(old.indices, in: map, oldCounts: oldCounts, newCounts: newCounts)
        return readAll(counts: all, by: map)
      }
      let named = Set(map.touchedSections)
      try BatchEdits.check(named, in: map, oldCounts: oldCounts, newCounts: newCounts)
      guard !map.sections.isIdentity || old.isEmpty else {
        return read(named, counts: newCounts, by: map)
      }
      let sources = map.sections.inverted
      let counts = newCounts.indices.map { new in
        sources.destination(of: new).flatMap {
          named.contains($0.index) ? nil : oldCounts[$0.index]
        }
          ?? newCounts[new]
      }
      return readAll(counts: counts, by: map, trustsUnnamed: true)
    } catch {
      log.report(.inconsistentData, "\(error) Everything is reloaded.")
      return reload(counts: all ?? Array(newCounts))
    }
  }

  private var followsSource: Bool { old.first?.readsLiveData ?? true }

  private var oldCounts: BatchEdits.Counts {
    old.indices.lazy.map { [old] in old[$0].itemCount(inSection: $0) }
  }

  private func reload(counts: [Int]) -> Update {
    readAll(
      counts: counts,
      by: followsSource
        ? .reload(oldCounts: Array(oldCounts), newCounts: counts)
        : .replacement(oldCount: old.count, newCount: counts.count))
  }

  private func readAll(counts: [Int], by map: PositionMap, trustsUnnamed: Bool = false) -> Update {
    let content = SourcedContent(source, counts: counts)
    let stack = preparer(map, false).stack(
      of: content, count: counts.count, trustsUnnamed: trustsUnnamed
    ) { content.outline(of: $0, from: source) }
    return (.prepared(stack), map)
  }

  private func read(_ sections: Set<Int>, counts: BatchEdits.Counts, by map: PositionMap) -> Update
  {
    let parts = sections.sorted().map { index -> (Int, any SectionContent, SectionOutline) in
      let content = SourcedContent(source, counts: [counts[index]], from: index)
      return (index, content, content.outline(of: index, from: source))
    }
    return (.edited(preparer(map, true).entries(parts)), map)
  }

  private func count(ofSection section: Int) -> Int {
    let count = source.numberOfItems(inSection: section)
    guard count < 0 else { return count }
    log.report(
      .inconsistentData, "The data source counts \(count) items. Zero is used.", section: section)
    return 0
  }
}
