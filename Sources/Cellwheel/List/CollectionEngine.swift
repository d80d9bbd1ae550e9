/// Decides which items are on screen, where they go, and which view shows each.
///
/// Every call lays out before it returns. A call made from one of the engine's callbacks is queued,
/// and runs before the outer call returns. An engine belongs to one thread.
public final class CollectionEngine {
  /// The pool from which the engine's cells come.
  public let pool: ReusePool

  let log: DiagnosticLog = DiagnosticLog()
  let requested: RequestedState
  let coordinator: Coordinator
  let calls: CallQueue<EngineCall> = CallQueue()
  let context: FeatureContext
  let swipe: RowSwipe
  let band: SelectionBand
  let dragging: DragFeature
  let visibility: Visibility
  let paging: Paging
  let menu: ContextMenu
  private let link: EngineLink = EngineLink()

  /// Creates an engine without content. A released engine gives its cells back to the pool.
  ///
  /// - Parameters:
  ///   - size: The size of the viewport.
  ///   - axis: The direction of scrolling.
  ///   - scale: The number of pixels to a point, for layouts that round their frames.
  ///   - pool: A pool that it may share with other engines on its thread, as tabs do.
  public init(
    size: LayoutSize, axis: ScrollAxis = .vertical, scale: Double = 1, pool: ReusePool = ReusePool()
  ) {
    self.pool = pool
    let settings = EngineSettings(size: size, axis: axis, scale: scale).checked(log: log)
    requested = RequestedState(settings: settings, log: log)
    coordinator = Coordinator(viewport: requested.viewport, pool: pool, link: link, log: log)
    context = FeatureContext(coordinator)
    swipe = RowSwipe(context)
    band = SelectionBand(context)
    dragging = DragFeature(context)
    visibility = Visibility(context)
    paging = Paging(context)
    menu = ContextMenu(context)
    coordinator.features.install(
      gestures: [dragging, band, swipe], reporters: [visibility, paging, menu])
    paging.attached.wake = { [unowned self] in perform(.notify($0.announce)) }
    link.invalidateSize = { [unowned self] in perform(.invalidateBinding($0)) }
    pool.add(link)
  }

  deinit {
    pool.remove(link)
  }

  var space: ScrollSpace { coordinator.space }
  var stack: SectionStack { space.stack }
  var live: LiveCells { coordinator.live }
  var selected: PositionSet { coordinator.selection.selected }

  /// Returns where an item of the screen is in the app's data, unless a queued update has deleted it.
  func latest(_ position: ItemPosition) -> ItemPosition? {
    coordinator.queued.latest(.item(position))?.position
  }

  func perform(_ body: @escaping (Coordinator) -> Void) {
    perform(.other(body))
  }

  /// Queues the second half of something whose first half was accepted, inside `holdingCalls`.
  func enqueue(_ body: @escaping (Coordinator) -> Void) {
    calls.enqueue(.other(body))
  }

  /// Asks the app for an edit, in the block that `find` has opened if it returns a question.
  ///
  /// - Parameter finish: Runs after the app's updates, before the block is closed.
  func ask<Question>(
    _ find: @escaping () -> Question?, answer: @escaping (Question) -> Void,
    finish: @escaping (Coordinator) -> Void = { _ in }
  ) {
    perform { [unowned self] coordinator in
      // The positions must be the app's, so this waits behind its updates.
      guard coordinator.queued.isEmpty, coordinator.gate.depth == 0 else {
        return ask(find, answer: answer, finish: finish)
      }
      guard let question = find() else { return }
      requested.isAnsweringMove = true
      if coordinator.queued.isEmpty { answer(question) }
      requested.isAnsweringMove = false
      enqueue {
        finish($0)
        $0.change { $0.endBlock() }
      }
    }
  }

  /// Returns whether a point can be used, and reports it if not.
  func accepts(_ point: LayoutPoint, of gesture: String) -> Bool {
    if abs(point.x) <= Limits.length, abs(point.y) <= Limits.length { return true }
    refuse(.invalidOffset, "\(gesture) is at \(point). It is ignored.")
    return false
  }

  /// Counts a call if a callback has made it, and not the app's own block of updates.
  func noteInterruption() {
    if calls.isRunning, requested.block == nil { requested.interruptionCount &+= 1 }
  }

}

extension CollectionEngine: CallLoop {
  @inline(__always)
  func run(_ call: EngineCall) -> Bool {
    if call.startsFromScreen { coordinator.transaction.settle() }
    switch call {
    case .scroll(let scroll, let lane): coordinator.scroll(scroll, in: lane)
    case .echo(let scroll, let offset): coordinator.echo(scroll, of: offset)
    case .scrollToTarget(let target): coordinator.scroll(to: target)
    case .advance(let time): coordinator.advance(by: time)
    case .drag(let distance, let lane): coordinator.drag(by: distance, in: lane)
    case .fling(let velocity, let lane): coordinator.fling(velocity: velocity, in: lane)
    case .hostScrolling(let isScrolling): coordinator.setHostScrolling(isScrolling)
    case .step(let gesture, let point): gesture.step(point)
    case .moveFocus(let direction, let effect): coordinator.moveFocus(direction, effect: effect)
    case .invalidateSize(let position):
      coordinator.invalidateSize(of: .item(position), in: calls.round)
    case .invalidateBinding(let token): coordinator.invalidateSize(of: token, in: calls.round)
    case .notify(let body): body()
    case .onScreen(let body), .other(let body):
      body(coordinator)
      coordinator.refreshFeatures()
    }
    return call.mayChangeViews
  }

  @inline(__always)
  func layOutRound() -> Bool { coordinator.layOutRound() }

  @inline(__always)
  func report(redraws: Bool) {
    coordinator.report(redraws: redraws)
  }

  func willQueue(_ call: EngineCall) {
    if call.mayChangeScreen { noteInterruption() }
  }
}
