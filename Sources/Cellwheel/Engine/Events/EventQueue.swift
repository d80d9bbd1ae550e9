/// The events that the app has yet to hear.
///
/// They wait while the app has an update queued, and follow their items through it. So each
/// position that the app hears is valid for its data at that moment.
final class EventQueue: UpdateFollower {
  private struct Event {
    let kind: ItemEvent
    var id: ElementID
    /// The listener, or nil for the section's own callback.
    let delegate: WeakDelegate?
    /// The call to make in place of the usual one, because the item is gone.
    var lastCall: (() -> Void)?
  }

  private(set) var delegate: WeakDelegate?
  private(set) var onScroll: ((Double) -> Void)?
  private(set) var onDiagnostic: ((CollectionDiagnostic) -> Void)?
  private(set) var onSelectionChange: (() -> Void)?
  private var hasSelectionChanged: Bool = false
  private var hearsScrolls: Bool = false
  private let waiting: RingBuffer<Event> = RingBuffer()
  private let space: ScrollSpace
  private let queued: QueuedUpdates
  private let log: DiagnosticLog

  init(space: ScrollSpace, queued: QueuedUpdates, log: DiagnosticLog) {
    self.space = space
    self.queued = queued
    self.log = log
  }

  // MARK: Listeners

  func setDelegate(_ new: WeakDelegate?) {
    delegate = new
    beginHearingScrolls()
  }

  func setOnScroll(_ new: ((Double) -> Void)?) {
    beginHearingScrolls()
    releaseLate(exchange(&onScroll, with: new))
  }

  func setOnDiagnostic(_ new: ((CollectionDiagnostic) -> Void)?) {
    releaseLate(exchange(&onDiagnostic, with: new))
  }

  func setOnSelectionChange(_ new: (() -> Void)?) {
    releaseLate(exchange(&onSelectionChange, with: new))
  }

  private func beginHearingScrolls() {
    if !hearsScrolls { _ = space.position.takeOffsetChange() }
    hearsScrolls = true
  }

  /// The delegate, if it still exists. Reading it is slow, so a report reads it once.
  var currentDelegate: (any CollectionDelegate)? { delegate?.value }

  func mayRefuseSelection(inSection section: Int) -> Bool {
    delegate != nil || space.content(at: section).mayRefuseSelection
  }

  /// Asks the section and the delegate whether an item can be selected.
  func allowsSelection(at position: ItemPosition) -> Bool {
    guard space.content(at: position.section).allowsSelection(of: position.item) else {
      return false
    }
    guard let delegate, let latest = queued.latest(.item(position)) else { return true }
    return delegate.value?.canSelect(at: latest.position) ?? true
  }

  /// Asks the section and the delegate whether an item can take the focus.
  func allowsFocus(at position: ItemPosition) -> Bool {
    guard space.content(at: position.section).allowsFocus(on: position.item) else {
      return false
    }
    guard let delegate, let latest = queued.latest(.item(position)) else { return true }
    return delegate.value?.canFocus(at: latest.position) ?? true
  }

  func isHeard(_ kind: ItemEvent, inSection section: Int) -> Bool {
    delegate != nil || space.stack.listens(for: ItemEvents(kind), in: section)
  }

  // MARK: Events

  /// Whether there is anything for ``deliver(to:)`` to do.
  var hasListeners: Bool {
    hearsScrolls || hasSelectionChanged || !waiting.isEmpty || !space.touchedCarousels.isEmpty
  }

  func postSelectionChange() {
    hasSelectionChanged = onSelectionChange != nil
  }

  /// Adds an event for the section's own callback and for the delegate.
  func post(_ kind: ItemEvent, for id: ElementID) {
    waiting.append(Event(kind: kind, id: id, delegate: nil))
    postToDelegate(kind, for: id)
  }

  func postToDelegate(_ kind: ItemEvent, for id: ElementID) {
    if delegate != nil { waiting.append(Event(kind: kind, id: id, delegate: delegate)) }
  }

  /// Follows an update of `stack`. It drops the waiting events of deleted items. A closing event, such as
  /// `unhighlight`, is still sent if its opening event was delivered.
  func follow(_ map: PositionMap, from stack: SectionStack) {
    var unheard: [Event] = []
    for _ in 0..<waiting.count {
      var event = waiting.removeFirst()
      // A carousel keeps its offset through a reload.
      let new = event.kind == .scroll ? map.destination(of: event.id)?.id : map.follow(event.id)
      if event.lastCall == nil, let new {
        event.id = new
      } else if event.lastCall == nil {
        guard event.kind.beginning != nil || event.kind == .deselect else {
          unheard.append(event)
          continue
        }
        if let index = unheard.firstIndex(where: {
          $0.kind == event.kind.beginning && $0.id == event.id && $0.delegate === event.delegate
        }) {
          unheard.remove(at: index)
          continue
        }
        event.lastCall =
          stack.preparedCall(event.kind, at: event.id.position, to: event.delegate) ?? {}
      }
      waiting.append(event)
    }
  }

  /// Sends the waiting events and the new offsets, up to an update that a callback makes.
  @inline(__always)
  func deliver(to delegate: (any CollectionDelegate)?) {
    if !space.touchedCarousels.isEmpty { postCarouselScrolls() }
    while !waiting.isEmpty, queued.isEmpty { send(waiting.removeFirst()) }
    if hasSelectionChanged, queued.isEmpty {
      hasSelectionChanged = false
      onSelectionChange?()
    }
    if hearsScrolls, queued.isEmpty, space.position.takeOffsetChange() { sendOffset(to: delegate) }
  }

  @inline(__always)
  func deliverDiagnostics() {
    while !log.pending.isEmpty { log.sendFirst(to: onDiagnostic) }
  }

  @inline(never)
  private func postCarouselScrolls() {
    space.forEachScrolledCarousel { post(.scroll, for: .start(of: $0)) }
  }

  @inline(never)
  private func send(_ event: Event) {
    if let call = event.lastCall { return call() }
    let (stack, section) = (space.stack, event.id.section)
    guard event.kind == .scroll else {
      guard let delegate = event.delegate else {
        return stack.send(event.kind, at: event.id.position)
      }
      return delegate.value?.hear(event.kind, at: event.id.position) ?? ()
    }
    guard let offset = stack.sections[section].carousel?.offset else { return }
    if let delegate = event.delegate {
      delegate.value?.didScroll(section: section, to: offset)
    } else {
      stack.contents[section].didScroll(to: offset)
    }
  }

  @inline(never)
  private func sendOffset(to delegate: (any CollectionDelegate)?) {
    let offset = space.offset
    onScroll?(offset)
    delegate?.didScroll(to: offset)
  }
}

extension SectionStack {
  /// Calls a section's own callback.
  @inline(__always)
  func send(_ event: ItemEvent, at position: ItemPosition) {
    @inline(__always)
    func send(to content: consuming some SectionContent) {
      withBorrowed(content) { $0.send(event, item: position.item) }
    }
    send(to: contents[position.section])
  }

  func listens(for events: ItemEvents, in section: Int) -> Bool {
    commonEvents.isSuperset(of: events) || !contents[section].events.isDisjoint(with: events)
  }

  /// Returns a call that sends an event later, with the item and the position that it has now. With
  /// no delegate it is for the section's own callback.
  func preparedCall(
    _ event: ItemEvent, at position: ItemPosition, to delegate: WeakDelegate?
  ) -> (() -> Void)? {
    if let delegate { return { delegate.value?.hear(event, at: position) } }
    return contents[position.section].preparedCall(event, item: position.item)
  }
}
