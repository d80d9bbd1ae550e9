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
    var selectionMode: TableSelectionMode = .cells
    var paginators: [Paginator] = []
    var allowsAnimation: Bool = true
    weak var host: (any CollectionHost)?
  }

  /// The pool from which the table's cells come.
  public let pool: ReusePool

  let log: DiagnosticLog = DiagnosticLog()
  let coordinator: TableCoordinator
  let resizing: ColumnResize
  let moving: ColumnMove
  let trees: TreeKeys
  let rowsInView: VisibleRows
  let paging: TablePaging
  private(set) lazy var editing: CellEditing = CellEditing(coordinator) { [unowned self] in
    perform(.change($0))
  }
  private(set) var settings: Settings = Settings()
  private let link: EngineLink = EngineLink()
  let calls: CallQueue<Call> = CallQueue()

  /// Creates a table without content.
  ///
  /// - Parameters:
  ///   - size: The size of the viewport.
  ///   - scale: The number of pixels to a point, to which flexible columns are rounded.
  ///   - pool: A pool that it may share with other engines on its thread.
  public init(size: LayoutSize, scale: Double = 1, pool: ReusePool = ReusePool()) {
    self.pool = pool
    coordinator = TableCoordinator(pool: pool, link: link, log: log)
    resizing = ColumnResize(coordinator, link: link)
    moving = ColumnMove(coordinator)
    trees = TreeKeys(coordinator)
    rowsInView = VisibleRows(coordinator)
    paging = TablePaging(coordinator)
    coordinator.features.all = [editing, resizing, moving, trees, rowsInView, paging]
    paging.paginators.wake = { [unowned self] paginator in
      perform(.change { _ in paginator.announce() })
    }
    link.invalidateSize = { [unowned self] token in
      perform(.change { $0.invalidateSize(of: token) })
    }
    pool.add(link)
    change { ($0.size, $0.scale) = (size, scale) }
  }

  deinit {
    paging.paginators.replace(with: [])
    pool.remove(link)
  }

  var grid: TableGrid { coordinator.grid }
  var declared: DeclaredTable? { coordinator.declared }

  /// Makes one layout out of any calls. They run when the block ends, so look-ups inside it answer for
  /// the screen before it. Those made before it throws still take effect.
  public func performUpdates(_ updates: () throws -> Void) rethrows {
    try holdingCalls {
      guard acceptsCalls() else { return try updates() }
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
    let old = exchange(&settings, with: new)
    let hasNewHost = old.host !== new.host
    perform(
      .change { [new, paging] coordinator in
        paging.paginators.replace(with: new.paginators)
        if new.selectionMode != old.selectionMode {
          coordinator.selection.setMode(new.selectionMode)
        }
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

  /// Works out an edit against the content that it will meet, and queues it.
  func edit(_ make: (RequestedContent) -> TableEdit?) {
    holdingCalls {
      guard acceptsCalls() else { return }
      guard var edit = make(coordinator.requested) else { return }
      edit.holdsStart = !PagingState(settings.paginators).hasMoreBefore
      coordinator.requested.add(edit)
      calls.enqueue(.change { [edit] in $0.apply(edit) })
      for feature in coordinator.features.all { feature.didRequest(edit) }
    }
  }

  func setMerges(_ merges: [TableRange]) {
    guard acceptsCalls() else { return }
    let index = MergeIndex(merges, in: coordinator.requested.bounds, log: log)
    coordinator.requested.add(index)
    perform(.change { $0.setMerges(index) })
  }

}

extension TableEngine: CallLoop {
  func run(_ call: Call) -> Bool {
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
      coordinator.features.refresh()
      return true
    case .change(let body):
      body(coordinator)
      coordinator.features.refresh()
      return true
    }
    return false
  }

  func layOutRound() -> Bool {
    coordinator.layOut()
    return false
  }

  func report(redraws: Bool) {
    coordinator.report(redraws: redraws)
  }
}
