/// Brings the cells in line with the viewport, in rounds: retire what left, fill what entered. A
/// round follows whenever a measurement has moved anything.
///
/// It calls no host. What entered, left and moved comes back in its ``record``.
final class LayoutPass {
  private enum Phase {
    /// A scroll's target has no cell. Its estimate may lie out of view although its real size does not.
    case measuringTarget
    /// No cell leaves until a change has been measured. An estimate may push one out that a
    /// measurement brings back, and it must keep its view.
    case measuringChange
    case filling
    /// The gate has closed, so only what has left is still seen to.
    case stopped

    var retires: Bool { self == .filling || self == .stopped }
  }

  let record: FrameRecord
  let measurer: Measurer
  private let space: ScrollSpace
  private let live: LiveCells
  private let placer: CellPlacer
  private let animator: CellAnimator
  private let gate: LayoutGate
  private let filler: Filler
  private var phase: Phase = .filling
  private var isChange: Bool = false
  /// The lane from whose anchor the cells spread out.
  private var lane: Lane = .axis
  /// Whether anything has been invalidated since the last layout.
  private var isInvalid: Bool = false
  /// The offsets between which no cell enters, leaves or moves.
  private var quiet: (lower: Double, upper: Double) = (0, 0)

  init(
    live: LiveCells, animator: CellAnimator, gate: LayoutGate, link: EngineLink, log: DiagnosticLog
  ) {
    self.space = live.space
    self.live = live
    self.placer = live.placer
    self.record = live.placer.record
    self.animator = animator
    self.gate = gate
    self.measurer = Measurer(live: live, gate: gate, link: link, log: log)
    self.filler = Filler(live: live, measurer: measurer, gate: gate, log: log)
  }

  /// Whether the cells are still right for the offset, so that no layout is needed.
  @inline(__always)
  var isStillValid: Bool {
    space.offset > quiet.lower && space.offset < quiet.upper && !live.areAllFramesStale
      && !space.position.isWaiting
  }

  @inline(__always)
  func invalidate(_ what: Invalidation) {
    if what != .states { isInvalid = true }
    if !what.isDisjoint(with: [.appearance, .placement]) { quiet = (0, 0) }
    if what.contains(.frames) { live.invalidateAllFrames() }
    if what.contains(.states) { live.refreshStates() }
    if what.contains(.placement) { live.markAllUnplaced() }
  }

  /// Records that a section's items have moved across the axis, and that others may be missing.
  func invalidateItems(inSection section: Int) {
    live.invalidateFrames(from: .start(of: section))
    filler.forgetCoverage()
    invalidate(.appearance)
  }

  var needsLayout: Bool { isInvalid }
  /// For the test kit: how often a measured visitor has packed a section anew.
  var repackingCount: Int { measurer.repackingsByVisitors }

  /// Records that what is invalid now is about to be laid out.
  func validate() {
    isInvalid = false
  }

  /// - Parameter lane: The lane that has scrolled, from whose anchor the cells spread out.
  @inline(__always)
  func begin(from lane: Lane) {
    gate.beginLayout()
    (quiet, isChange, self.lane) = ((0, 0), live.areAllFramesStale, lane)
    phase = isChange ? beginChange() : .filling
    if lane != .axis || space.position.isWaiting { beginTarget() }
  }

  /// Removes what has left, so that entering items can find those cells in the pool.
  @inline(__always)
  func retire() {
    if case let count = live.refreshFrames(), count > 0 {
      gate.charge(live.items.isOrdered ? count : live.count)
    }
    if animator.isActive { followAnimation() }
    if phase.retires { live.removeAll(outside: space.liveRect) }
  }

  /// Gives cells to what has entered, and returns whether there must be another round.
  ///
  /// - Complexity: O(cells that enter).
  func fill() -> Bool {
    guard phase != .stopped else { return false }
    do {
      // A view that has just been recycled may have put the data source ahead.
      try gate.pass()
      if phase == .measuringTarget {
        phase = isChange ? .measuringChange : .filling
        if let id = unmeasuredTarget() { try filler.fill(id) }
      } else if try !measureAndFill() {
        guard phase == .measuringChange else {
          return try !space.viewport.isPaused && finishFilling()
        }
        phase = .filling
      }
      gate.charge(LayoutGate.round)
      return true
    } catch {
      filler.forgetCoverage()
      phase = .stopped
      return gate.canReadContent
    }
  }

  /// Gives the cells that entered or moved their frames.
  @inline(__always)
  func place() {
    placer.place(live)
    #if DEBUG
      live.checkInvariants()
      assert(!record.hasLeavingCells)
    #endif
  }

  /// Returns whether a measurement has moved anything.
  @inline(__always)
  private func measureAndFill() throws(LayoutGate.Closed) -> Bool {
    if live.hasPendingWork, try measurer.performPendingWork() {
      filler.forgetCoverage()
      return true
    }
    guard !space.viewport.isPaused else { return false }
    return try filler.fill(from: lane, isChange: isChange)
  }

  @inline(__always)
  private func finishFilling() throws(LayoutGate.Closed) -> Bool {
    try filler.finish()
    space.didLayOut()
    if !live.items.hasUnplaced { findQuietOffsets() }
    return false
  }

  @inline(never)
  private func followAnimation() {
    animator.update(record)
    filler.forgetCoverage()
  }

  @inline(never)
  private func beginChange() -> Phase {
    filler.forgetCoverage()
    live.removeDeleted()
    live.refreshAllFrames()
    measurer.openAllLines()
    var isSelfSizing = false
    space.forEachSection(in: space.liveRect.along) { _, section, _ in
      isSelfSizing = isSelfSizing || section.isSelfSizing
    }
    return isSelfSizing ? .measuringChange : .filling
  }

  @inline(never)
  private func beginTarget() {
    guard unmeasuredTarget() != nil else { return }
    phase = .measuringTarget
    // What is too far away to stay can give its view to the target.
    _ = live.refreshFrames()
    live.removeAll(outside: space.liveRect.grown(by: space.liveRect.height))
  }

  private func unmeasuredTarget() -> ElementID? {
    let position = space.position(of: lane)
    guard position.isWaiting,
      position.anchor.isTarget, !space.viewport.isPaused, let id = position.anchor.id,
      space.section(at: id.section).isSelfSizing(id.role), !live.contains(id)
    else { return nil }
    return id
  }

  /// Finds how far the offset can go before either end of a sequence of items meets an edge.
  @inline(never)
  private func findQuietOffsets() {
    guard filler.canWalk, live.floating.count == 0, !space.stack.hasLineDecorations,
      !live.hasPendingWork, !animator.displaces, live.items.cells[0].isSequential,
      live.items.cells[live.items.count - 1].isSequential
    else { return }
    let (first, last) = (live.items.cells[0].frame, live.items.cells[live.items.count - 1].frame)
    let (rect, margin) = (space.liveArea, space.stack.overhang + 2 * .tolerance)
    quiet = (
      max(first.y - rect.y, last.y - rect.maxY) + margin,
      min(first.maxY - rect.y, last.maxY - rect.maxY) - margin
    )
  }
}
