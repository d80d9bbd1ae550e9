/// Gives cells to the positions in view that have none.
///
/// They come on one at a time, outwards from a pivot, and the filler stops at the first measurement
/// that moves anything. So only what ends up in view is measured.
final class Filler {
  enum Outcome {
    case done, moved, stopped
  }

  /// Positions of one section that come before the pivot and have no cell.
  private struct Gap {
    let section: Int
    let first: Int
    let last: Int
  }

  private let space: ScrollSpace
  private let stage: Stage
  private let measurer: Measurer
  private let log: DiagnosticLog
  private let found: ItemCollector = ItemCollector()
  private let gapsBehind: RingBuffer<Gap> = RingBuffer()
  private var workLeft: Int = 0
  private var rect: LayoutRect = .zero
  private var pivot: ItemPosition = .header(0)

  init(space: ScrollSpace, stage: Stage, measurer: Measurer, log: DiagnosticLog) {
    self.space = space
    self.stage = stage
    self.measurer = measurer
    self.log = log
    gapsBehind.reserveCapacity(64)
  }

  /// Gives a layout its allowance of work.
  func renewAllowance() {
    workLeft = Limits.layoutWork
  }

  /// Takes from the allowance, and returns whether any is left.
  @inline(__always)
  func spend(_ work: Int) -> Bool {
    workLeft &-= work
    if workLeft > 0 { return true }
    reportTooMuchWork()
    return false
  }

  /// Fills `rect`, whose missing positions all overlap `exposed`.
  @inline(__always)
  func fill(_ rect: LayoutRect, exposed: LayoutRect, from pivot: ItemPosition) -> Outcome {
    (self.rect, self.pivot) = (rect, pivot)
    var outcome = Outcome.done
    space.stack.forEachSection(in: exposed) { index, section, origin in
      if outcome == .done { outcome = fill(section, index: index, origin: origin, in: exposed) }
    }
    return gapsBehind.isEmpty ? outcome : fillBehind(after: outcome)
  }

  @inline(__always)
  private func fill(
    _ section: PreparedSection, index: Int, origin: Double, in exposed: LayoutRect
  ) -> Outcome {
    if section.hasSupplements, case let outcome = fill(.header(index), in: section),
      outcome != .done
    {
      return outcome
    }
    section.collectItems(in: exposed, origin: origin, into: found)
    workLeft &-= found.mergeCount
    if let stray = found.strayIndex { reportStray(stray, section: index) }
    for run in 0..<found.runs.count {
      var rest = found.runs[run]
      while !rest.isEmpty, var (gap, place) = stage.items.firstGap(in: rest, section: index) {
        rest = gap.upperBound..<rest.upperBound
        if index <= pivot.section, ItemPosition(section: index, item: gap.lowerBound) < pivot {
          gap = setAside(gap, section: index)
        }
        for item in gap {
          let position = ItemPosition(section: index, item: item)
          let outcome = show(position, in: section, origin: origin, at: &place)
          if outcome != .done { return outcome }
        }
      }
    }
    return section.hasSupplements ? fill(.footer(index), in: section) : .done
  }

  /// Keeps the part of a gap that comes before the pivot for later, and returns the rest.
  private func setAside(_ gap: Range<Int>, section: Int) -> Range<Int> {
    let split = section < pivot.section ? gap.upperBound : min(gap.upperBound, pivot.item)
    keepBehind(Gap(section: section, first: gap.lowerBound, last: split - 1))
    return split..<gap.upperBound
  }

  private func keepBehind(_ gap: Gap) {
    if gapsBehind.count > Limits.liveCells { _ = gapsBehind.removeFirst() }
    gapsBehind.append(gap)
  }

  /// Fills a header or footer, now or with the rest of what comes before the pivot.
  @inline(never)
  private func fill(_ position: ItemPosition, in section: PreparedSection) -> Outcome {
    guard section.supplement(position.item) != nil, stage.supplements.index(of: position) == nil
    else { return .done }
    guard position < pivot else { return show(position, in: section) }
    keepBehind(Gap(section: position.section, first: position.item, last: position.item))
    return .done
  }

  @inline(never)
  private func fillBehind(after outcome: Outcome) -> Outcome {
    var outcome = outcome
    while !gapsBehind.isEmpty {
      let gap = gapsBehind.removeLast()
      var item = gap.last
      while outcome == .done, item >= gap.first {
        let position = ItemPosition(section: gap.section, item: item)
        outcome = show(position, in: space.stack.sections[gap.section])
        item -= 1
      }
    }
    return outcome
  }

  private func show(_ position: ItemPosition, in section: PreparedSection) -> Outcome {
    var place = stage.window(for: position).lowerBound(of: position)
    return show(position, in: section, origin: space.stack.origin(of: position.section), at: &place)
  }

  /// Gives a position a cell at the index `place`, if it is in view, and then steps `place` on.
  @inline(__always)
  private func show(
    _ position: ItemPosition, in section: PreparedSection, origin: Double, at place: inout Int
  ) -> Outcome {
    guard spend(1), !stage.isOutdated else { return .stopped }
    guard
      let frame = position.isItem
        ? section.itemFrame(position.item, origin: origin) : space.frame(at: position)
    else { return reportInvalidFrame(at: position, in: section) }
    guard frame.overlaps(rect) else { return .done }
    guard stage.items.count &+ stage.supplements.count < Limits.liveCells else {
      return reportTooManyCells(at: position)
    }
    stage.enter(position, at: place, frame: frame, in: section)
    if section.isSelfSizing(position), measurer.measureEntering(position, at: place, in: section) {
      return .moved
    }
    place &+= 1
    return .done
  }

  @inline(never)
  private func reportInvalidFrame(at position: ItemPosition, in section: PreparedSection) -> Outcome
  {
    log.reportInvalid(
      section.layout.frame(at: position.item), section: position.section, item: position.item)
    return .done
  }

  @inline(never)
  private func reportStray(_ item: Int, section: Int) {
    log.report(
      .unknownPosition, "The layout found an item that the section does not have. It is ignored.",
      section: section, item: item)
  }

  @inline(never)
  private func reportTooMuchWork() {
    log.report(
      .limitExceeded,
      "Too many items in view are hidden or tiny for one layout to get through. Some have no cell.")
  }

  @inline(never)
  private func reportTooManyCells(at position: ItemPosition) -> Outcome {
    log.report(
      .limitExceeded, "More than \(Limits.liveCells) cells are in view. The rest are left empty.",
      section: position.section, item: position.itemIndex)
    return .stopped
  }
}
