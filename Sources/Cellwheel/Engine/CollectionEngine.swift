/// Decides which items are on screen, where they go, and which view shows each.
///
/// Every call lays out before it returns. A call made from one of the engine's callbacks is queued,
/// and runs before the outer call returns. An engine belongs to one thread.
public final class CollectionEngine {
  /// The pool from which the engine's cells come.
  public let pool: ReusePool = ReusePool()

  let log: DiagnosticLog = DiagnosticLog()
  let calls: CallQueue = CallQueue()
  let space: ScrollSpace
  let stage: Stage
  let presenter: Presenter
  let pass: LayoutPass
  let visibility: VisibilityWatcher
  let pages: PageWatcher
  let focusSearch: FocusSearch = FocusSearch()
  let requested: RequestedState

  /// The delegate's adapter, as of the call that is running.
  var observer: (any ItemObserver)?
  /// An anchor that could not be acted on yet, for want of a viewport or of current data.
  var parkedAnchor: Anchor?
  /// Whether `onScroll` or a delegate was ever set.
  var hasScrollListener: Bool = false
  private var announcedOffset: Double = 0

  /// Creates an engine without content.
  ///
  /// - Parameters:
  ///   - size: The size of the viewport.
  ///   - axis: The direction of scrolling.
  ///   - scale: The number of pixels to a point, for layouts that round their frames.
  public init(size: LayoutSize, axis: ScrollAxis = .vertical, scale: Double = 1) {
    let settings = EngineSettings(size: size, axis: axis, scale: scale).checked(log: log)
    requested = RequestedState(settings: settings)
    space = ScrollSpace(viewport: Viewport(settings, log: log), log: log)
    stage = Stage(space: space, pool: pool, log: log)
    presenter = stage.presenter
    pass = LayoutPass(space: space, stage: stage, log: log)
    visibility = VisibilityWatcher(space: space, stage: stage)
    pages = PageWatcher(space: space, stage: stage, log: log)
    pool.link.onInvalidateSize = { [unowned self] in perform(.invalidateBinding($0)) }
    pages.wake = { [unowned self] in perform(.wake($0)) }
  }

  deinit {
    pool.link.onInvalidateSize = nil
    pages.detachAll()
    presenter.setHost(nil)
  }

  /// Runs a call now, or queues it if a callback made it.
  @inline(__always)
  func perform(_ call: EngineCall) {
    guard !calls.isRunning else {
      if acceptsCalls() { calls.enqueue(call) }
      return
    }
    beginCall()
    run(call)
    endCall()
  }

  /// Runs the user's code in `body` as a callback: calls that it makes wait until it is done.
  func holdingCalls(_ body: () -> Void) {
    guard !calls.isRunning else { return body() }
    beginCall()
    body()
    announce()
    endCall()
  }

  /// Returns whether another call may be queued, and reports it if not.
  func acceptsCalls() -> Bool {
    guard calls.isExhausted else { return true }
    log.report(
      .limitExceeded,
      "Callbacks keep calling the engine, which calls them again. A call is dropped.")
    return false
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
    if !calls.isRunning { perform(.announce) }
  }

  @inline(__always)
  private func beginCall() {
    calls.begin()
    pass.measurer.call &+= 1
  }

  @inline(__always)
  private func endCall() {
    while !calls.isEmpty { runNext() }
    calls.end()
    log.renewAllowance()
  }

  private func runNext() {
    run(calls.dequeue())
  }

  @inline(__always)
  private func run(_ call: EngineCall) {
    switch call {
    case .scrollTo(let offset, let clamped):
      runScroll(to: offset, clamped: clamped, isRelative: false)
    case .scrollBy(let distance):
      runScroll(to: space.offset + distance, clamped: true, isRelative: true)
    case .scrollCarousel(let section, let offset): runCarouselScroll(section: section, to: offset)
    case .scrollToItem(let target): runScroll(to: target)
    case .moveFocus(let direction): runFocusMove(direction)
    case .invalidateSize(let position): runSizeInvalidation(at: position)
    case .invalidateBinding(let token): runSizeInvalidation(of: token)
    case .wake(let paginator): paginator.announce()
    case .announce: break
    case .other(let body): body(self)
    }
    announce()
  }

  /// Tells the host and the app what the last call changed.
  private func announce() {
    if !stage.isOutdated {
      presenter.present()
      let hasScrolled = space.offset != announcedOffset
      announcedOffset = space.offset
      if hasScrolled, hasScrollListener { announceScroll() }
      if visibility.isActive { visibility.notify() }
      if pages.isActive { pages.poll() }
    }
    while !log.pending.isEmpty { sendDiagnostic() }
  }

  @inline(never)
  private func announceScroll() {
    requested.onScroll?(announcedOffset)
    observer?.didScroll(to: announcedOffset, section: nil)
  }

  @inline(never)
  private func sendDiagnostic() {
    let diagnostic = log.pending.removeFirst()
    if let handler = requested.onDiagnostic { return handler(diagnostic) }
    #if DEBUG
      print("Cellwheel: \(diagnostic)")
    #endif
  }
}
