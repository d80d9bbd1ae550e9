/// Tells the app which items are in view, seen enough to count, or about to come.
final class Visibility: ReportingFeature {
  /// What one listener has been told.
  private final class Audience {
    /// The listener, or nil for the sections' own callbacks.
    let delegate: WeakDelegate?
    let visible: VisibilityTracker
    let impressed: VisibilityTracker
    let upcoming: VisibilityTracker

    init(
      _ delegate: WeakDelegate?, finder: VisibleItemFinder, live: LiveCells, queued: QueuedUpdates
    ) {
      func tracker(of wanted: PositionSet, ending: ItemEvent) -> VisibilityTracker {
        VisibilityTracker(of: wanted, ending: ending, live: live, queued: queued)
      }
      self.delegate = delegate
      visible = tracker(of: finder.visible, ending: .disappear)
      impressed = tracker(of: finder.impressed, ending: .endImpression)
      upcoming = tracker(of: finder.upcoming, ending: .cancelPrefetch)
    }

    var trackers: [VisibilityTracker] { [visible, impressed, upcoming] }

    /// Sends the endings among `events`, innermost condition first.
    @inline(__always)
    func sendEndings(of events: ItemEvents, to delegate: (any CollectionDelegate)?) {
      if events.contains(ItemEvents(.prefetch)) {
        withBorrowed(upcoming) { $0.sendEndings(to: delegate) }
      }
      if events.contains(ItemEvents(.beginImpression)) {
        withBorrowed(impressed) { $0.sendEndings(to: delegate) }
      }
      if events.contains(ItemEvents(.appear)) {
        withBorrowed(visible) { $0.sendEndings(to: delegate) }
      }
    }

    @inline(__always)
    func sendBeginnings(of events: ItemEvents, to delegate: (any CollectionDelegate)?) {
      if events.contains(ItemEvents(.appear)) {
        withBorrowed(visible) { $0.sendBeginnings(to: delegate) }
      }
      if events.contains(ItemEvents(.beginImpression)) {
        withBorrowed(impressed) { $0.sendBeginnings(to: delegate) }
      }
      if events.contains(ItemEvents(.prefetch)) {
        withBorrowed(upcoming) { $0.sendBeginnings(to: delegate) }
      }
    }
  }

  /// Whether anyone listens. If not, a frame does no work here.
  private(set) var isActive: Bool = false
  let finder: VisibleItemFinder

  private let sections: Audience
  private var current: Audience?
  /// Former delegates, which have only endings left to hear.
  private let former: RingBuffer<Audience> = RingBuffer()
  /// The events that the sections hear, or have yet to hear the end of.
  private var sectionEvents: ItemEvents = []
  private let space: ScrollSpace
  private let live: LiveCells
  private let queued: QueuedUpdates

  init(_ context: FeatureContext) {
    let (live, queued) = (context.live, context.queued)
    self.finder = VisibleItemFinder(live: live)
    self.sections = Audience(nil, finder: finder, live: live, queued: queued)
    self.space = live.space
    self.live = live
    self.queued = queued
  }

  /// Ends everything for the old delegate. The new one will hear of all that is in view.
  func setDelegate(_ delegate: WeakDelegate?) {
    if let current { former.append(current) }
    current = delegate.map { Audience($0, finder: finder, live: live, queued: queued) }
    listen(for: space.stack.events)
  }

  func didUpdate() {
    listen(for: space.stack.events)
  }

  func follow(_ map: PositionMap, from stack: SectionStack) {
    guard isActive else { return }
    for audience in (0..<former.count).map({ former[$0] }) + [sections, current].compactMap(\.self)
    {
      for tracker in audience.trackers { tracker.follow(map, from: stack, for: audience.delegate) }
    }
  }

  /// Tracks what the sections of a new stack listen for.
  private func listen(for events: ItemEvents) {
    sectionEvents = []
    for tracker in sections.trackers
    where !tracker.isEmpty || !events.isDisjoint(with: tracker.events) {
      sectionEvents.formUnion(tracker.events)
    }
    isActive = !sectionEvents.isEmpty || current != nil || !former.isEmpty
  }

  /// Sends all endings, and then all beginnings.
  func report(to delegate: (any CollectionDelegate)?) {
    if !former.isEmpty { endForFormerDelegates() }
    guard queued.isEmpty else { return }
    let delegateEvents = ItemEvents(rawValue: delegate == nil ? 0 : .max)
    finder.find(for: sectionEvents.union(delegateEvents))
    if let current {
      withBorrowed(consume current) { $0.sendEndings(of: delegateEvents, to: delegate) }
    }
    sections.sendEndings(of: sectionEvents, to: nil)
    sections.sendBeginnings(of: sectionEvents, to: nil)
    if let current {
      withBorrowed(consume current) { $0.sendBeginnings(of: delegateEvents, to: delegate) }
    }
  }

  @inline(never)
  private func endForFormerDelegates() {
    while !former.isEmpty, queued.isEmpty {
      let audience = former[0]
      for tracker in audience.trackers.reversed() { audience.delegate.map(tracker.endAll) }
      if audience.trackers.allSatisfy(\.isEmpty) { _ = former.removeFirst() }
    }
    listen(for: space.stack.events)
  }
}
