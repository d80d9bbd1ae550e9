/// Runs each of a table's calls: it passes the call to whoever owns that state, lays out, and tells the app.
final class TableCoordinator {
  struct Callbacks {
    var onSelectionChange: (() -> Void)?
    var onActivate: ((TablePosition) -> Void)?
    var onContextMenu: ((TableRange?, LayoutPoint) -> Void)?
    var onScroll: ((LayoutPoint) -> Void)?
    var onDiagnostic: ((CollectionDiagnostic) -> Void)?
  }

  let grid: TableGrid = TableGrid()
  let cells: TableCells
  let pass: TablePass
  let selection: TableSelection
  let motion: TableMotion
  let presenter: Presenter
  let log: DiagnosticLog
  /// The content, if it was given by id.
  var declared: DeclaredTable?
  var scale: Double = 1
  var allowsAnimation: Bool = true
  /// How many blocks of updates are open.
  var depth: Int = 0
  /// Requests of the reader's, until the app can hear them with positions that fit its data.
  var activated: TablePosition?
  var menu: (isForSelection: Bool, point: LayoutPoint)?
  private(set) var callbacks: Callbacks = Callbacks()
  /// Whether anything but the offset has changed since the last layout.
  private var isChanged: Bool = false
  private var needsReport: Bool = false
  private var reported: (range: TableRange?, focus: TablePosition?, offset: LayoutPoint) = (
    nil, nil, .zero
  )
  /// The frozen edges that the merges have been checked against.
  private var checkedEdges: TableRange?

  init(pool: ReusePool, link: EngineLink, log: DiagnosticLog) {
    self.log = log
    cells = TableCells(grid: grid, link: link)
    selection = TableSelection(grid: grid)
    motion = TableMotion(grid: grid)
    presenter = Presenter(link: link)
    pass = TablePass(
      cells: cells, grid: grid, selection: selection, pool: pool, link: link, log: log)
  }

  deinit {
    switchHost(to: nil)
    cells.forEachEntry { [cells] in cells.clear(&$1) }
  }

  var contentOffset: LayoutPoint {
    LayoutPoint(x: grid.columns.position.offset, y: grid.rows.position.offset)
  }

  func setCallbacks(_ new: Callbacks) {
    withExtendedLifetime(exchange(&callbacks, with: new)) {}
  }

  // MARK: The frame

  /// Shows the result of the calls so far, unless a block is open or the app's data is ahead.
  func layOut() {
    guard depth == 0, pass.queuedEdits == 0 else { return }
    let host = presenter.isAttached ? presenter.host : nil
    if host == nil, presenter.isAttached { switchHost(to: nil) }
    var isChange = isChanged
    if isChange { finishChange() }
    while true {
      cells.retire(isChange: isChange)
      presenter.dismiss(cells.record, from: host)
      pass.fill(isChange: isChange)
      guard pass.endRound(leastHeight: 1 / scale) else { break }
      isChange = true
    }
    // New lines or heights may have changed what a cell covers.
    if isChange, selection.isActive {
      selection.findRange()
      selectionDidChange()
    }
    // Binding a cell may have put the app's data ahead, and left others without one.
    isChanged = pass.queuedEdits > 0
    pass.place(isChange: isChange)
    grid.rows.endLayout()
    grid.columns.endLayout()
    if cells.rows.isCutShort || cells.columns.isCutShort { reportTooManyCells() }
    guard presenter.isAttached else { return }
    presenter.dismiss(cells.record, from: host)
    presenter.tell(
      contentSize: grid.contentSize, viewport: grid.visibleRect,
      correction: grid.rows.position.takeCorrection(), to: host)
    presenter.show(cells.record, on: host)
  }

  /// Tells the app what the last call changed.
  func report() {
    guard depth == 0 else { return }
    if needsReport || callbacks.onScroll != nil, pass.queuedEdits == 0 { tellListeners() }
    if presenter.isAttached { presenter.setNeedsFrames(motion.needsFrames) }
    while !log.pending.isEmpty { log.sendFirst(to: callbacks.onDiagnostic) }
  }

  private func tellListeners() {
    if exchange(&reported.offset, with: contentOffset) != contentOffset {
      callbacks.onScroll?(contentOffset)
    }
    if pass.queuedEdits == 0, (reported.range, reported.focus) != (selection.range, focusedPosition)
    {
      (reported.range, reported.focus) = (selection.range, focusedPosition)
      callbacks.onSelectionChange?()
    }
    if pass.queuedEdits == 0, let position = activated.take() { callbacks.onActivate?(position) }
    if pass.queuedEdits == 0, let (isForSelection, point) = menu.take() {
      callbacks.onContextMenu?(isForSelection ? selection.range : nil, point)
    }
    needsReport = pass.queuedEdits > 0
  }

  // MARK: Changes

  /// Call it before changing lines, merges or the viewport. The reader's place then holds still.
  func beginChange() {
    grid.rows.beginChange()
    grid.columns.beginChange()
    isChanged = true
  }

  /// Brings the geometry in line with the changes so far, so that a call can start from it.
  func settle() {
    guard isChanged else { return }
    if declared?.fitWidths(grid.columns.lengths, in: grid.columns.viewport, scale: scale) == true {
      measureAgain(rows: 0..<grid.rows.count)
    }
    grid.rows.settle()
    grid.columns.settle()
    selection.findRange()
  }

  func setMerges(_ merges: [TableRange]) {
    beginChange()
    (grid.merges, checkedEdges) = (MergeIndex(merges, in: grid.bounds, log: log), nil)
  }

  /// Has rows take their heights from the cells that they have from now on.
  func measureAgain(rows: Range<Int>) {
    guard grid.rows.lengths.isSelfSizing else { return }
    grid.rows.lengths.doubtMeasurements(in: rows)
    for rank in 0..<cells.rows.count where rows.contains(cells.rows.lines[rank].index) {
      cells.rows.lines[rank].needsMeasuring = true
    }
  }

  func selectionDidChange() {
    needsReport = true
    cells.forEachEntry { span, entry in entry.cell?.state = selection.state(of: span) }
  }

  var focusedPosition: TablePosition? { selection.focus.map { grid.span(at: $0).origin } }

  private func finishChange() {
    settle()
    needsReport = true
    let edges = TableRange(rows: grid.rows.scrolling, columns: grid.columns.scrolling)
    guard exchange(&checkedEdges, with: edges) != edges, let merge = grid.splitMerge() else {
      return
    }
    log.report(
      .invalidSetting,
      "The merge \(merge) crosses a frozen edge. It shows as one cell on each side.")
  }

  private func reportTooManyCells() {
    log.report(
      .limitExceeded,
      "More than \(Limits.liveCells) cells or \(Limits.columns) columns are in view. The rest are left empty."
    )
  }

  // MARK: The host

  /// Takes every cell from the old host. The next layout gives them to the new one.
  func switchHost(to host: (any CollectionHost)?) {
    var shown: [ReusableCell] = []
    cells.forEachEntry { _, entry in
      if exchange(&entry.isShown, with: false), let cell = entry.cell { shown.append(cell) }
    }
    presenter.setHost(host, taking: shown)
    _ = grid.rows.position.takeCorrection()
    beginChange()
  }
}
