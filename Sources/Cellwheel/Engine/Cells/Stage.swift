/// The cells that are out of the pool: how one comes on, follows its item, and goes off.
final class Stage {
  let items: CellWindow = CellWindow()
  let supplements: CellWindow = CellWindow()
  let presenter: Presenter
  let selection: Selection
  /// Whether the data source is known to be ahead of the counts. No cell may be bound, and no
  /// position reported, until the queued update that says how has run.
  var isOutdated: Bool = false
  /// Whether some entry may have a chore.
  var hasChores: Bool = false
  let space: ScrollSpace
  private let pool: ReusePool
  private let log: DiagnosticLog

  init(space: ScrollSpace, pool: ReusePool, log: DiagnosticLog) {
    self.space = space
    self.pool = pool
    self.log = log
    self.presenter = Presenter(space: space, items: items, supplements: supplements)
    self.selection = Selection(window: items)
  }

  @inline(__always)
  func window(for position: ItemPosition) -> CellWindow { position.isItem ? items : supplements }

  /// Dequeues and binds a cell for a position that has none, at an index of its window.
  @inline(__always)
  func enter(
    _ position: ItemPosition, at index: Int, frame: LayoutRect, in section: PreparedSection
  ) {
    var cell: ReusableCell?
    do {
      let bound = try section.content.cell(at: position, from: pool)
      bound.custody = .engine
      bound.layer = section.zIndex(of: position)
      if selection.isActive { bound.state = selection.state(at: position) }
      cell = consume bound
    } catch {
      reportMissingCell(error, at: position)
    }
    let live = LiveCell(position: position, frame: frame, cell: consume cell)
    if position.isItem {
      items.insert(live, at: index)
    } else {
      supplements.insert(live, at: index)
    }
  }

  /// Recycles the cells that are out of view.
  @inline(__always)
  func sweep(outside rect: LayoutRect) {
    while let live = items.removeEntry(outside: rect) { presenter.retire(live, survives: true) }
    if supplements.count > 0 { sweepSupplements(outside: rect) }
  }

  /// Reads the frames of the items from `first` on, after a measurement or a carousel's scroll.
  func refreshFrames(from first: ItemPosition, throughSection last: Int = .max) {
    let stack = space.stack
    var index = items.lowerBound(of: first)
    while index < items.count, items.cells[index].position.section <= last {
      items.setFrame(stack.frame(at: items.cells[index].position) ?? .zero, at: index)
      index += 1
    }
  }

  /// Reads every frame from a new stack. A self-sizing cell whose room changed is measured again.
  func refreshAllFrames(remeasuringAll: Bool = false) {
    for window in [items, supplements] {
      for index in 0..<window.count {
        let position = window.cells[index].position
        let frame = space.frame(at: position) ?? .zero
        if remeasuringAll || frame.size != window.cells[index].frame.size {
          requestMeasuring(at: index, in: window)
        }
        window.setFrame(frame, at: index)
      }
      window.markAllUnplaced()
      window.forgetOrder()
    }
  }

  func requestMeasuring(at index: Int, in window: CellWindow) {
    if window.cells[index].chore == .none { window.cells[index].chore = .measure }
    hasChores = true
  }

  /// Switches to a new stack. Cells follow their items, and those without one are recycled.
  /// Their frames are stale until a viewport is adopted too.
  func adopt(_ stack: SectionStack, by map: PositionMap) {
    // The user's code runs before and after the switch, never while the two disagree.
    let outcomes = [items, supplements].map { window in
      (0..<window.count).map { (window.cells[$0], follow(window.cells[$0], to: stack, by: map)) }
    }
    space.stack = stack
    for (window, outcome) in zip([items, supplements], outcomes) {
      window.replaceAll(with: outcome.compactMap(\.1).sorted { $0.position < $1.position })
    }
    selection.follow(map)
    hasChores = true
    for (old, new) in outcomes.joined() where new == nil {
      presenter.retire(old.departure, survives: false)
    }
  }

  /// Switches to the viewport for which the stack was prepared, and reads every frame.
  func adopt(_ viewport: Viewport) {
    let isTurned = viewport.axis != space.viewport.axis
    space.viewport = viewport
    if isTurned { space.overshoot = 0 }
    refreshAllFrames(remeasuringAll: isTurned)
  }

  /// Returns the entry after an update, or nil if it loses its cell.
  private func follow(_ live: LiveCell, to stack: SectionStack, by map: PositionMap) -> LiveCell? {
    guard let cell = live.cell, !map.reloaded.contains(live.position),
      let position = map.follow(live.position)
    else { return nil }
    let (old, new) = (space.stack.sections[live.position.section], stack.sections[position.section])
    guard position.isItem || new.supplement(position.item) != nil else { return nil }
    var result = live
    result.position = position
    guard new !== old else { return result }
    switch new.content.change(of: position.item, from: old.content, oldItem: live.position.item) {
    case .cell: return nil
    case .model: result.chore = .bindAndMeasure
    case .none:
      let keepsMeasurement =
        old.isSelfSizing(live.position) && type(of: old.layout) == type(of: new.layout)
      if result.chore == .none, !keepsMeasurement { result.chore = .measure }
    }
    cell.layer = new.zIndex(of: position)
    return result
  }

  /// Pinned views move with every scroll, and there are few, so all frames are read each time.
  @inline(never)
  private func sweepSupplements(outside rect: LayoutRect) {
    refreshSupplementFrames()
    while let live = supplements.removeEntry(outside: rect) {
      presenter.retire(live, survives: true)
    }
  }

  func refreshSupplementFrames() {
    for index in 0..<supplements.count {
      supplements.setFrame(space.frame(at: supplements.cells[index].position) ?? .zero, at: index)
    }
  }

  @inline(never)
  private func reportMissingCell(_ error: any Error, at position: ItemPosition) {
    let place =
      position.isItem ? "item" : position == .header(position.section) ? "header" : "footer"
    log.report(
      .cellUnavailable, "The \(place)'s place is left empty. \(error)", section: position.section,
      item: position.itemIndex)
  }
}

extension PreparedSection {
  fileprivate func zIndex(of position: ItemPosition) -> Int {
    position.isItem ? 0 : supplement(position.item)?.isPinned == true ? 2 : 1
  }
}
