/// Asks the layouts which elements in an area have no cell.
final class MissingElements {
  /// Neighbouring elements of one section and role.
  struct Run {
    var first: ElementID
    var count: Int
  }

  /// As of the last ``find(in:around:)``, ascending.
  let runs: RingBuffer<Run> = RingBuffer()
  private let found: ItemCollector = ItemCollector()
  private let space: ScrollSpace
  private let live: LiveCells
  private let gate: LayoutGate
  private let log: DiagnosticLog

  init(live: LiveCells, gate: LayoutGate, log: DiagnosticLog) {
    self.space = live.space
    self.live = live
    self.gate = gate
    self.log = log
    runs.reserveCapacity(64)
  }

  /// Finds the runs, and returns the index of the first that follows the anchor of `position`.
  func find(in area: LayoutRect, around position: ScrollPosition) -> Int {
    runs.removeAll()
    space.forEachSection(in: area.along) { index, section, origin in
      guard !section.isBanner else { return }
      section.forEachSupplement(at: .start) { find(ElementID(section: index, role: $0)) }
      section.collectItems(in: area, origin: origin, into: found)
      gate.charge(found.mergeCount)
      if let stray = found.strayIndex { reportStray(stray, inSection: index) }
      for run in 0..<found.runs.count {
        var rest = found.runs[run]
        while !rest.isEmpty, let gap = live.items.firstGap(in: rest, like: .item(0, in: index)) {
          add(Run(first: .item(gap.lowerBound, in: index), count: gap.count))
          rest = gap.upperBound..<rest.upperBound
        }
      }
      section.forEachSupplement(at: .end) { find(ElementID(section: index, role: $0)) }
    }
    return runs.isEmpty ? 0 : split(at: position, isAtStart: area.maxY < space.liveRect.maxY)
  }

  private func find(_ id: ElementID) {
    if !live.isFloating(id) { add(Run(first: id, count: 1)) }
  }

  private func add(_ run: Run) {
    // More runs than this cannot get cells, and filling them says so.
    if runs.count <= 2 * Limits.liveCells { runs.append(run) }
  }

  /// Cuts the run around the anchor in two.
  ///
  /// - Parameter isAtStart: Whether the runs are in a strip at the start of the viewport.
  private func split(at position: ScrollPosition, isAtStart: Bool) -> Int {
    if position.wanted > position.offset { return runs.count }
    if case .end = position.anchor.kind { return runs.count }
    guard let pivot = position.anchor.id else { return isAtStart ? runs.count : 0 }
    let split = (0..<runs.count).partitionPoint { !(runs[$0].first < pivot) }
    guard split > 0, case let run = runs[split - 1], run.first.section == pivot.section,
      run.first.role == pivot.role, case let before = pivot.index - run.first.index,
      before < run.count
    else { return split }
    runs[split - 1].count = before
    runs.insert(Run(first: pivot, count: run.count - before), at: split)
    return split
  }

  private func reportStray(_ stray: Int, inSection section: Int) {
    log.report(
      .unknownPosition, "The layout found an item that the section does not have. It is ignored.",
      section: section, item: stray)
  }
}
