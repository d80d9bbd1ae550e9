/// The items that one listener has been told are in some condition, such as being in view.
///
/// It turns changes of that set into balanced events, and can stop between any two of them.
final class VisibilityTracker {
  private let beginning: ItemEvent
  private let ending: ItemEvent
  /// The items that have begun and not ended.
  private let begun: PositionSet = PositionSet()
  /// The endings of items that began before an update. Each carries the item as it was then.
  @exclusivity(unchecked) private var endings: [ItemPosition: () -> Void] = [:]
  /// The endings of items that an update has deleted.
  private let departures: RingBuffer<() -> Void> = RingBuffer()
  private let live: LiveCells
  private let queued: QueuedUpdates

  init(ending: ItemEvent, live: LiveCells, queued: QueuedUpdates) {
    self.beginning = ending.beginning ?? ending
    self.ending = ending
    self.live = live
    self.queued = queued
  }

  var events: ItemEvents { ItemEvents(beginning).union(ItemEvents(ending)) }

  var isEmpty: Bool { begun.isEmpty && departures.isEmpty }

  /// Follows the items through an update of `table`.
  ///
  /// - Parameter delegate: The listener, or nil for the sections' own callbacks.
  func follow(_ map: PositionMap, from table: SectionTable, for delegate: WeakDelegate?) {
    var kept: [ItemPosition: () -> Void] = [:]
    for old in begun.positions {
      let new = map.follow(old)
      // A delegate hears the position that a surviving item has at its ending.
      guard new == nil || delegate == nil,
        let call = endings[old] ?? table.preparedCall(ending, at: old, to: delegate)
      else { continue }
      if let new { kept[new] = call } else { departures.append(call) }
    }
    begun.follow(map)
    withExtendedLifetime(exchange(&endings, with: kept)) {}
  }

  /// Ends what is not in `wanted`. An upcoming item that has got its cell ends without an event.
  @inline(__always)
  func sendEndings(wanted: PositionSet, send: (ItemEvent, ItemPosition) -> Void) {
    while !departures.isEmpty, queued.isEmpty { departures.removeFirst()() }
    var search = PositionSet.Search()
    while queued.isEmpty, let position = begun.firstPosition(notIn: wanted, after: &search) {
      begun.remove(position, near: search.own)
      let isSilent = ending == .cancelPrefetch && live.entry(of: .item(position)) != nil
      if endings.isEmpty || !sendPreparedEnding(at: position, isSilent: isSilent), !isSilent {
        send(ending, position)
      }
    }
  }

  /// Begins what is new in `wanted`. Call it after the endings.
  ///
  /// - Parameter listens: Whether the listener hears of a section's items.
  @inline(__always)
  func sendBeginnings(
    wanted: PositionSet, listens: (Int) -> Bool, send: (ItemEvent, ItemPosition) -> Void
  ) {
    var search = PositionSet.Search()
    while queued.isEmpty, let position = wanted.firstPosition(notIn: begun, after: &search) {
      guard listens(position.section) else {
        search.own += 1
        continue
      }
      begun.insert(position, near: &search.other)
      send(beginning, position)
    }
  }

  @inline(never)
  private func sendPreparedEnding(at position: ItemPosition, isSilent: Bool) -> Bool {
    guard let call = endings.removeValue(forKey: position) else { return false }
    if !isSilent { call() }
    return true
  }
}
