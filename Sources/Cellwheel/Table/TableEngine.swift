/// Decides which cells of a table are on screen, where they go, and which view shows each.
///
/// It scrolls both ways. Every call lays out before it returns. A call made from one of its callbacks is
/// queued, and runs before the outer call returns. A table belongs to one thread.
public final class TableEngine {
  /// A call into the table. What happens in each frame has a case, so that it allocates nothing.
  enum Call {
    case scroll(LayoutPoint, Scroll.Cause)
    case followHost(Double, ScrollAxis)
    case drag(LayoutPoint)
    case advance(Double)
    /// It starts from where things are on screen.
    case onScreen((TableCoordinator) -> Void)
    /// It shares the place that the changes before it hold.
    case change((TableCoordinator) -> Void)
  }

  /// What the user has set, including by calls that are still queued.
  struct Settings {
    var size: LayoutSize = .zero
    var scale: Double = 1
    var direction: ReadingDirection = .leftToRight
    var frozen: FrozenLines = FrozenLines()
    var leastRoom: Double = 50
    var allowsAnimation: Bool = true
    weak var host: (any CollectionHost)?
  }

  /// The pool from which the table's cells come.
  public let pool: ReusePool

  let log: DiagnosticLog = DiagnosticLog()
  let coordinator: TableCoordinator
  private(set) var settings: Settings = Settings()
  private let link: EngineLink = EngineLink()
  private let calls: CallQueue<Call> = CallQueue()

  /// Creates a table without content.
  ///
  /// - Parameters:
  ///   - size: The size of the viewport.
  ///   - scale: The number of pixels to a point, to which flexible columns are rounded.
  ///   - pool: A pool that it may share with other engines on its thread.
  public init(size: LayoutSize, scale: Double = 1, pool: ReusePool = ReusePool()) {
    self.pool = pool
    coordinator = TableCoordinator(pool: pool, link: link, log: log)
    link.invalidateSize = { [unowned self] token in
      perform(.change { $0.invalidateSize(of: token) })
    }
    pool.link.engines.append(link)
    change { ($0.size, $0.scale) = (size, scale) }
  }

  deinit {
    link.invalidateSize = nil
    pool.link.engines.removeAll { $0 === link }
  }

  var grid: TableGrid { coordinator.grid }

  /// Makes one layout out of any calls. They run when the block ends, so look-ups inside it answer for
  /// the screen before it. Those made before it throws still take effect.
  public func performUpdates(_ updates: () throws -> Void) rethrows {
    try holdingCalls {
      guard calls.acceptsMore(log: log) else { return try updates() }
      calls.enqueue(.change { $0.depth += 1 })
      defer { calls.enqueue(.change { $0.depth -= 1 }) }
      try updates()
    }
  }

  /// Changes the settings, and holds the reader's place through that.
  func change(_ body: (inout Settings) -> Void) {
    var new = settings
    body(&new)
    (new.size, new.scale) = (
      new.size.checked("viewport's", section: nil, item: nil, log: log), log.checkedScale(new.scale)
    )
    let hasNewHost = exchange(&settings, with: new).host !== new.host
    perform(
      .change { [new] coordinator in
        let (rows, columns) = (coordinator.grid.rows, coordinator.grid.columns)
        if hasNewHost { coordinator.switchHost(to: new.host) }
        coordinator.beginChange()
        (rows.viewport, rows.wantsFrozen) = (new.size.height, (new.frozen.top, new.frozen.bottom))
        (columns.viewport, columns.wantsFrozen) = (
          new.size.width, (new.frozen.leading, new.frozen.trailing)
        )
        (rows.leastRoom, columns.leastRoom) = (new.leastRoom, new.leastRoom)
        columns.isMirrored = new.direction == .rightToLeft
        (coordinator.scale, coordinator.allowsAnimation) = (new.scale, new.allowsAnimation)
        coordinator.finishMotionUnlessAllowed()
      })
  }

  // MARK: Calls

  /// Runs a call now, or queues it if a callback made it.
  func perform(_ call: Call) {
    guard !calls.isRunning || calls.acceptsMore(log: log) else { return }
    guard !calls.isRunning else { return calls.enqueue(call) }
    calls.begin()
    run(call)
    endCall()
  }

  /// Works out an edit against the content that it will meet, and queues it.
  func edit(_ make: (RequestedContent) -> TableEdit?) {
    holdingCalls {
      guard calls.acceptsMore(log: log) else { return }
      guard let edit = make(coordinator.requested) else { return calls.enqueue(.change { _ in }) }
      coordinator.requested.add(edit)
      calls.enqueue(.change { $0.apply(edit) })
    }
  }

  func setMerges(_ merges: [TableRange]) {
    guard calls.acceptsMore(log: log) else { return }
    let index = MergeIndex(merges, in: coordinator.requested.bounds, log: log)
    coordinator.requested.add(index)
    perform(.change { $0.setMerges(index) })
  }

  /// Runs the user's code in `body` as a callback: calls that it makes wait until it is done.
  func holdingCalls(_ body: () throws -> Void) rethrows {
    guard !calls.isRunning else { return try body() }
    calls.begin()
    defer { endCall() }
    try body()
  }

  /// Reports a call that does nothing because of its arguments.
  func refuse(_ kind: CollectionDiagnostic.Kind, _ message: String) {
    log.report(kind, message)
    if !calls.isRunning { holdingCalls(coordinator.report) }
  }

  private func endCall() {
    while !calls.isEmpty { run(calls.dequeue()) }
    calls.end()
    log.renewAllowance()
  }

  private func run(_ call: Call) {
    var mayChangeViews = false
    switch call {
    case .scroll(let amount, let cause):
      coordinator.settle()
      coordinator.scroll(amount, as: cause)
    case .followHost(let offset, let axis):
      coordinator.settle()
      grid[axis].scroll(Scroll(amount: offset, cause: .host))
      coordinator.motion.stop()
    case .drag(let distance):
      coordinator.settle()
      coordinator.motion.drag(by: distance)
    case .advance(let time):
      coordinator.settle()
      coordinator.advance(by: time)
    case .onScreen(let body):
      coordinator.settle()
      body(coordinator)
      mayChangeViews = true
    case .change(let body):
      body(coordinator)
      mayChangeViews = true
    }
    coordinator.layOut()
    if mayChangeViews { coordinator.presenter.host?.setNeedsRedraw() }
    coordinator.report()
  }
}
