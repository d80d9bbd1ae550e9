/// The items that one listener has been told are in some condition, such as being in view.
///
/// It turns changes of that set into balanced events, and can stop between any two of them.
final class VisibilityTracker {
  /// The beginning and the ending.
  let events: ItemEvents
  private let beginning: ItemEvent
  private let ending: ItemEvent
  /// The items that have begun and not ended.
  private let begun: PositionSet = PositionSet()
  /// The endings of items that began before an update. Each carries the item as it was then.
  @exclusivity(unchecked) private var endings: [ItemPosition: () -> Void] = [:]
  /// The endings of items that an update has deleted.
  private let departures: RingBuffer<() -> Void> = RingBuffer()
  /// The items that are in the condition now.
  private let wanted: PositionSet
  private let space: ScrollSpace
  private let live: LiveCells
  private let queued: QueuedUpdates

  init(of wanted: PositionSet, ending: ItemEvent, live: LiveCells, queued: QueuedUpdates) {
    self.wanted = wanted
    self.space = live.space
    self.beginning = ending.beginning ?? ending
    self.ending = ending
    self.events = ItemEvents(beginning).union(ItemEvents(ending))
    self.live = live
    self.queued = queued
  }

  var isEmpty: Bool { begun.isEmpty && departures.isEmpty }

  /// Follows the items through an update of `stack`.
  ///
  /// - Parameter delegate: The listener, or nil for the sections' own callbacks.
  func follow(_ map: PositionMap, from stack: SectionStack, for delegate: WeakDelegate?) {
    var kept: [ItemPosition: () -> Void] = [:]
    for old in begun.positions {
      let new = map.follow(old)
      // A delegate hears the position that a surviving item has at its ending.
      guard new == nil || delegate == nil,
        let call = endings[old] ?? stack.preparedCall(ending, at: old, to: delegate)
      else { continue }
      if let new { kept[new] = call } else { departures.append(call) }
    }
    begun.follow(map)
    releaseLate(exchange(&endings, with: kept))
  }

  /// Ends what is no longer wanted.
  ///
  /// - Parameter delegate: The listener, or nil for the sections' own callbacks.
  func sendEndings(to delegate: (any CollectionDelegate)?) {
    sendDepartures()
    var search = PositionSet.Search()
    while queued.isEmpty, let position = begun.firstPosition(notIn: wanted, after: &search) {
      begun.remove(position, near: search.found)
      let isSilent = endsSilently(position)
      if endings.isEmpty || !sendPreparedEnding(at: position, isSilent: isSilent), !isSilent {
        send(ending, at: position, to: delegate)
      }
    }
  }

  /// Begins what is newly wanted. Call it after the endings.
  func sendBeginnings(to delegate: (any CollectionDelegate)?) {
    var search = PositionSet.Search()
    while queued.isEmpty, let position = wanted.firstPosition(notIn: begun, after: &search) {
      guard delegate != nil || space.stack.listens(for: events, in: position.section) else {
        search.own = search.found + 1
        continue
      }
      begun.insert(position, near: &search.other)
      send(beginning, at: position, to: delegate)
    }
  }

  /// Ends everything, for a delegate that has been replaced.
  func endAll(for delegate: WeakDelegate) {
    sendDepartures()
    while queued.isEmpty, let position = begun.first {
      begun.remove(position)
      if !endsSilently(position) { delegate.value?.hear(ending, at: position) }
    }
  }

  @inline(__always)
  private func sendDepartures() {
    while !departures.isEmpty, queued.isEmpty { departures.removeFirst()() }
  }

  /// An upcoming item that has got its cell ends without an event.
  @inline(__always)
  private func endsSilently(_ position: ItemPosition) -> Bool {
    ending == .cancelPrefetch && live.contains(.item(position))
  }

  @inline(__always)
  private func send(
    _ event: ItemEvent, at position: ItemPosition, to delegate: (any CollectionDelegate)?
  ) {
    if delegate == nil { withBorrowed(space.stack) { $0.send(event, at: position) } }
    delegate?.hear(event, at: position)
  }

  @inline(never)
  private func sendPreparedEnding(at position: ItemPosition, isSilent: Bool) -> Bool {
    guard let call = endings.removeValue(forKey: position) else { return false }
    if !isSilent { call() }
    return true
  }
}
