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

  /// What became of going on by one item.
  private enum Step {
    case goesOn, reachedEdge, hidden, stopped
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
  @inline(never)
  func fill(_ area: LayoutRect, from position: ScrollPosition, isChange: Bool) -> LayoutPass.Outcome
  {
    guard !queued.isSourceAhead else { return .stopped }
    findGaps(in: area)
    guard !gaps.isEmpty else { return .settled }
    hasMoved = false
    let split = splitGaps(at: position, isAtStart: area.maxY < space.liveRect.maxY)
    for index in split..<gaps.count {
      let growsBackwards = position.holdsPlace && !isChange && !position.movesForward
      if let outcome = fill(gaps[index], step: 1, growsBackwards: growsBackwards) { return outcome }
    }
    for index in (0..<split).reversed() {
      if let outcome = fill(gaps[index], step: -1, growsBackwards: position.holdsPlace) {
        return outcome
      }
    }
    return hasMoved ? .moved : .settled
  }

  /// Goes on from the live item at one end, as far as the edge of `rect`, without a search.
  ///
  /// - Parameter step: 1 for the last item, or -1 for the first.
  /// - Returns: Nil if that edge is not among the items of a sequential layout.
  @inline(__always)
  func extend(by step: Int, to rect: LayoutRect) -> LayoutPass.Outcome? {
    let index = step > 0 ? live.items.count &- 1 : 0
    guard live.items.cells[index].isSequential else { return nil }
    let (last, frame) = (live.items.cells[index].id.position, live.items.cells[index].frame)
    // Frames of other sections, and rounded ones, may reach this far out of their place.
    let edge = step > 0 ? rect.maxY + space.table.overhang : rect.y - space.table.overhang
    if step > 0 ? frame.maxY >= edge : frame.y <= edge { return .settled }
    return withBorrowed(space.table.sections[last.section]) { section in
      let origin = space.table.origin(of: last.section)
      let distance = edge - (origin + section.bodyStart)
      guard distance >= 0, distance <= section.bodyExtent else { return nil }
      var next = last
      hasMoved = false
      while true {
        next.item &+= step
        switch enter(next, of: section, origin: origin, isLast: step > 0, edge: edge) {
        case .goesOn: continue
        case .reachedEdge: return hasMoved ? .moved : .settled
        case .stopped: return .stopped
        // Hidden items are left to the search, which leaps over them.
        case .hidden: return nil
        }
      }
    }
  }

  /// Gives a cell to the item beyond one end of the live items, if it is in view.
  @inline(never)
  private func enter(
    _ position: ItemPosition, of section: PreparedSection, origin: Double, isLast: Bool,
    edge: Double
  ) -> Step {
    guard position.item >= 0, position.item < section.itemCount else { return .reachedEdge }
    let frame = section.placed(section.layout.frame(at: position.item), origin: origin)
    let (id, area) = (ElementID.item(position), space.liveRect.along)
    guard !frame.isEmpty else { return .hidden }
    if isLast ? frame.along.isAfter(area) : frame.along.isBefore(area) { return .reachedEdge }
    guard !live.isFloating(id) else { return .goesOn }
    guard mayEnter(id) else { return .stopped }
    let index = live.enter(id, frame: frame, of: section, isLast: isLast)
    if section.traits.isSelfSizing {
      measure(id, at: index, of: section, growsBackwards: false)
      guard budget.spend(1), !queued.isSourceAhead else { return .stopped }
    }
    // In a list, an item that reaches the edge is the last.
    let endsLine = frame.width == section.room && !hasMoved
    return endsLine && (isLast ? frame.maxY >= edge : frame.y <= edge) ? .reachedEdge : .goesOn
  }

  /// Gives cells to the pinned sections in view, wherever their own places are.
  @inline(never)
  func fillBanners() -> LayoutPass.Outcome {
    hasMoved = false
    for banner in space.table.banners {
      let id = ElementID.item(0, in: banner)
      guard let frame = space.frame(of: id), frame.shows(in: space.liveRect) else { continue }
      guard enter(id, frame: frame, of: space.table.sections[banner], growsBackwards: false) else {
        return .stopped
      }
    }
    return hasMoved ? .moved : .settled
  }

  // MARK: Finding

  @inline(__always)
  private func findGaps(in area: LayoutRect) {
    gaps.removeAll()
    space.forEachSection(in: area.along) { index, section, origin in
      guard !section.isBanner else { return }
      if section.hasSupplements {
        findGap(ElementID(section: index, role: .background), in: section)
        findGap(.header(index), in: section)
      }
      section.collectItems(in: area, origin: origin, into: found)
      _ = budget.spend(found.mergeCount)
      if let stray = found.strayIndex { reportStray(stray, inSection: index) }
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
    guard section.has(id.role), !live.isFloating(id) else { return }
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
  @inline(__always)
  private func fill(_ gap: Gap, step: Int, growsBackwards: Bool) -> LayoutPass.Outcome? {
    withBorrowed(space.table.sections[gap.first.section]) {
      fill(gap, of: $0, step: step, growsBackwards: growsBackwards)
    }
  }

  @inline(never)
  private func fill(_ gap: Gap, of section: PreparedSection, step: Int, growsBackwards: Bool)
    -> LayoutPass.Outcome?
  {
    var id = gap.first
    if step < 0 { id.index += gap.count - 1 }
    let origin = space.table.origin(of: id.section)
    for _ in 0..<gap.count {
      defer { id.index &+= step }
      guard
        let frame = id.isItem ? section.itemFrame(id.index, origin: origin) : space.frame(of: id)
      else {
        reportInvalidFrame(of: id, in: section)
        if budget.spend(1) { continue } else { return .stopped }
      }
      if frame.shows(in: space.liveRect) {
        guard enter(id, frame: frame, of: section, growsBackwards: growsBackwards) else {
          return .stopped
        }
      } else if hasMoved {
        // The rest were found by estimates that no longer hold.
        return .moved
      } else if !budget.spend(1) {
        return .stopped
      }
    }
    return nil
  }

  /// Gives an element in view its cell and measures it. Returns whether the pass may go on.
  private func enter(
    _ id: ElementID, frame: LayoutRect, of section: PreparedSection, growsBackwards: Bool
  ) -> Bool {
    guard !live.isFloating(id) else { return true }
    guard mayEnter(id), budget.spend(1) else { return false }
    let index = live.enter(id, frame: frame, of: section)
    if section.isSelfSizing(id.role) {
      measure(id, at: index, of: section, growsBackwards: growsBackwards)
    }
    return !queued.isSourceAhead
  }

  @inline(__always)
  private func mayEnter(_ id: ElementID) -> Bool {
    guard live.count < Limits.liveCells else { return reportTooManyCells(at: id) }
    return !queued.isSourceAhead
  }

  @inline(__always)
  private func measure(
    _ id: ElementID, at index: Int, of section: PreparedSection, growsBackwards: Bool
  ) {
    withBorrowed(live.window(for: id, of: section)) {
      if measurer.measureEntering(at: index, in: $0, of: section, growsBackwards: growsBackwards) {
        hasMoved = true
      }
    }
  }

  // MARK: Bad input

  @inline(never)
  private func reportInvalidFrame(of id: ElementID, in section: PreparedSection) {
    log.reportInvalid(section.layout.frame(at: id.index), section: id.section, item: id.index)
  }

  @inline(never)
  private func reportStray(_ stray: Int, inSection section: Int) {
    log.report(
      .unknownPosition, "The layout found an item that the section does not have. It is ignored.",
      section: section, item: stray)
  }

  @inline(never)
  private func reportTooManyCells(at id: ElementID) -> Bool {
    log.report(
      .limitExceeded, "More than \(Limits.liveCells) cells are in view. The rest are left empty.",
      section: id.section, item: id.itemIndex)
    return false
  }
}
