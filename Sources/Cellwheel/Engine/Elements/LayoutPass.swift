/// Brings the cells in line with the viewport: recycle, bind, measure, follow the anchor, repeat.
final class LayoutPass {
  /// What one round of the pass came to.
  enum Outcome {
    /// Everything in view has a cell.
    case settled
    /// A measurement has moved something, so there must be another round.
    case moved
    /// A limit was met, or the data source has got ahead.
    case stopped
  }

  let measurer: Measurer
  private let space: ScrollSpace
  private let live: LiveCells
  private let queued: QueuedUpdates
  private let filler: Filler
  private let separators: SeparatorFiller
  private let budget: WorkBudget
  /// A stretch along the axis in which everything has a cell.
  private var covered: Interval = .nowhere
  /// Whether nothing is missing between the first live item and the last.
  private var isWhole: Bool = false
  /// Whether the last layout found nothing that a scroll could have to measure or decorate.
  private var hasOnlyKnownSizes: Bool = false
  /// The offsets between which no cell enters, leaves or moves.
  private var quiet: (lower: Double, upper: Double) = (0, 0)

  init(
    space: ScrollSpace, live: LiveCells, host: HostDriver, queued: QueuedUpdates, log: DiagnosticLog
  ) {
    self.space = space
    self.live = live
    self.queued = queued
    self.separators = SeparatorFiller(live: live, queued: queued)
    self.budget = WorkBudget(log: log)
    self.measurer = Measurer(
      space: space, live: live, host: host, queued: queued, budget: budget, log: log)
    self.filler = Filler(
      space: space, live: live, queued: queued, measurer: measurer, budget: budget, log: log)
  }

  /// Records that a carousel has scrolled, so that its cells have moved and others may be missing.
  func carouselDidScroll(_ section: Int) {
    live.invalidateFrames(from: .start(of: section))
    forgetCoverage()
  }

  /// Whether the cells are still right for the offset, so that no layout is needed.
  @inline(__always)
  var isStillValid: Bool {
    space.offset > quiet.lower && space.offset < quiet.upper && !live.areAllFramesStale
  }

  /// Lays out. Cells that left have been taken from `screen`, and the windows know which entered or
  /// moved.
  ///
  /// - Parameter position: The position whose anchor the cells spread out from.
  /// - Complexity: O(cells that enter, leave or move).
  @inline(__always)
  func run(from position: ScrollPosition, on screen: (any CollectionHost)?) {
    budget.renew()
    quiet = (0, 0)
    if hasOnlyKnownSizes, !live.areAllFramesStale, !position.isWaiting {
      // Nothing is measured, so one round is enough: cells leave at one end and enter at the other.
      let step = space.liveRect.y < covered.start ? -1 : 1
      live.refreshFloatingFrames()
      live.recycle(outside: space.liveRect, step: step, from: screen)
      finish(extend(by: step) ?? search(from: position, isChange: false))
    } else {
      runRounds(from: position, on: screen)
    }
  }

  @inline(never)
  private func runRounds(from position: ScrollPosition, on screen: (any CollectionHost)?) {
    let isChange = live.areAllFramesStale
    let keepsCells = isChange && beginChange()
    if position.isWaiting { measureTarget(of: position, on: screen) }

    var outcome: Outcome
    repeat {
      outcome = round(from: position, isChange: isChange, keepsCells: keepsCells, on: screen)
    } while outcome == .moved && beginRound(&outcome)
    if keepsCells || outcome == .stopped { recycleRest(from: screen) }

    if outcome == .settled, space.table.hasSeparators, !space.viewport.isPaused {
      separators.fill(uncovered(in: space.liveRect).along)
      if queued.isSourceAhead { outcome = .stopped }
    }
    finish(outcome)
    guard isWhole, !space.viewport.isPaused else { return }
    space.didLayOut()
    hasOnlyKnownSizes =
      !space.table.isSelfSizing && !space.table.hasSeparators && space.table.banners.isEmpty
      && !live.hasPendingWork
  }

  @inline(__always)
  private func finish(_ outcome: Outcome) {
    guard outcome == .settled else { return forgetCoverage() }
    (isWhole, covered) = (true, space.liveRect.along)
    if !live.items.hasUnplaced { findQuietOffsets() }
    #if DEBUG
      checkInvariants()
    #endif
  }

  @inline(__always)
  private func round(
    from position: ScrollPosition, isChange: Bool, keepsCells: Bool,
    on screen: (any CollectionHost)?
  ) -> Outcome {
    let refreshed = live.refreshFrames()
    if refreshed > 0 { _ = budget.spend(live.items.isOrdered ? refreshed : live.count) }
    let rect = space.liveRect
    // Recycle first, so that entering items find the cells that just left.
    if !keepsCells { live.recycle(outside: rect, from: screen) }
    if live.hasPendingWork, case let outcome = measurer.performPendingWork(), outcome != .settled {
      forgetCoverage()
      return outcome
    }
    guard !space.viewport.isPaused else { return .settled }
    if !space.table.banners.isEmpty, case let outcome = filler.fillBanners(), outcome != .settled {
      forgetCoverage()
      return outcome
    }
    let outcome = extendBothEnds() ?? search(from: position, isChange: isChange)
    return outcome == .settled && measurer.hasOpenLines ? measurer.completeLines() : outcome
  }

  /// Fills the live area by going on from one end of the live items, if their layouts allow that.
  @inline(__always)
  private func extend(by step: Int) -> Outcome? {
    guard live.items.isOrdered, live.items.count > 0,
      space.table.overhang == 0 || areEndsWellCovered()
    else { return nil }
    return filler.extend(by: step, to: space.liveRect)
  }

  @inline(__always)
  private func extendBothEnds() -> Outcome? {
    let outcome = isWhole ? extend(by: 1) : nil
    guard case .settled = outcome else { return outcome }
    return extend(by: -1)
  }

  /// Whether the sections of the first and last items were in view too. A rounded frame can show
  /// before its section does, and then the section's background and pinned header have no cells.
  @inline(never)
  private func areEndsWellCovered() -> Bool {
    guard covered != .nowhere else { return true }
    let (cells, overhang) = (live.items.cells, space.table.overhang + .tolerance)
    return cells[0].frame.maxY - overhang > covered.start
      && cells[cells.count - 1].frame.y + overhang < covered.end
  }

  @inline(never)
  private func search(from position: ScrollPosition, isChange: Bool) -> Outcome {
    // Going on from an end may have measured something before it gave up.
    guard !live.hasStaleFrames else {
      forgetCoverage()
      return .moved
    }
    isWhole = false
    return filler.fill(uncovered(in: space.liveRect), from: position, isChange: isChange)
  }

  /// Returns whether there may be another round, after one that has moved something.
  @inline(never)
  private func beginRound(_ outcome: inout Outcome) -> Bool {
    let moved = measurer.takeHighestMoved()
    // What lies above all that moved is as covered as it was, if the screen has stayed still.
    covered =
      moved > space.liveRect.y && covered.start <= space.liveRect.y
      ? Interval(from: covered.start, to: min(covered.end, moved)) : .nowhere
    if budget.spend(WorkBudget.round), !queued.isSourceAhead { return true }
    outcome = .stopped
    return false
  }

  @inline(never)
  private func recycleRest(from screen: (any CollectionHost)?) {
    guard !queued.isSourceAhead else { return }
    _ = live.refreshFrames()
    live.recycle(outside: space.liveRect, from: screen)
  }

  /// Finds how far the offset can go before either end of a sequence of items meets an edge.
  @inline(never)
  private func findQuietOffsets() {
    guard live.items.isOrdered, live.items.count > 0, live.floating.count == 0,
      !space.table.hasSeparators, !live.hasPendingWork, areEndsWellCovered(),
      live.items.cells[0].isSequential, live.items.cells[live.items.count - 1].isSequential
    else { return }
    let (first, last) = (live.items.cells[0].frame, live.items.cells[live.items.count - 1].frame)
    let (rect, margin) = (space.liveArea, space.table.overhang + 2 * .tolerance)
    quiet = (
      max(first.y - rect.y, last.y - rect.maxY) + margin,
      min(first.maxY - rect.y, last.maxY - rect.maxY) - margin
    )
  }

  private func forgetCoverage() {
    (covered, isWhole, hasOnlyKnownSizes, quiet) = (.nowhere, false, false, (0, 0))
  }

  /// Returns the part of `rect` in which cells may be missing.
  @inline(__always)
  private func uncovered(in rect: LayoutRect) -> LayoutRect {
    guard covered.overlap(with: rect.along) > 0 else { return rect }
    var strip = rect
    if covered.start <= rect.y {
      strip.y = min(covered.end, rect.maxY) - 2 * .tolerance
      strip.height = rect.maxY - strip.y
    } else if covered.end >= rect.maxY {
      strip.height = covered.start + 2 * .tolerance - rect.y
    }
    return strip
  }

  /// Takes in a change, and returns whether cells must stay until measuring is over. An estimate
  /// may push a cell out that a measurement brings back, and it must keep its view.
  @inline(never)
  private func beginChange() -> Bool {
    forgetCoverage()
    live.recycleDeleted()
    live.refreshAllFrames()
    measurer.openAllLines()
    var isSelfSizing = false
    space.forEachSection(in: space.liveRect.along) { _, section, _ in
      isSelfSizing = isSelfSizing || section.isSelfSizing
    }
    return isSelfSizing
  }

  /// A target's estimate may lie out of view although its real size does not.
  @inline(never)
  private func measureTarget(of position: ScrollPosition, on screen: (any CollectionHost)?) {
    guard position.anchor.isTarget, !space.viewport.isPaused, let id = position.anchor.id else {
      return
    }
    if measurer.measureIfAbsent(id, on: screen) { forgetCoverage() }
  }

  private func checkInvariants() {
    live.items.checkInvariants()
    live.items.checkOrder()
    live.floating.checkInvariants()
    assert(
      (0..<live.floating.count).allSatisfy {
        live.items.index(of: live.floating.cells[$0].id) == nil
      })
  }
}
