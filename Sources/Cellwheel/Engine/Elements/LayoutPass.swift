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
  private let budget: WorkBudget
  /// A stretch along the axis in which everything has a cell.
  private var covered: Interval?

  init(space: ScrollSpace, live: LiveCells, queued: QueuedUpdates, log: DiagnosticLog) {
    self.space = space
    self.live = live
    self.queued = queued
    self.budget = WorkBudget(log: log)
    self.measurer = Measurer(space: space, live: live, queued: queued, budget: budget, log: log)
    self.filler = Filler(
      space: space, live: live, queued: queued, measurer: measurer, budget: budget, log: log)
  }

  /// Records that a carousel has scrolled, so that its cells have moved and others may be missing.
  func carouselDidScroll(_ section: Int) {
    live.invalidateFrames(from: .start(of: section))
    covered = nil
  }

  /// Lays out, and returns whether everything in view has a cell. Cells that left have gone to the
  /// host, and the windows know which entered or moved.
  ///
  /// - Parameter position: The position whose anchor the cells spread out from.
  /// - Complexity: O(cells that enter, leave or move).
  @inline(__always)
  func run(from position: ScrollPosition) -> Bool {
    budget.renew()
    let isChange = live.areAllFramesStale
    let keepsCells = isChange && beginChange()
    if position.anchor.isTarget { measureTarget(of: position) }

    var outcome = round(from: position, isChange: isChange, keepsCells: keepsCells)
    while outcome == .moved {
      covered = nil
      outcome =
        budget.spend(WorkBudget.round)
        ? round(from: position, isChange: isChange, keepsCells: keepsCells) : .stopped
    }
    if keepsCells || outcome == .stopped { finish() }
    covered = outcome == .settled ? space.liveRect.along : nil
    #if DEBUG
      if outcome == .settled { checkInvariants() }
    #endif
    return outcome == .settled
  }

  @inline(never)
  private func round(from position: ScrollPosition, isChange: Bool, keepsCells: Bool) -> Outcome {
    guard !queued.isSourceAhead else { return .stopped }
    let refreshed = live.refreshFrames()
    if refreshed > 0 { _ = budget.spend(live.items.isOrdered ? refreshed : live.count) }
    let rect = space.liveRect
    // Recycle first, so that entering items find the cells that just left.
    if !keepsCells { live.recycle(outside: rect) }
    if live.hasPendingWork, case let outcome = measurer.performPendingWork(), outcome != .settled {
      return outcome
    }
    guard !rect.isEmpty else { return .settled }
    let outcome = filler.fill(uncovered(in: rect), from: position, isChange: isChange)
    return outcome == .settled && measurer.hasOpenLines ? measurer.completeLines() : outcome
  }

  /// Returns the part of `rect` in which cells may be missing.
  @inline(__always)
  private func uncovered(in rect: LayoutRect) -> LayoutRect {
    guard let covered, abs(rect.y - covered.start) < rect.height else { return rect }
    var strip = rect
    strip.height = abs(rect.y - covered.start) + 2 * .tolerance
    if rect.y > covered.start { strip.y = rect.maxY - strip.height }
    return strip
  }

  /// Takes in a change, and returns whether cells must stay until measuring is over. An estimate
  /// may push a cell out that a measurement brings back, and it must keep its view.
  @inline(never)
  private func beginChange() -> Bool {
    covered = nil
    live.recycleDeleted()
    live.refreshAllFrames()
    measurer.openAllLines()
    var isSelfSizing = false
    space.table.forEachSection(in: space.liveRect.along) { _, section, _ in
      isSelfSizing = isSelfSizing || section.isSelfSizing
    }
    return isSelfSizing
  }

  /// A target's estimate may lie out of view although its real size does not.
  @inline(never)
  private func measureTarget(of position: ScrollPosition) {
    guard position.isWaiting, !space.viewport.isPaused, let id = position.anchor.id else { return }
    if measurer.measureIfAbsent(id) { covered = nil }
  }

  @inline(never)
  private func finish() {
    guard !queued.isSourceAhead else { return }
    _ = live.refreshFrames()
    live.recycle(outside: space.liveRect)
  }

  private func checkInvariants() {
    live.items.checkInvariants()
    live.floating.checkInvariants()
    assert((0..<live.floating.count).allSatisfy { live.items.index(of: live.floating.cells[$0].id) == nil })
  }
}
