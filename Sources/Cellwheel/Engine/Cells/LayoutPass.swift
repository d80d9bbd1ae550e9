/// Brings the cells in line with the viewport: recycle, bind, measure, correct the offset, repeat.
final class LayoutPass {
  let measurer: Measurer
  private let space: ScrollSpace
  private let stage: Stage
  private let filler: Filler
  /// Whether the last pass gave a cell to everything in view.
  private var isComplete: Bool = false
  /// The offset, before clamping, that keeps the anchor in place.
  private var wanted: Double = 0

  init(space: ScrollSpace, stage: Stage, log: DiagnosticLog) {
    self.space = space
    self.stage = stage
    self.measurer = Measurer(space: space, stage: stage, log: log)
    self.filler = Filler(space: space, stage: stage, measurer: measurer, log: log)
  }

  /// Lays out after the offset has moved by `distance`. Nothing else has changed, so only the strip
  /// that came into view can lack cells.
  @inline(__always)
  func run(afterScrollingBy distance: Double, wanted: Double, holding anchor: Anchor) {
    self.wanted = wanted
    var exposed = space.liveRect
    if isComplete, abs(distance) < exposed.height {
      if distance > 0 { exposed.y = exposed.maxY - distance }
      exposed.height = abs(distance)
    }
    settle(holding: anchor, exposed: exposed, sweepsLate: false)
  }

  /// Lays out after anything but a plain scroll.
  func run(holding anchor: Anchor) {
    follow(anchor)
    var sweepsLate = false
    if case .target(let target) = anchor {
      // A target's estimate may lie out of view although its real size does not.
      if !stage.isOutdated, !space.viewport.isEmpty {
        stage.sweep(outside: space.liveRect)
        if measurer.measureIfAbsent(target.position) { follow(anchor) }
      }
    } else {
      // An estimate may push a cell out that a measurement brings back. It must keep its view.
      space.stack.forEachSection(in: space.liveRect) { _, section, _ in
        sweepsLate = sweepsLate || section.traits.isSelfSizing
      }
    }
    settle(holding: anchor, exposed: space.liveRect, sweepsLate: sweepsLate)
  }

  @inline(__always)
  private func settle(holding anchor: Anchor, exposed: LayoutRect, sweepsLate: Bool) {
    filler.renewAllowance()
    var outcome = step(holding: anchor, exposed: exposed, sweepsLate: sweepsLate)
    while outcome == .moved {
      follow(anchor, movedFrom: measurer.takeFirstMoved())
      outcome =
        filler.spend(stage.items.count + 20)
        ? step(holding: anchor, exposed: space.liveRect, sweepsLate: sweepsLate)
        : .stopped
    }
    isComplete = outcome == .done
    if sweepsLate || measurer.hasBoundUnseenCells || !isComplete { sweepAgain() }
  }

  /// Goes as far as the first measurement that moves anything.
  @inline(never)
  private func step(
    holding anchor: Anchor, exposed: LayoutRect, sweepsLate: Bool
  ) -> Filler.Outcome {
    guard !stage.isOutdated else { return .stopped }
    let rect = space.liveRect
    // Recycle first, so that entering items find the cells that just left.
    stage.sweep(outside: sweepsLate ? rect.endless : rect)
    if stage.hasChores, case let outcome = doChores(in: rect, anchor: anchor), outcome != .done {
      return outcome
    }
    guard !rect.isEmpty else { return .done }
    return filler.fill(
      rect, exposed: exposed, from: wanted > space.offset ? .footer(.max) : anchor.pivot)
  }

  @inline(never)
  private func sweepAgain() {
    measurer.hasBoundUnseenCells = false
    if stage.isOutdated {
      stage.refreshSupplementFrames()
    } else {
      stage.sweep(outside: space.liveRect)
    }
  }

  /// Sets the offset that keeps the anchor in place.
  @inline(never)
  private func follow(_ anchor: Anchor, movedFrom first: ItemPosition = .header(0)) {
    if case .target(let target) = anchor, space.alignCarousel(to: target) {
      let section = target.position.section
      stage.refreshFrames(from: .header(section), throughSection: section)
    }
    if !anchor.isUnaffected(byChangesFrom: first) { wanted = space.wantedOffset(for: anchor) }
    space.offset = space.clamped(wanted)
  }

  /// Binds and measures the cells that stay in view and whose item or room has changed.
  @inline(never)
  private func doChores(in rect: LayoutRect, anchor: Anchor) -> Filler.Outcome {
    stage.refreshSupplementFrames()
    var isAnyLeft = false
    for side in 0..<2 {
      let window = side == 0 ? stage.supplements : stage.items
      for index in 0..<window.count where window.cells[index].chore != .none {
        let position = window.cells[index].position
        guard
          window.cells[index].frame.overlaps(rect) || position == anchor.position
            || position == window.kept
        else {
          isAnyLeft = true
          continue
        }
        if stage.isOutdated { return .stopped }
        if measurer.doChore(at: index, in: window) { return .moved }
      }
    }
    stage.hasChores = isAnyLeft
    return .done
  }
}

extension LayoutRect {
  /// The same band across the axis, without ends along it.
  fileprivate var endless: LayoutRect {
    LayoutRect(x: x, y: -4 * Limits.length, width: width, height: 8 * Limits.length)
  }
}

extension Anchor {
  fileprivate func isUnaffected(byChangesFrom first: ItemPosition) -> Bool {
    if case .item(let position, _, _, _) = self { position < first } else { false }
  }

  /// The position from which cells come on: forwards from it first, then backwards.
  fileprivate var pivot: ItemPosition {
    if case .end = self { .footer(.max) } else { position ?? .header(0) }
  }
}
