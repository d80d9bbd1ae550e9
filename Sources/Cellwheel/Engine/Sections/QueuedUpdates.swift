/// The updates that the app has made and the engine has not yet run.
///
/// While there is one, the engine's positions are behind the app's data, so the app hears none.
final class QueuedUpdates {
  private(set) var isEmpty: Bool = true
  /// Whether the data source no longer has what the engine's table says. No cell may be bound and
  /// no layout prepared until the updates have run.
  private(set) var isSourceAhead: Bool = false
  /// The last table that a queued update has prepared, and the sections that have been edited since.
  private(set) var lastTable: SectionTable?
  private(set) var lastEdits: [Int: SectionTable.Entry] = [:]
  private let maps: RingBuffer<PositionMap> = RingBuffer()

  var count: Int { maps.count }

  func add(_ update: ContentUpdate, to table: SectionTable) {
    maps.append(update.map)
    (isEmpty, isSourceAhead) = (false, table.readsLiveData)
    switch update.sections {
    case .prepared(let next): setLastTable(next)
    case .edited(let entries): for (index, entry) in entries { lastEdits[index] = entry }
    case .declared, .appended: setLastTable(nil)
    }
  }

  /// Records that the first update has run, and has led to `table`.
  func removeFirst(leading table: SectionTable) {
    _ = maps.removeFirst()
    (isEmpty, isSourceAhead) = (maps.isEmpty, !maps.isEmpty && table.readsLiveData)
    if isEmpty { setLastTable(nil) }
  }

  /// Returns where an element is in the app's data, unless the app has deleted it.
  func latest(_ id: ElementID) -> ElementID? {
    (0..<maps.count).reduce(id) { id, index in id.flatMap { maps[index].follow($0) } }
  }

  private func setLastTable(_ table: SectionTable?) {
    withExtendedLifetime((exchange(&lastTable, with: table), exchange(&lastEdits, with: [:]))) {}
  }
}
