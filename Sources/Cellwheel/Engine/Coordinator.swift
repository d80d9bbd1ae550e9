/// Runs each call: it passes the call to whoever owns that state, lays out, and tells the app.
///
/// A frame is ``frame(_:)``, and an update is ``update(_:)``.
final class Coordinator {
  let space: ScrollSpace
  let queued: QueuedUpdates = QueuedUpdates()
  let live: LiveCells
  let scroller: Scroller
  let transaction: Transaction
  let pass: LayoutPass
  let host: HostDriver
  let events: EventQueue
  let selection: Selection
  let focus: Focus
  let hitTester: HitTester
  let reordering: Reordering
  let motion: Motion
  let visibility: Visibility
  let paging: Paging
  let log: DiagnosticLog
  /// The position along the axis.
  private let position: ScrollPosition

  /// How motion moves the lanes.
  private(set) lazy var mover: ScrollAnimator.Mover = ScrollAnimator.Mover(
    scroll: { [unowned self] in move($0, in: $1) }, land: { [unowned self] in land(on: $0, in: $1) }
  )

  init(viewport: Viewport, pool: ReusePool, log: DiagnosticLog) {
    self.log = log
    space = ScrollSpace(viewport: viewport, log: log)
    position = space.position
    reordering = Reordering(space: space, queued: queued)
    host = HostDriver(space: space, reordering: reordering)
    motion = Motion(space: space, queued: queued, host: host, reordering: reordering)
    events = EventQueue(space: space, queued: queued, log: log)
    selection = Selection(space: space, events: events, log: log)
    focus = Focus(space: space)
    let binder = CellBinder(
      space: space, pool: pool, selection: selection, focus: focus, reordering: reordering, log: log
    )
    live = LiveCells(space: space, binder: binder, host: host)
    scroller = Scroller(space: space, live: live, log: log)
    transaction = Transaction(space: space, live: live, host: host, queued: queued, log: log)
    pass = LayoutPass(space: space, live: live, host: host, queued: queued, log: log)
    hitTester = HitTester(live: live)
    visibility = Visibility(live: live, queued: queued)
    paging = Paging(space: space, queued: queued, log: log)
    space.axis.followAnchor()
  }

  deinit {
    paging.detachAll()
    host.setHost(nil, live: live)
    live.recycleAll()
  }

  /// Whether layouts wait: for the end of a block of updates, or for a data source's edits.
  private var isSuspended: Bool { transaction.depth > 0 || queued.isSourceAhead }

  // MARK: The frame

  /// Scrolls, lays out and reports. The host is read once, because reading it is slow.
  @inline(__always)
  func frame(_ scroll: Scroll) {
    transaction.willScroll()
    let waits = isSuspended
    let hasMoved = scroller.scroll(scroll, waits: waits)
    if hasMoved { readerDidScroll() }
    if motion.isActive, hasMoved || scroll.cause != .host { motion.scrolls.stop(nil) }
    let screen = host.current
    if waits {
      layOut(from: position)
    } else if !pass.isStillValid || motion.isActive {
      layOut(from: position, on: screen)
    }
    if scroll.cause == .host, isSuspended { host.forgetViewport() }
    report(to: screen)
  }

  /// Sets the offset for the changes so far, and lays out unless that must wait.
  @inline(never)
  func layOut(from position: ScrollPosition) {
    guard transaction.depth == 0 else { return }
    if transaction.needsAnchor { transaction.holdAnchor() }
    if queued.isSourceAhead { waitForSource() } else { layOut(from: position, on: host.current) }
  }

  func report() {
    report(to: host.current)
  }

  /// Brings the cells in line with the offset. Binding one may put the data source ahead.
  @inline(never)
  private func layOut(from position: ScrollPosition, on screen: (any CollectionHost)?) {
    pass.run(from: position, on: screen)
    if reordering.isActive, !queued.isSourceAhead, reordering.findGap() { beginAnimation() }
    if queued.isSourceAhead { waitForSource() } else { host.present(live, on: screen) }
  }

  @inline(never)
  private func waitForSource() {
    if space.table.isSelfSizing { position.setWaiting(true) }
  }

  /// Tells the host where the viewport is, and the app what the last call changed.
  @inline(__always)
  private func report(to screen: (any CollectionHost)?) {
    guard transaction.depth == 0 else { return }
    if host.isAttached, !queued.isSourceAhead { host.tellViewport(to: screen, live: live) }
    if events.hasListeners || visibility.isActive || paging.isActive || motion.isActive {
      tellListeners()
    }
    events.deliverDiagnostics()
  }

  @inline(never)
  private func tellListeners() {
    let delegate = events.delegate?.value
    if motion.isActive { motion.reportScrollStart(to: delegate) }
    events.deliver(to: delegate)
    if visibility.isActive, queued.isEmpty { visibility.notify(delegate) }
    if paging.isActive { paging.poll() }
    if motion.isActive { motion.report(to: delegate) }
  }

  // MARK: Other scrolls

  func echo(_ scroll: Scroll, of offset: Double) {
    if offset == space.offset, !isSuspended { frame(scroll) } else { report() }
  }

  func scroll(_ scroll: Scroll, inSection section: Int) {
    motion.scrolls.stop(section)
    move(scroll, in: section)
  }

  /// Scrolls a carousel, or with nil the axis, and lays out. Its motion goes on.
  func move(_ scroll: Scroll, in carousel: Int?) {
    guard let section = carousel else {
      transaction.willScroll()
      if scroller.scroll(scroll, waits: isSuspended) { readerDidScroll() }
      return layOut(from: space.position)
    }
    if transaction.needsAnchor { transaction.holdAnchor() }
    guard let lane = space.touchCarousel(section) else { return reportNoCarousel(section) }
    if scroller.scroll(scroll, in: lane, waits: isSuspended) {
      readerDidScroll()
    }
    // New cards may make the carousel taller, which is a change like any other for the axis.
    if space.table.sections[section].traits.isSelfSizing { transaction.holdPlace() }
    pass.carouselDidScroll(section)
    layOut(from: lane.position)
  }

  func reportNoCarousel(_ section: Int?) {
    log.report(
      .invalidSetting, "The section is not a carousel, so it cannot scroll.", section: section)
  }

  /// Brings one lane to the target that its motion has been approaching.
  private func land(on target: ScrollTarget, in carousel: Int?) {
    scroll(toElementIn: target.id.section) {
      guard let lane = carousel == nil ? space.axis : carousel.flatMap(space.touchCarousel) else {
        return false
      }
      return scroller.aim(lane, at: target)
    }
  }

  func scroll(to target: ScrollTarget) {
    stopMotion(around: target.id.section)
    scroll(toElementIn: target.id.section) { scroller.scroll(to: target) }
  }

  func restore(_ reading: ReadingPosition, at position: ItemPosition) {
    stopMotion(around: position.section)
    scroll(toElementIn: position.section) { scroller.restore(reading, at: .item(position)) }
  }

  private func stopMotion(around section: Int) {
    motion.scrolls.stop(nil)
    motion.scrolls.stop(section)
  }

  private func scroll(toElementIn section: Int, aim: () -> Bool) {
    transaction.willScroll()
    if aim() { readerDidScroll() }
    if space.table.sections[section].isCarousel { pass.carouselDidScroll(section) }
    layOut(from: space.position)
  }

  @inline(__always)
  private func readerDidScroll() {
    if selection.pressed != nil { changeSelection { $0.cancelPress() } }
  }

  // MARK: Changes

  func update(_ update: ContentUpdate) {
    let (old, map) = (space.table, update.map)
    transaction.apply(update)
    selection.follow(map)
    focus.follow(map)
    motion.scrolls.follow(map)
    host.animator.follow(map)
    if reordering.isActive { followMove(map) }
    events.follow(map, from: old)
    visibility.follow(map, from: old)
    visibility.listen(for: space.table.events)
    paging.contentDidUpdate(hasChanged: !map.isIdentity)
    queued.removeFirst(leading: space.table)
    layOut(from: space.position)
  }

  private func followMove(_ map: PositionMap) {
    reordering.follow(map)
    space.setExtraOverscan(reordering.displacement)
    live.markAllUnplaced()
    beginAnimation()
  }

  /// Makes a change to the transaction, and lays out.
  func change(_ body: (Transaction) -> Void) {
    body(transaction)
    layOut(from: space.position)
  }

  func invalidateSize(of id: ElementID) {
    if pass.measurer.mayMeasureAgain(id) { change { $0.invalidateSize(of: id) } }
  }

  func invalidateSize(of token: BindingToken) {
    guard token.isCurrent, let id = live.element(ofCell: { $0.counter === token.counter }) else {
      return
    }
    invalidateSize(of: id)
  }

  func setDelegate(_ delegate: WeakDelegate?) {
    let pressed = selection.highlighted.map(ElementID.item)
    if let pressed { events.postToDelegate(.unhighlight, for: pressed) }
    events.setDelegate(delegate)
    if let pressed { events.postToDelegate(.highlight, for: pressed) }
    visibility.setDelegate(delegate)
  }

  func setHost(_ newHost: (any CollectionHost)?) {
    host.setHost(newHost, live: live)
    motion.wake()
    layOut(from: space.position)
  }

  func finishExit(of cell: ReusableCell) {
    guard !host.finishExit(of: cell) else { return }
    log.report(.cellUnavailable, "finishExit(of:) was given a cell that is not held.")
  }
}
