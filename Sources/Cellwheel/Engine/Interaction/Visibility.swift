/// Tells the app which items are in view, seen enough to count, or about to come.
final class Visibility {
  /// What one listener has been told.
  private final class Audience {
    /// The listener, or nil for the sections' own callbacks.
    let delegate: WeakDelegate?
    let visible: VisibilityTracker
    let impressed: VisibilityTracker
    let upcoming: VisibilityTracker

    init(_ delegate: WeakDelegate?, live: LiveCells, queued: QueuedUpdates) {
      self.delegate = delegate
      visible = VisibilityTracker(ending: .disappear, live: live, queued: queued)
      impressed = VisibilityTracker(ending: .endImpression, live: live, queued: queued)
      upcoming = VisibilityTracker(ending: .cancelPrefetch, live: live, queued: queued)
    }

    var trackers: [VisibilityTracker] { [visible, impressed, upcoming] }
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

  init(live: LiveCells, queued: QueuedUpdates) {
    self.finder = VisibleItemFinder(live: live)
    self.sections = Audience(nil, live: live, queued: queued)
    self.space = live.space
    self.live = live
    self.queued = queued
  }

  /// Ends everything for the old delegate. The new one will hear of all that is in view.
  func setDelegate(_ delegate: WeakDelegate?) {
    if let current { former.append(current) }
    current = delegate.map { Audience($0, live: live, queued: queued) }
    listen(for: space.table.events)
  }

  /// Follows an update of `table`.
  func follow(_ map: PositionMap, from table: SectionTable) {
    guard isActive else { return }
    for audience in (0..<former.count).map({ former[$0] }) + [sections, current].compactMap(\.self)
    {
      for tracker in audience.trackers { tracker.follow(map, from: table, for: audience.delegate) }
    }
  }

  /// Tracks what the sections of a new table listen for.
  func listen(for events: ItemEvents) {
    sectionEvents = []
    for tracker in sections.trackers
    where !tracker.isEmpty || !events.isDisjoint(with: tracker.events) {
      sectionEvents.formUnion(tracker.events)
    }
    isActive = !sectionEvents.isEmpty || current != nil || !former.isEmpty
  }

  /// Sends all endings, innermost condition first, and then all beginnings.
  @inline(never)
  func notify(_ delegate: (any CollectionDelegate)?) {
    if !former.isEmpty { endForFormerDelegates() }
    guard queued.isEmpty else { return }
    let (audience, table) = (delegate == nil ? nil : current, space.table)
    finder.find(for: audience == nil ? sectionEvents : ItemEvents(rawValue: .max))

    @inline(__always)
    func end(_ tracker: VisibilityTracker, _ wanted: PositionSet, forDelegate: Bool) {
      tracker.sendEndings(wanted: wanted) {
        if forDelegate { delegate?.hear($0, at: $1) } else { table.send($0, at: $1) }
      }
    }
    @inline(__always)
    func begin(_ tracker: VisibilityTracker, _ wanted: PositionSet, forDelegate: Bool) {
      tracker.sendBeginnings(
        wanted: wanted, listens: { forDelegate || table.listens(for: tracker.events, in: $0) },
        send: { if forDelegate { delegate?.hear($0, at: $1) } else { table.send($0, at: $1) } })
    }
    if let audience {
      end(audience.upcoming, finder.upcoming, forDelegate: true)
      end(audience.impressed, finder.impressed, forDelegate: true)
      end(audience.visible, finder.visible, forDelegate: true)
    }
    if sectionsHear(.prefetch) { end(sections.upcoming, finder.upcoming, forDelegate: false) }
    if sectionsHear(.endImpression) {
      end(sections.impressed, finder.impressed, forDelegate: false)
    }
    if sectionsHear(.appear) {
      end(sections.visible, finder.visible, forDelegate: false)
      begin(sections.visible, finder.visible, forDelegate: false)
    }
    if sectionsHear(.endImpression) {
      begin(sections.impressed, finder.impressed, forDelegate: false)
    }
    if sectionsHear(.prefetch) { begin(sections.upcoming, finder.upcoming, forDelegate: false) }
    guard let audience else { return }
    begin(audience.visible, finder.visible, forDelegate: true)
    begin(audience.impressed, finder.impressed, forDelegate: true)
    begin(audience.upcoming, finder.upcoming, forDelegate: true)
  }

  private func sectionsHear(_ event: ItemEvent) -> Bool {
    sectionEvents.contains(ItemEvents(event))
  }

  @inline(never)
  private func endForFormerDelegates() {
    while !former.isEmpty, queued.isEmpty {
      let audience = former[0]
      for tracker in audience.trackers.reversed() {
        tracker.sendEndings(wanted: PositionSet()) { audience.delegate?.value?.hear($0, at: $1) }
      }
      if audience.trackers.allSatisfy(\.isEmpty) { _ = former.removeFirst() }
    }
    listen(for: space.table.events)
  }
}
