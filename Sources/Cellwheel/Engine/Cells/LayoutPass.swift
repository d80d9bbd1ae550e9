/// Brings the cells in line with the viewport: recycle, bind, measure, correct the offset, repeat.
///
/// Cells come on one at a time, outwards from the anchor, and the pass starts over whenever a
/// measurement moves anything. So only what ends up in view is measured.
final class LayoutPass {
  /// The number of the current call into the engine.
  var callNumber: Int = 0

  private let space: ScrollSpace
  private let stage: Stage
  private let finder: GapFinder
  private let measurer: Measurer
  private let log: DiagnosticLog
  private var workLeft: Int = 0

  /// How a step of the pass ended.
  private enum Outcome {
    case done, moved, stopped
  }

  init(space: ScrollSpace, stage: Stage, log: DiagnosticLog) {
    self.space = space
    self.stage = stage
    self.finder = GapFinder(items: stage.items, supplements: stage.supplements, log: log)
    self.measurer = Measurer(space: space, stage: stage, log: log)
    self.log = log
  }

  /// Lays out after a scroll to `offset`. Nothing else has changed.
  @inline(__always)
  func run(scrollingTo offset: Double, holding anchor: Anchor) {
    settle(at: offset, holding: anchor, sweepsLate: false)
  }

  /// Lays out after anything but a plain scroll.
  func run(holding anchor: Anchor) {
    var offset = follow(anchor)
    space.offset = space.clamped(offset)
    guard case .target(let target) = anchor else {
      // An estimate may push a cell out that a measurement brings back. It must keep its view.
      var sweepsLate = false
      space.stack.forEachSection(in: space.liveRect) { _, section, _ in
        sweepsLate = sweepsLate || section.traits.isSelfSizing
      }
      return settle(at: offset, holding: anchor, sweepsLate: sweepsLate)
    }
    // A target's estimate may lie out of view although its real size does not.
    if !stage.isOutdated, !space.viewport.isEmpty {
      stage.sweep(outside: space.liveRect)
      if measurer.measureIfAbsent(target.position, call: callNumber) { offset = follow(anchor) }
    }
    settle(at: offset, holding: anchor, sweepsLate: false)
  }

  @inline(never)
  private func settle(at offset: Double, holding anchor: Anchor, sweepsLate: Bool) {
    workLeft = Limits.layoutWork
    var wanted = offset
    while true {
      space.offset = space.clamped(wanted)
      if stage.isOutdated { return stage.refreshSupplementFrames() }
      let rect = space.liveRect
      if !sweepsLate { stage.sweep(outside: rect) }
      var outcome = stage.hasChores ? doChores(in: rect, anchor: anchor.position) : .done
      if outcome == .done, !rect.isEmpty {
        outcome = fill(rect, from: pivot(for: anchor, isPastEnd: wanted > space.offset))
      }
      guard outcome == .moved else { break }
      wanted = follow(anchor)
      guard spend(stage.items.count + 20) else {
        space.offset = space.clamped(wanted)
        break
      }
    }
    if sweepsLate || measurer.hasBoundUnseenCells || workLeft <= 0 { sweepAgain() }
  }

  private func sweepAgain() {
    measurer.hasBoundUnseenCells = false
    if !stage.isOutdated { stage.sweep(outside: space.liveRect) }
  }

  /// Returns the offset that keeps the anchor in place.
  private func follow(_ anchor: Anchor) -> Double {
    if case .target(let target) = anchor, space.alignCarousel(to: target) {
      let section = target.position.section
      stage.refreshFrames(from: .header(section), throughSection: section)
    }
    return space.wantedOffset(for: anchor)
  }

  /// Returns the position from which cells come on: forwards from it first, then backwards.
  private func pivot(for anchor: Anchor, isPastEnd: Bool) -> ItemPosition {
    if case .end = anchor { return .footer(.max) }
    return isPastEnd ? .footer(.max) : anchor.position ?? .header(0)
  }

  /// Binds and measures the cells that stay in view and whose item or room has changed.
  private func doChores(in rect: LayoutRect, anchor: ItemPosition?) -> Outcome {
    stage.refreshSupplementFrames()
    var isAnyLeft = false
    for side in 0..<2 {
      let window = side == 0 ? stage.supplements : stage.items
      for index in 0..<window.count where window.cells[index].chore != .none {
        let position = window.cells[index].position
        guard
          window.cells[index].frame.overlaps(rect) || position == anchor || position == window.kept
        else {
          isAnyLeft = true
          continue
        }
        if stage.isOutdated { return .stopped }
        if measurer.doChore(at: index, in: window, call: callNumber) { return .moved }
      }
    }
    stage.hasChores = isAnyLeft
    return .done
  }

  @inline(__always)
  private func fill(_ rect: LayoutRect, from pivot: ItemPosition) -> Outcome {
    let stack = space.stack
    finder.search(stack, in: rect)
    let gaps = finder.gaps
    var backwardCount = 0
    for index in 0..<gaps.count {
      let gap = gaps[index]
      if ItemPosition(section: gap.section, item: gap.first) < pivot { backwardCount = index + 1 }
      guard !(ItemPosition(section: gap.section, item: gap.last) < pivot) else { continue }
      let first = gap.section == pivot.section ? max(gap.first, pivot.item) : gap.first
      let outcome = fill(gap, from: first, through: gap.last, of: stack, in: rect)
      if outcome != .done { return outcome }
    }
    while backwardCount > 0 {
      backwardCount -= 1
      let gap = gaps[backwardCount]
      let last = gap.section == pivot.section ? min(gap.last, pivot.item - 1) : gap.last
      let outcome = fill(gap, from: last, through: gap.first, of: stack, in: rect)
      if outcome != .done { return outcome }
    }
    return .done
  }

  /// Gives cells to the items of a gap that are in view, going either way.
  private func fill(
    _ gap: GapFinder.Gap, from first: Int, through last: Int, of stack: SectionStack,
    in rect: LayoutRect
  ) -> Outcome {
    let section = stack.sections[gap.section]
    var position = ItemPosition(section: gap.section, item: first)
    while true {
      guard spend(1), !stage.isOutdated else { return .stopped }
      let frame =
        position.isItem
        ? section.itemFrame(position.item, origin: gap.origin) : space.frame(at: position)
      if let frame, frame.overlaps(rect) {
        guard stage.items.count &+ stage.supplements.count < Limits.liveCells else {
          return reportTooManyCells(at: position)
        }
        let index = stage.enter(position, frame: frame, in: section)
        if section.isSelfSizing(position),
          measurer.measureEntering(position, at: index, call: callNumber)
        {
          return .moved
        }
      } else if frame == nil {
        log.reportInvalid(
          section.layout.frame(at: position.item), section: gap.section, item: position.item)
      }
      if position.item == last { return .done }
      position.item &+= last > first ? 1 : -1
    }
  }

  @inline(__always)
  private func spend(_ work: Int) -> Bool {
    workLeft &-= work
    if workLeft > 0 { return true }
    log.report(
      .limitExceeded,
      "Too many items in view are hidden or tiny for one layout to get through. Some have no cell.")
    return false
  }

  private func reportTooManyCells(at position: ItemPosition) -> Outcome {
    log.report(
      .limitExceeded, "More than \(Limits.liveCells) cells are in view. The rest are left empty.",
      section: position.section, item: position.itemIndex)
    return .stopped
  }
}
