/// Runs each call: it passes the call to whoever owns that state, lays out, and tells the app.
///
/// Every scroll and every change ends in ``layOut(from:)``.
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
  let drag: ItemDrag
  let band: SelectionBand
  let swipe: RowSwipe
  let menu: ContextMenu = ContextMenu()
  let animator: CellAnimator
  let motion: Motion
  let visibility: Visibility
  let paging: Paging
  let log: DiagnosticLog

  init(viewport: Viewport, pool: ReusePool, link: EngineLink, log: DiagnosticLog) {
    self.log = log
    space = ScrollSpace(viewport: viewport, log: log)
    gate = LayoutGate(queued: queued, log: log)
    presenter = Presenter(link: link)
    events = EventQueue(space: space, queued: queued, log: log)
    selection = Selection(space: space, events: events, log: log)
    focus = Focus(space: space, allows: events.allowsFocus)
    band = SelectionBand(space: space, selection: selection)
    swipe = RowSwipe(space: space, log: log)
    preview = DropPreview(space: space)
    drag = ItemDrag(space: space, preview: preview, queued: queued)
    animator = CellAnimator(space: space, drag: drag, focus: focus)
    motion = Motion(
      scrolls: ScrollAnimator(space: space, gate: gate), animator: animator, drag: drag, band: band,
      swipe: swipe)
    let binder = CellBinder(
      space: space, pool: pool, selection: selection, focus: focus, drag: drag, log: log)
    live = LiveCells(
      space: space, binder: binder, placer: CellPlacer(space: space, animator: animator, link: link)
    )
    scroller = Scroller(space: space, live: live, log: log)
    transaction = Transaction(
      live: live, animator: animator, preview: preview, gate: gate, log: log)
    pass = LayoutPass(live: live, animator: animator, gate: gate, link: link, log: log)
    hitTester = HitTester(live: live, animator: animator)
    visibility = Visibility(live: live, queued: queued)
    paging = Paging(space: space, queued: queued, log: log)
    motion.scrolls.driver = ScrollAnimator.Driver(
      scroll: { [unowned self] in move($0, in: $1) },
      land: { [unowned self] in land(on: $0, in: $1) })
    space.axis.followAnchor()
  }

  deinit {
    drag.end()
    drag.reportRelease()
    paging.detachAll()
    switchHost(to: nil)
    live.removeAll()
  }

  // MARK: The frame

  /// Sets the offset for the changes so far, and shows the result unless the gate says to wait.
  ///
  /// - Parameter carousel: A carousel that has scrolled, from whose anchor the cells spread out.
  @inline(__always)
  func layOut(from carousel: Int? = nil) {
    guard gate.depth == 0 else { return }
    transaction.settle()
    let needsPass = !pass.isStillValid
    if needsPass || presenter.isAttached || !gate.isOpen {
      runFrame(from: carousel, needsPass: needsPass)
    }
  }

  @inline(never)
  private func runFrame(from carousel: Int?, needsPass: Bool) {
    let host = currentHost()
    if needsPass, gate.canReadContent {
      pass.begin(from: carousel)
      repeat {
        pass.retire()
        presenter.dismiss(pass.record, from: host)
      } while pass.fill()
    }
    // Binding a cell may have put the data source ahead.
    guard gate.canReadContent else { return space.waitForLayout(in: carousel) }
    if needsPass { pass.place() }
    if presenter.isAttached { present(on: host) }
    if space.showsGesture { followGestures() }
  }

  @inline(never)
  private func followGestures() {
    if swipe.hasHiddenRows {
      // A focused row may still show on its way there.
      animator.absorbChange()
      changeSwipe { $0.removeHiddenRows() }
    }
    if drag.isActive { followDrag() }
  }

  @inline(__always)
  private func present(on host: (any CollectionHost)?) {
    presenter.tell(
      contentSize: space.contentSize, viewport: space.outward(space.visibleRect),
      correction: space.position.takeCorrection(), to: host)
    withBorrowed(pass.record) { presenter.show($0, on: host) }
  }

  /// Tells the app what the last call changed.
  @inline(__always)
  func report() {
    guard gate.depth == 0 else { return }
    if events.hasListeners || visibility.isActive || paging.isActive || motion.isActive {
      tellListeners()
    }
    events.deliverDiagnostics()
  }

  @inline(never)
  private func tellListeners() {
    let delegate = events.delegate?.value
    if motion.isActive {
      if band.isActive, queued.isEmpty, band.apply() { live.refreshStates() }
      drag.reportRelease()
      motion.scrolls.forgetLostLanes()
      motion.reportScrollStart(to: delegate)
    }
    events.deliver(to: delegate)
    if visibility.isActive, queued.isEmpty { visibility.notify(delegate) }
    if paging.isActive { paging.poll() }
    guard motion.isActive else { return }
    if queued.isEmpty { menu.deliver(selected: selection.selected) }
    presenter.setNeedsFrames(motion.needsFrames)
    motion.report(to: delegate)
    if menu.isWaiting { motion.wake() }
  }

  // MARK: Changes

  func update(_ update: ContentUpdate) {
    let (old, map) = (space.stack, update.map)
    if drag.isActive { motion.beginAnimation() }
    let isAnswer = drag.isWaiting && preview.move?.isAnswered(by: map) == true
    let wasSwiped = swipe.isActive
    transaction.apply(update)
    if isAnswer { transaction.show(nil) }
    selection.follow(map)
    band.follow(map)
    swipe.follow(map)
    menu.follow(map)
    if focus.follow(map, from: old) { live.refreshStates() }
    motion.scrolls.follow(map)
    if drag.isActive { dragDidChange() }
    events.follow(map, from: old)
    visibility.follow(map, from: old)
    visibility.listen(for: space.stack.events)
    paging.contentDidUpdate(hasChanged: !map.isIdentity)
    queued.removeFirst(leading: space.stack)
    if queued.isEmpty { releaseImmovableItems() }
    if wasSwiped {
      if queued.isEmpty { swipe.readActions() }
      swipeDidChange()
    }
    layOut()
  }

  /// Makes a change to the transaction, and lays out.
  func change(_ body: (Transaction) -> Void) {
    body(transaction)
    drag.contentDidChange()
    band.contentDidChange()
    layOut()
  }

  /// Opens a block of updates.
  func beginBlock(keeping place: KeptPlace, animated: Bool) {
    if animated {
      transaction.settle()
      motion.beginAnimation()
      // Only a layout finds that a block without changes has nothing to animate.
      pass.forgetQuietOffsets()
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
    visibility.setDelegate(delegate)
  }

  // MARK: The host

  /// Returns the host. If that is gone, the cells that it held go back to the pool.
  @inline(__always)
  func currentHost() -> (any CollectionHost)? {
    guard presenter.isAttached else { return nil }
    let host = presenter.host
    if host == nil { switchHost(to: nil) }
    return host
  }

  func setHost(_ host: (any CollectionHost)?) {
    switchHost(to: host)
    motion.wake()
    layOut()
  }

  func finishExit(of cell: ReusableCell) {
    guard !presenter.finishExit(of: cell) else { return }
    log.report(.cellUnavailable, "finishExit(of:) was given a cell that is not held.")
  }

  /// Takes every cell from the old host. The next layout gives them to the new one.
  @inline(never)
  private func switchHost(to host: (any CollectionHost)?) {
    let record = live.placer.record
    animator.advance(by: .infinity)
    live.removeDeleted()
    animator.fading.removeFaded(leaving: 0, into: record)
    presenter.dismiss(record, from: presenter.host)
    presenter.setHost(host, taking: live.takeFromScreen())
    pass.forgetQuietOffsets()
    _ = space.position.takeCorrection()
  }
}
