/// The updates that the app has made and the engine has not yet run.
///
/// While there is one, the engine's positions are behind the app's data, so the app hears none.
final class QueuedUpdates {
  private(set) var isEmpty: Bool = true
  /// Whether the data source no longer has what the engine's stack says. No cell may be bound and
  /// no layout prepared until the updates have run.
  private(set) var isSourceAhead: Bool = false
  /// The last stack that a queued update has prepared, and the sections that have been edited since.
  private(set) var lastStack: SectionStack?
  private(set) var lastEdits: [Int: SectionStack.Entry] = [:]
  private let maps: RingBuffer<PositionMap> = RingBuffer()

  var count: Int { maps.count }

  func add(_ update: ContentUpdate, to stack: SectionStack) {
    maps.append(update.map)
    (isEmpty, isSourceAhead) = (false, stack.readsLiveData)
    switch update.sections {
    case .prepared(let next): setLastStack(next)
    case .edited(let entries): for (index, entry) in entries { lastEdits[index] = entry }
    case .declared, .appended: setLastStack(nil)
    }
  }

  /// Records that the first update has run, and has led to `stack`.
  func removeFirst(leading stack: SectionStack) {
    _ = maps.removeFirst()
    (isEmpty, isSourceAhead) = (maps.isEmpty, !maps.isEmpty && stack.readsLiveData)
    if isEmpty { setLastStack(nil) }
  }

  /// Returns where an element is in the app's data, unless the app has deleted it.
  func latest(_ id: ElementID) -> ElementID? {
    (0..<maps.count).reduce(id) { id, index in id.flatMap { maps[index].follow($0) } }
  }

  private func setLastStack(_ stack: SectionStack?) {
    releaseLate((exchange(&lastStack, with: stack), exchange(&lastEdits, with: [:])))
  }
}
