/// The items that one listener has been told are in some condition, such as being in view.
///
/// It turns changes of that set into balanced events, and can stop between any two of them.
final class VisibilityTracker {
  enum Condition: CaseIterable {
    case visible, impressed, upcoming

    var beginning: ItemEvent {
      switch self {
      case .visible: .appear
      case .impressed: .beginImpression
      case .upcoming: .prefetch
      }
    }

    var ending: ItemEvent {
      switch self {
      case .visible: .disappear
      case .impressed: .endImpression
      case .upcoming: .cancelPrefetch
      }
    }

    var events: ItemEvents { ItemEvents(beginning).union(ItemEvents(ending)) }
  }

  let condition: Condition
  /// The listener, or nil for the sections' own callbacks.
  private let observer: (any ItemObserver)?
  /// The items that have begun and not ended.
  private let begun: PositionSet = PositionSet()
  private let difference: RingBuffer<PositionSet.Run> = RingBuffer()
  /// The endings of items that began before an update. Each carries the item as it was then.
  private var endings: [ItemPosition: () -> Void] = [:]
  /// The endings of items that an update has deleted.
  private let departures: RingBuffer<() -> Void> = RingBuffer()
  private let live: LiveCells
  private let queued: QueuedUpdates

  init(_ condition: Condition, observer: (any ItemObserver)?, live: LiveCells, queued: QueuedUpdates) {
    self.condition = condition
    self.observer = observer
    self.live = live
    self.queued = queued
  }

  var isEmpty: Bool { begun.isEmpty && departures.isEmpty }

  /// Follows the items through an update of `table`.
  func follow(_ map: PositionMap, from table: SectionTable) {
    var kept: [ItemPosition: () -> Void] = [:]
    for old in begun.positions {
      let new = map.follow(old)
      // A delegate hears the position that a surviving item has at its ending.
      guard new == nil || observer == nil,
        let ending = endings[old] ?? table.preparedCall(condition.ending, at: old, to: observer)
      else { continue }
      if let new { kept[new] = ending } else { departures.append(ending) }
    }
    begun.follow(map)
    withExtendedLifetime(exchange(&endings, with: kept)) {}
  }

  /// Ends what is not in `wanted`. An upcoming item that has got its cell ends without an event.
  func sendEndings(wanted: PositionSet) {
    while !departures.isEmpty, queued.isEmpty { departures.removeFirst()() }
    begun.subtract(wanted, into: difference)
    forEachInDifference { position in
      begun.remove(position)
      let ending = endings.isEmpty ? nil : endings.removeValue(forKey: position)
      if condition == .upcoming, live.entry(of: .item(position)) != nil { return }
      if let ending { return ending() }
      live.space.table.send(condition.ending, at: position, to: observer)
    }
  }

  /// Begins what is new in `wanted`. Call it after the endings.
  func sendBeginnings(wanted: PositionSet) {
    wanted.subtract(begun, into: difference)
    if observer == nil { dropSectionsThatDoNotListen() }
    forEachInDifference { position in
      begun.insert(position)
      live.space.table.send(condition.beginning, at: position, to: observer)
    }
  }

  @inline(__always)
  private func dropSectionsThatDoNotListen() {
    for index in 0..<difference.count
    where live.space.table.contents[difference[index].section].events.isDisjoint(
      with: condition.events)
    {
      difference[index].items = 0..<0
    }
  }

  @inline(__always)
  private func forEachInDifference(_ body: (ItemPosition) -> Void) {
    for index in 0..<difference.count {
      for item in difference[index].items {
        guard queued.isEmpty else { return }
        body(ItemPosition(section: difference[index].section, item: item))
      }
    }
  }
}
