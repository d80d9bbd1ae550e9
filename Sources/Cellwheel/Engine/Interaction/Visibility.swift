/// Tells the app which items are in view, seen enough to count, or about to come.
final class Visibility {
  /// Whether anyone listens. If not, a frame does no work here.
  private(set) var isActive: Bool = false
  let finder: VisibleItemFinder

  private var bySections: [VisibilityTracker] = []
  private var byObserver: [VisibilityTracker] = []
  /// The trackers of former delegates, which have only endings left to send.
  private var retired: [VisibilityTracker] = []
  private let trackers: RingBuffer<VisibilityTracker> = RingBuffer()
  private var heard: ItemEvents = []
  private let nothing: PositionSet = PositionSet()
  private let live: LiveCells
  private let queued: QueuedUpdates

  init(live: LiveCells, queued: QueuedUpdates) {
    self.finder = VisibleItemFinder(live: live)
    self.live = live
    self.queued = queued
  }

  /// Ends everything for the old observer. The new one will hear of all that is in view.
  func setObserver(_ observer: (any ItemObserver)?) {
    retired += byObserver
    byObserver = VisibilityTracker.Condition.allCases.compactMap { condition in
      observer.map { VisibilityTracker(condition, observer: $0, live: live, queued: queued) }
    }
    gather()
  }

  /// Follows an update of `table`.
  func follow(_ map: PositionMap, from table: SectionTable) {
    for tracker in retired + bySections + byObserver { tracker.follow(map, from: table) }
  }

  /// Tracks what the sections of a new table listen for.
  func listen(for events: ItemEvents) {
    bySections = VisibilityTracker.Condition.allCases.compactMap { condition in
      let tracker = bySections.first { $0.condition == condition }
      guard tracker?.isEmpty == false || !events.isDisjoint(with: condition.events) else {
        return nil
      }
      return tracker ?? VisibilityTracker(condition, observer: nil, live: live, queued: queued)
    }
    gather()
  }

  /// Sends all endings, innermost condition first, and then all beginnings.
  @inline(never)
  func notify() {
    if !retired.isEmpty { endRetired() }
    guard queued.isEmpty else { return }
    finder.find(for: heard)
    for index in (0..<trackers.count).reversed() {
      trackers[index].sendEndings(wanted: finder.items(trackers[index].condition))
    }
    for index in 0..<trackers.count {
      trackers[index].sendBeginnings(wanted: finder.items(trackers[index].condition))
    }
  }

  private func endRetired() {
    for tracker in retired.reversed() { tracker.sendEndings(wanted: nothing) }
    retired = retired.filter { !$0.isEmpty }
    gather()
  }

  private func gather() {
    trackers.removeAll()
    heard = []
    for tracker in bySections + byObserver {
      trackers.append(tracker)
      heard.formUnion(tracker.condition.events)
    }
    isActive = !trackers.isEmpty || !retired.isEmpty
  }
}
