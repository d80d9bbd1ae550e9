/// Gives cells to the elements in view that have none.
///
/// They enter one at a time, outwards from the anchor, and each is measured before the next is
/// looked at. So only what ends up in view is measured.
final class Filler {
  /// Neighbouring elements of one section and role that have no cell.
  private struct Gap {
    var first: ElementID
    var count: Int
  }

  private let space: ScrollSpace
  private let live: LiveCells
  private let queued: QueuedUpdates
  private let measurer: Measurer
  private let budget: WorkBudget
  private let log: DiagnosticLog
  private let found: ItemCollector = ItemCollector()
  private let gaps: RingBuffer<Gap> = RingBuffer()
  /// Whether a measurement has moved anything since the gaps were found.
  private var hasMoved: Bool = false

  init(
    space: ScrollSpace, live: LiveCells, queued: QueuedUpdates, measurer: Measurer,
    budget: WorkBudget, log: DiagnosticLog
  ) {
    self.space = space
    self.live = live
    self.queued = queued
    self.measurer = measurer
    self.budget = budget
    self.log = log
    gaps.reserveCapacity(64)
  }

  /// Fills the gaps in `area`: forwards from the anchor of `position`, and then backwards.
  @inline(__always)
  func fill(_ area: LayoutRect, from position: ScrollPosition, isChange: Bool) -> LayoutPass.Outcome
  {
    findGaps(in: area)
    guard !gaps.isEmpty else { return .settled }
    hasMoved = false
    let split = splitGaps(at: position, isAtStart: area.maxY < space.liveRect.maxY)
    // What enters before the reader's place must not push it.
    var holdsPlace = false
    if case .place = position.anchor.kind { holdsPlace = true }
    let growsBackwards = holdsPlace && !isChange && !position.movesForward

    for index in split..<gaps.count {
      if let outcome = fill(gaps[index], step: 1, growsBackwards: growsBackwards) { return outcome }
    }
    for index in (0..<split).reversed() {
      if let outcome = fill(gaps[index], step: -1, growsBackwards: holdsPlace) { return outcome }
    }
    return hasMoved ? .moved : .settled
  }

  // MARK: Finding

  @inline(__always)
  private func findGaps(in area: LayoutRect) {
    gaps.removeAll()
    space.table.forEachSection(in: area.along) { index, section, origin in
      if section.hasSupplements { findGap(.header(index), in: section) }
      section.collectItems(in: area, origin: origin, into: found)
      if found.mergeCount > 0 { reportCollection(section: index) }
      for run in 0..<found.runs.count {
        var rest = found.runs[run]
        while !rest.isEmpty, let gap = live.items.firstGap(in: rest, like: .item(0, in: index)) {
          add(Gap(first: .item(gap.lowerBound, in: index), count: gap.count))
          rest = gap.upperBound..<rest.upperBound
        }
      }
      if section.hasSupplements { findGap(.footer(index), in: section) }
    }
  }

  private func findGap(_ id: ElementID, in section: PreparedSection) {
    guard section.supplement(id.role) != nil, live.floating.index(of: id) == nil else { return }
    add(Gap(first: id, count: 1))
  }

  @inline(__always)
  private func add(_ gap: Gap) {
    // More gaps than this cannot get cells, and filling them says so.
    if gaps.count <= 2 * Limits.liveCells { gaps.append(gap) }
  }

  /// Returns the index of the first gap that is filled forwards. One around the anchor is cut.
  ///
  /// - Parameter isAtStart: Whether the gaps are in a strip at the start of the viewport.
  @inline(__always)
  private func splitGaps(at position: ScrollPosition, isAtStart: Bool) -> Int {
    if position.wanted > position.offset { return gaps.count }
    if case .end = position.anchor.kind { return gaps.count }
    guard let pivot = position.anchor.id else { return isAtStart ? gaps.count : 0 }
    let split = (0..<gaps.count).partitionPoint { !(gaps[$0].first < pivot) }
    guard split > 0, case let gap = gaps[split - 1], gap.first.section == pivot.section,
      gap.first.role == pivot.role, case let before = pivot.index - gap.first.index,
      before < gap.count
    else { return split }
    gaps[split - 1].count = before
    gaps.insert(Gap(first: pivot, count: gap.count - before), at: split)
    return split
  }

  // MARK: Filling

  /// Returns nil if the next gap may be filled, and otherwise what the round has come to.
  @inline(never)
  private func fill(_ gap: Gap, step: Int, growsBackwards: Bool) -> LayoutPass.Outcome? {
    var id = gap.first
    if step < 0 { id.index += gap.count - 1 }
    let section = space.table.sections[id.section]
    let (origin, window) = (space.table.origin(of: id.section), id.isItem ? live.items : live.floating)
    for _ in 0..<gap.count {
      defer { id.index &+= step }
      guard budget.spend(1), !queued.isSourceAhead else { return .stopped }
      guard let frame = id.isItem ? section.itemFrame(id.index, origin: origin) : space.frame(of: id)
      else {
        reportInvalidFrame(of: id, in: section)
        continue
      }
      guard frame.shows(in: space.liveRect) else {
        // The rest were found by estimates that no longer hold.
        if hasMoved { return .moved } else { continue }
      }
      guard live.floating.count == 0 || live.floating.index(of: id) == nil else { continue }
      guard live.count < Limits.liveCells else { return reportTooManyCells(at: id) }
      let index = live.enter(id, frame: frame, into: window)
      if section.isSelfSizing(id.role),
        measurer.measureEntering(at: index, in: window, of: section, growsBackwards: growsBackwards)
      {
        hasMoved = true
      }
    }
    return nil
  }

  // MARK: Bad input

  @inline(never)
  private func reportInvalidFrame(of id: ElementID, in section: PreparedSection) {
    log.reportInvalid(section.layout.frame(at: id.index), section: id.section, item: id.index)
  }

  /// Charges for the merging that a layout's answer took, and reports an item that cannot be.
  @inline(never)
  private func reportCollection(section: Int) {
    _ = budget.spend(found.mergeCount)
    guard let stray = found.strayIndex else { return }
    log.report(
      .unknownPosition, "The layout found an item that the section does not have. It is ignored.",
      section: section, item: stray)
  }

  @inline(never)
  private func reportTooManyCells(at id: ElementID) -> LayoutPass.Outcome {
    log.report(
      .limitExceeded, "More than \(Limits.liveCells) cells are in view. The rest are left empty.",
      section: id.section, item: id.itemIndex)
    return .stopped
  }
}
