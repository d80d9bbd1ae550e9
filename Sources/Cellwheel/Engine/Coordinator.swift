/// Passes each command to whoever owns that state, lays out what they invalidate, and tells the app.
final class Coordinator {
  let space: ScrollSpace
  let queued: QueuedUpdates = QueuedUpdates()
  let gate: LayoutGate
  let live: LiveCells
  let scroller: Scroller
  let transaction: Transaction
  let pass: LayoutPass
  let presenter: Presenter
  let events: EventQueue
  let selection: Selection
  let focus: Focus
  let hitTester: HitTester
  let preview: DropPreview
  let animator: CellAnimator
  let motion: Motion
  let features: FeatureList = FeatureList()
  let log: DiagnosticLog
  /// The lane from whose anchor the next layout spreads out.
  var scrolledLane: Lane = .axis
  /// Whether there has been a layout that the gestures have not heard of.
  private var hasNewFrame: Bool = false

  init(viewport: Viewport, pool: ReusePool, link: EngineLink, log: DiagnosticLog) {
    self.log = log
    space = ScrollSpace(viewport: viewport, log: log)
    gate = LayoutGate(queued: queued, log: log)
    presenter = Presenter(link: link)
    events = EventQueue(space: space, queued: queued, log: log)
    selection = Selection(space: space, events: events, log: log)
    focus = Focus(space: space, allows: events.allowsFocus)
    preview = DropPreview(space: space)
    animator = CellAnimator(space: space, focus: focus)
    motion = Motion(scrolls: ScrollAnimator(space: space, gate: gate), animator: animator)
    let binder = CellBinder(space: space, pool: pool, selection: selection, focus: focus, log: log)
    live = LiveCells(
      space: space, binder: binder, placer: CellPlacer(space: space, animator: animator, link: link)
    )
    scroller = Scroller(space: space, live: live, log: log)
    pass = LayoutPass(live: live, animator: animator, gate: gate, link: link, log: log)
    transaction = Transaction(
      live: live, pass: pass, animator: animator, preview: preview, gate: gate, log: log)
    hitTester = HitTester(live: live, animator: animator)
    connectScrollAnimator()
    space.axis.followAnchor()
  }

  deinit {
    for feature in features.all { feature.engineWillEnd() }
    switchHost(to: nil)
    live.removeAll()
  }

  var scrolls: ScrollAnimator { motion.scrolls }
  var needsFrames: Bool { motion.needsFrames || features.needFrames }

  /// The cells that have left the layout, and are fading or held by the host.
  var outgoingCells: [ReusableCell] {
    live.leavingCells + presenter.heldCells + animator.fadingCells
  }

  // MARK: The frame

  @inline(__always)
  func invalidate(_ what: Invalidation) {
    pass.invalidate(what)
  }

  /// Lays out and tells the gestures, and returns whether one has invalidated something in answer.
  @inline(__always)
  func layOutRound() -> Bool {
    layOut()
    return features.isAnyActive && tellGestures()
  }

  /// Sets the offset for the changes so far, and shows the result unless the gate says to wait.
  ///
  /// The call loop calls it. A command does so too only if its next step needs measured frames.
  @inline(__always)
  func layOut() {
    let lane = exchange(&scrolledLane, with: .axis)
    guard pass.needsLayout, gate.depth == 0 else { return }
    transaction.settle()
    pass.validate()
    let needsPass = !pass.isStillValid
    if needsPass || presenter.isAttached || !gate.isOpen {
      runFrame(from: lane, needsPass: needsPass)
    }
  }

  @inline(never)
  private func runFrame(from lane: Lane, needsPass: Bool) {
    let host = currentHost()
    if needsPass, gate.canReadContent {
      pass.begin(from: lane)
      repeat {
        pass.retire()
        presenter.dismiss(pass.record, from: host)
      } while pass.fill()
    }
    // Binding a cell may have put the data source ahead.
    hasNewFrame = gate.canReadContent
    guard hasNewFrame else {
      presenter.forgetViewport()
      return space.waitForLayout(in: lane)
    }
    if needsPass { pass.place() }
    if presenter.isAttached { present(on: host) }
  }

  private func tellGestures() -> Bool {
    guard features.hasGestures, gate.depth == 0, exchange(&hasNewFrame, with: false) else {
      return false
    }
    features.forEachGesture { $0.didLayOut() }
    return pass.needsLayout
  }

  @inline(__always)
  private func present(on host: (any CollectionHost)?) {
    presenter.tell(
      contentSize: space.contentSize, viewport: space.outward(space.visibleRect),
      correction: space.position.takeCorrection(), to: host)
    withBorrowed(pass.record) { presenter.show($0, on: host) }
  }

  /// Tells the host and the app what the last call changed.
  @inline(__always)
  func report(redraws: Bool) {
    if redraws { currentHost()?.setNeedsRedraw() }
    guard gate.depth == 0 else { return }
    if events.hasListeners || features.isAnyActive || motion.isActive { tellListeners() }
    events.deliverDiagnostics()
  }

  @inline(never)
  private func tellListeners() {
    let delegate = events.currentDelegate
    if motion.isActive {
      features.forEachGesture { $0.willReport() }
      scrolls.forgetLostLanes()
      motion.reportScrollStart()
    }
    events.deliver(to: delegate)
    features.report(to: delegate)
    guard motion.isActive else { return }
    presenter.setNeedsFrames(needsFrames)
    motion.report(hasGestures: features.hasGestures)
  }

  /// Call it after anything that may have made a feature active, or ended one.
  func refreshFeatures() {
    features.refresh()
    if features.hasGestures { motion.wake() }
  }

  // MARK: Changes

  func update(_ update: ContentUpdate) {
    let (old, map) = (space.stack, update.map)
    features.forEachGesture { $0.willUpdate(by: map) }
    transaction.apply(update)
    // The selection comes before the events, which hear from it of a press that has ended.
    for follower in [selection, focus, scrolls, events] as [any UpdateFollower] {
      follower.follow(map, from: old)
    }
    for feature in features.all { feature.follow(map, from: old) }
    queued.removeFirst(leading: space.stack)
    if focus.position != nil { invalidate(.states) }
    for feature in features.all { feature.didUpdate() }
  }

  /// Makes a change to the transaction.
  func change(_ body: (Transaction) -> Void) {
    body(transaction)
    features.forEachGesture { $0.contentDidChange() }
    invalidate(.viewport)
  }

  /// Opens a block of updates.
  func beginBlock(keeping place: KeptPlace, animated: Bool) {
    if animated {
      transaction.settle()
      motion.beginAnimation()
      // Only a layout finds that a block without changes has nothing to animate.
      invalidate(.appearance)
    }
    transaction.beginBlock(keeping: place)
  }

  func invalidateSize(of id: ElementID, in round: CallRound) {
    if pass.measurer.mayMeasureAgain(id, in: round) { change { $0.invalidateSize(of: id) } }
  }

  func invalidateSize(of token: BindingToken, in round: CallRound) {
    guard token.isCurrent, let id = live.element(ofCell: { $0.counter === token.counter }) else {
      return
    }
    invalidateSize(of: id, in: round)
  }

  func setDelegate(_ delegate: WeakDelegate?) {
    let pressed = selection.highlighted.map(ElementID.item)
    if let pressed { events.postToDelegate(.unhighlight, for: pressed) }
    events.setDelegate(delegate)
    if let pressed { events.postToDelegate(.highlight, for: pressed) }
  }

  // MARK: The host

  /// Returns the host. If that is gone, the cells that it held go back to the pool.
  @inline(__always)
  private func currentHost() -> (any CollectionHost)? {
    guard presenter.isAttached else { return nil }
    let host = presenter.host
    if host == nil { switchHost(to: nil) }
    return host
  }

  func setHost(_ host: (any CollectionHost)?) {
    switchHost(to: host)
    motion.wake()
  }

  func finishExit(of cell: ReusableCell) {
    guard !presenter.finishExit(of: cell) else { return }
    log.report(.cellUnavailable, "finishExit(of:) was given a cell that is not held.")
  }

  /// Takes every cell from the old host. The next layout gives them to the new one.
  private func switchHost(to host: (any CollectionHost)?) {
    animator.advance(by: .infinity)
    live.removeDeleted()
    animator.fading.removeFaded(leaving: 0, into: pass.record)
    presenter.dismiss(pass.record, from: presenter.host)
    presenter.setHost(host, taking: live.takeFromScreen())
    invalidate(.appearance)
    _ = space.position.takeCorrection()
  }
}
