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
  private let link: EngineLink = EngineLink()
  private let calls: CallQueue<EngineCall> = CallQueue()

  /// Creates an engine without content.
  ///
  /// - Parameters:
  ///   - size: The size of the viewport.
  ///   - axis: The direction of scrolling.
  ///   - scale: The number of pixels to a point, for layouts that round their frames.
  public convenience init(size: LayoutSize, axis: ScrollAxis = .vertical, scale: Double = 1) {
    self.init(size: size, axis: axis, scale: scale, pool: ReusePool())
  }

  /// Creates an engine that shares a pool with others on its thread, as tabs may.
  ///
  /// A released engine gives its cells back to the pool.
  public init(size: LayoutSize, axis: ScrollAxis = .vertical, scale: Double = 1, pool: ReusePool) {
    self.pool = pool
    let settings = EngineSettings(size: size, axis: axis, scale: scale).checked(log: log)
    requested = RequestedState(settings: settings, log: log)
    coordinator = Coordinator(viewport: requested.viewport, pool: pool, link: link, log: log)
    link.invalidateSize = { [unowned self] in perform(.invalidateBinding($0)) }
    pool.link.engines.append(link)
    coordinator.paging.wake = { [unowned self] in perform(.wake($0)) }
  }

  deinit {
    link.invalidateSize = nil
    pool.link.engines.removeAll { $0 === link }
  }

  var space: ScrollSpace { coordinator.space }
  var live: LiveCells { coordinator.live }

  /// Runs a call now, or queues it if a callback made it.
  @inline(__always)
  func perform(_ call: EngineCall) {
    guard !calls.isRunning else { return enqueueIfAccepted(call) }
    beginCall()
    run(call)
    endCall()
  }

  func perform(_ body: @escaping (Coordinator) -> Void) {
    perform(.other(body))
  }

  /// Runs the user's code in `body` as a callback: calls that it makes wait until it is done.
  func holdingCalls(_ body: () throws -> Void) rethrows {
    guard !calls.isRunning else { return try body() }
    beginCall()
    defer {
      if calls.isEmpty { coordinator.report() }
      endCall()
    }
    try body()
  }

  /// Queues the second half of something whose first half was accepted, inside ``holdingCalls(_:)``.
  func enqueue(_ body: @escaping (Coordinator) -> Void) {
    calls.enqueue(.other(body))
  }

  /// Returns whether another call may be queued, and reports it if not.
  func acceptsCalls() -> Bool { calls.acceptsMore(log: log) }

  /// Counts a call if a callback has made it, and not the app's own block of updates.
  func noteInterruption() {
    if calls.isRunning, requested.block == nil { requested.interruptionCount &+= 1 }
  }

  /// Reports a call that does nothing because of its arguments.
  func refuse(
    _ kind: CollectionDiagnostic.Kind, _ message: String, section: Int? = nil, item: Int? = nil
  ) {
    log.report(kind, message, section: section, item: item)
    sendReports()
  }

  /// Sends the diagnostics of a call that does nothing, unless a running call is about to.
  func sendReports() {
    if !calls.isRunning { perform(.report) }
  }

  @inline(never)
  private func enqueueIfAccepted(_ call: EngineCall) {
    if call.mayChangeScreen { noteInterruption() }
    if acceptsCalls() { calls.enqueue(call) }
  }

  @inline(__always)
  private func beginCall() {
    calls.begin()
  }

  @inline(__always)
  private func endCall() {
    while !calls.isEmpty { runNext() }
    calls.end()
    log.renewAllowance()
  }

  @inline(never)
  private func runNext() {
    run(calls.dequeue())
  }

  @inline(__always)
  private func run(_ call: EngineCall) {
    if call.startsFromScreen { coordinator.transaction.settle() }
    switch call {
    case .scroll(let scroll, let carousel): coordinator.scroll(scroll, in: carousel)
    case .echo(let scroll, let offset): coordinator.echo(scroll, of: offset)
    case .scrollToTarget(let target): coordinator.scroll(to: target)
    case .advance(let time): coordinator.advance(by: time)
    case .drag(let distance, let section): coordinator.drag(by: distance, in: section)
    case .fling(let velocity, let section): coordinator.fling(velocity: velocity, in: section)
    case .hostScrolling(let isScrolling): coordinator.setHostScrolling(isScrolling)
    case .updateMove(let point): coordinator.updateMove(to: point)
    case .updateSwipe(let distance): coordinator.changeSwipe { $0.move(by: distance) }
    case .updateBand(let point): coordinator.band.move(to: point, margin: coordinator.drag.margin)
    case .moveFocus(let direction, let effect): coordinator.moveFocus(direction, effect: effect)
    case .invalidateSize(let position):
      coordinator.invalidateSize(of: .item(position), in: calls.round)
    case .invalidateBinding(let token): coordinator.invalidateSize(of: token, in: calls.round)
    case .wake(let paginator): paginator.announce()
    case .report: break
    case .onScreen(let body), .other(let body): body(coordinator)
    }
    if call.mayChangeViews { coordinator.currentHost()?.setNeedsRedraw() }
    coordinator.report()
  }
}
