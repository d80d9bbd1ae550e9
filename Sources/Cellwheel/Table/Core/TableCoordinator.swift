/// Runs each of a table's calls: it passes the call to whoever owns that state, lays out, and tells the app.
final class TableCoordinator {
  struct Callbacks {
    var onSelectionChange: (() -> Void)?
    var onActivate: ((TablePosition) -> Void)?
    var onContextMenu: ((TableRange?, LayoutPoint) -> Void)?
    var onHeaderContextMenu: ((Int, LayoutPoint) -> Void)?
    var onScroll: ((LayoutPoint) -> Void)?
    var onDiagnostic: ((CollectionDiagnostic) -> Void)?
  }

  private static let roundsBeforeMeasuringAhead: Int = 16

  let grid: TableGrid = TableGrid()
  let cells: TableCells
  let pass: TablePass
  let source: CellSource
  let measurer: RowMeasurer
  let requested: RequestedContent
  let features: TableFeatureList = TableFeatureList()
  let selection: TableSelection
  let motion: TableMotion
  let presenter: Presenter
  let log: DiagnosticLog
  /// The content, if its columns were declared.
  var declared: DeclaredTable?
  /// The lines as the app last described them, if it did so by index.
  var lines: (rows: TableLines?, columns: TableLines?)
  var scale: Double = 1 { didSet { measurer.leastHeight = 1 / scale } }
  var allowsAnimation: Bool = true
  /// How many blocks of updates are open.
  var depth: Int = 0
  /// Requests of the reader's, until the app can hear them with positions that fit its data.
  var activated: TablePosition?
  var menu: (isForSelection: Bool, header: Int?, point: LayoutPoint)?
  private(set) var callbacks: Callbacks = Callbacks()
  /// Whether anything but the offset has changed since the last layout.
  private var isChanged: Bool = false
  private var needsReport: Bool = false
  private var reported: (focus: TablePosition?, offset: LayoutPoint) = (nil, .zero)
  /// The frozen edges that the merges have been checked against.
  var checkedEdges: TableRange?

  init(pool: ReusePool, link: EngineLink, log: DiagnosticLog) {
    self.log = log
    requested = RequestedContent(log: log)
    source = CellSource(pool: pool, requested: requested)
    selection = TableSelection(grid: grid)
    cells = TableCells(grid: grid, selection: selection, link: link)
    measurer = RowMeasurer(cells: cells, grid: grid, source: source, link: link, log: log)
    motion = TableMotion(grid: grid)
    presenter = Presenter(link: link)
    pass = TablePass(
      cells: cells, grid: grid, selection: selection, source: source, measurer: measurer,
      link: link, log: log)
  }

  deinit {
    switchHost(to: nil)
    cells.forEachEntry { [cells] in cells.clear(&$1) }
    while !cells.overlays.isEmpty { cells.remove(cells.overlays[0]) }
  }

  var needsFrames: Bool { motion.needsFrames || features.needFrames }

  var contentOffset: LayoutPoint {
    LayoutPoint(x: grid.columns.position.offset, y: grid.rows.position.offset)
  }

  func setCallbacks(_ new: Callbacks) {
    releaseLate(exchange(&callbacks, with: new))
  }

  // MARK: The frame

  /// Shows the result of the calls so far, unless a block is open or the app's data is ahead.
  func layOut() {
    guard depth == 0, source.isReadable else { return }
    let host = presenter.isAttached ? presenter.host : nil
    if host == nil, presenter.isAttached { switchHost(to: nil) }
    var isChange = isChanged
    if isChange {
      settle()
      needsReport = true
    }
    for round in 1... {
      cells.retire(isChange: isChange)
      presenter.dismiss(cells.record, from: host)
      pass.fill(isChange: isChange)
      guard round < Limits.tableRounds, measurer.endRound() else { break }
      if round % Self.roundsBeforeMeasuringAhead == 0 { measureAroundViewport() }
      isChange = true
    }
    // New lines or heights may have changed what a cell covers.
    if isChange, selection.isActive || cells.showsSelection { selectionDidChange() }
    // Binding a cell may have put the app's data ahead, and left others without one.
    isChanged = !source.isReadable
    pass.place(isChange: isChange)
    grid.rows.endLayout(hasRoom: grid.hasRoom)
    grid.columns.endLayout(hasRoom: grid.hasRoom)
    if cells.rows.isCutShort || cells.columns.isCutShort { reportTooManyCells() }
    guard presenter.isAttached else { return }
    presenter.dismiss(cells.record, from: host)
    presenter.tell(
      contentSize: grid.contentSize, viewport: grid.visibleRect,
      correction: grid.rows.position.takeCorrection(), to: host)
    presenter.show(cells.record, on: host)
  }

  /// With estimates that are far too high, each round would bring only one more row into view.
  private func measureAroundViewport() {
    let rows = cells.rows.indexes(inZone: 1)
    measurer.measureRows(from: rows.lowerBound, step: 1, distance: grid.rows.viewport)
    measurer.measureRows(from: rows.upperBound - 1, step: -1, distance: grid.rows.viewport)
  }

  /// Tells the app what the last call changed.
  func report(redraws: Bool) {
    if redraws { presenter.host?.setNeedsRedraw() }
    guard depth == 0 else { return }
    if needsReport || callbacks.onScroll != nil, source.isReadable { tellListeners() }
    for rank in 0..<features.active.count where source.isReadable { features.active[rank].report() }
    if presenter.isAttached { presenter.setNeedsFrames(needsFrames) }
    while !log.pending.isEmpty { log.sendFirst(to: callbacks.onDiagnostic) }
  }

  private func tellListeners() {
    if exchange(&reported.offset, with: contentOffset) != contentOffset {
      callbacks.onScroll?(contentOffset)
    }
    if source.isReadable {
      let hasNewFocus = exchange(&reported.focus, with: focusedPosition) != focusedPosition
      if selection.takeChange() || hasNewFocus { callbacks.onSelectionChange?() }
    }
    if source.isReadable, let position = activated.take() { callbacks.onActivate?(position) }
    if source.isReadable, let (isForSelection, header, point) = menu.take() {
      if let header, let onHeader = callbacks.onHeaderContextMenu {
        onHeader(header, point)
      } else {
        callbacks.onContextMenu?(isForSelection ? selection.range : nil, point)
      }
    }
    needsReport = !source.isReadable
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
      measurer.measureAgain(grid.bounds.rows)
    }
    grid.rows.settle()
    grid.columns.settle()
    let edges = TableRange(rows: grid.rows.scrolling, columns: grid.columns.scrolling)
    guard !grid.merges.isEmpty, exchange(&checkedEdges, with: edges) != edges else { return }
    if let merge = grid.splitMerge() {
      log.report(
        .invalidSetting,
        "The merge \(merge) crosses a frozen edge. It shows as one cell on each side.")
    }
  }

  func selectionDidChange() {
    needsReport = true
    cells.refreshStates()
  }

  var focusedPosition: TablePosition? { selection.focusedSpan?.origin }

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
    for rank in 0..<cells.overlays.count where exchange(&cells.overlays[rank].isShown, with: false)
    {
      shown.append(cells.overlays[rank].cell)
    }
    presenter.setHost(host, taking: shown)
    _ = grid.rows.position.takeCorrection()
    beginChange()
  }
}
