import Cellwheel

/// Works out from two snapshots what the manual's anchoring rules hold still, and checks that.
struct PlaceOracle {
  private enum Memory {
    case nothing
    /// After a step that the oracle cannot follow, any item may be the remembered one.
    case unknown
    case item(Int, startBeforeResizing: Double?)
  }

  private var memory = Memory.nothing

  mutating func problems(
    keeping promise: Monkey.Promise, from before: Snapshot, to after: Snapshot, monkey: Monkey
  ) -> [String] {
    let step = Step(before: before, after: after, monkey: monkey)
    let remembered = memory
    memory = .unknown
    defer { if monkey.hasNested || before.isPaused || after.isPaused { memory = .unknown } }
    // A pinned section moves by itself. Scenario tests cover what holds beneath one.
    guard !before.hasBanner, !after.hasBanner else { return [] }
    switch promise {
    case .nothing: return []
    case .stillness:
      memory = remembered
      return step.moves(by: 0)
    case .step(let distance):
      if abs(distance) > 1, !step.isAtEdge(after) { memory = .nothing }
      return step.moves(by: distance)
    case .shows(let id):
      memory = .item(id, startBeforeResizing: nil)
      // An edit that interrupts a scroll finds the screen as the estimates had it.
      return monkey.hasNested && monkey.usesSource ? [] : step.shows(id)
    case .change(let change):
      let lost = before.selected.filter { after.positions[$0] != nil && $0 != change.replaced }
      guard after.selected == lost else { return ["The selection did not follow its items."] }
      guard !before.isPaused, !after.isPaused else { return [] }
      return check(change, in: step, remembered: remembered)
    }
  }

  private mutating func check(_ change: Monkey.Change, in step: Step, remembered: Memory)
    -> [String]
  {
    let (before, after, anchoring) = (step.before, step.after, step.monkey.engine.anchoring)
    if let kept = change.kept {
      // What a callback adds while history loads is a page, which holds an item lower down.
      let isPageAdded = step.monkey.hasNested && before.isLoadingStart
      return isPageAdded && after.visible.contains(kept) ? [] : step.holds(kept)
    }

    let survivors = before.visible.filter { after.positions[$0] != nil && $0 != change.replaced }
    let isOvershot = !before.range.contains(before.offset)
    if isOvershot, change.isResize { return [] }
    for edge in [Paginator.Edge.start, .end]
    where (edge == .start ? [.start] : [.end, .conversation]).contains(anchoring)
      && step.distance(of: before, from: edge) < step.pixel
    {
      if change.editsItems, before.unfinishedEdges.contains(edge), !survivors.isEmpty { continue }
      // A setting that was given the value it had leaves the last part of a pixel as it was.
      let isUnchanged = before.range == after.range && before.offset == after.offset
      let isThere = isUnchanged || step.distance(of: after, from: edge) < step.tolerance
      return isThere || step.monkey.hasNested ? [] : ["The \(edge) did not hold."]
    }

    var moved = Set(survivors.filter { $0 == change.moved })
    if let id = moved.first, let rank = survivors.firstIndex(of: id) {
      for (otherRank, other) in survivors.enumerated()
      where (otherRank < rank) != (after.positions[other]! < after.positions[id]!) {
        // The engine decides this before it measures, so only a clear case can be checked.
        guard !step.mayHaveMeasured, abs(step.gap(id, other) - after.viewport.length) > 1 else {
          return []
        }
        if step.gap(id, other) < after.viewport.length { moved.insert(other) }
      }
    }
    if 2 * moved.count > survivors.count { return step.keepsOffset() }
    let candidates = survivors.filter { !moved.contains($0) && before.anchorable.contains($0) }
    // A header stands in, or a section has folded.
    guard let first = candidates.first, after.emptySections.isSubset(of: before.emptySections)
    else {
      return []
    }

    if anchoring == .conversation, abs(before.insetArea.end - after.insetArea.end) > 1e-6 {
      return candidates.last { before.spans[$0]!.start < before.clearArea.end }.map(step.lifts)
        ?? []
    }
    if change.newCell == first { return hold(first, in: step, change) }
    if before.isLoadingStart {
      let middle = (before.clearArea.start + before.clearArea.end) / 2
      let low = candidates.first { before.spans[$0]!.start >= middle - 1e-6 } ?? candidates.last!
      // An item that comes from another section is an insertion in its new one.
      if change.moved != nil || (step.monkey.hasNested && change.editsItems) { return [] }
      if change.editsItems,
        after.positions.contains(where: {
          (before.positions[$0] == nil || $0 == change.replaced) && $1 < after.positions[low]!
        })
      {
        return step.holds(low)
      }
    }
    switch remembered {
    case .unknown:
      // A header may be remembered too, or a place from before a series of resizes.
      let isOpen = change.isResize || step.monkey.world.sections.contains { $0.header != nil }
      return isOpen || candidates.contains { step.holds($0).isEmpty } ? [] : ["Nothing held still."]
    case .item(let id, let start) where candidates.contains(id):
      let start = (change.isResize ? start : nil) ?? before.spans[id]!.start
      if start < after.viewport.end { return hold(id, at: start, in: step, change) }
    default: break
    }
    let shown = candidates.first { before.spans[$0]!.share(of: before.clearArea) >= 0.5 - 1e-6 }
    return hold(shown ?? first, in: step, change)
  }

  private mutating func hold(
    _ id: Int, at start: Double? = nil, in step: Step, _ change: Monkey.Change
  ) -> [String] {
    let start = start ?? step.before.spans[id]!.start
    // A setting that was given the value it had is no change, and is not remembered.
    let isCertain =
      !change.isResize || abs(step.before.viewport.end - step.after.viewport.end) > 1e-6
    memory = isCertain ? .item(id, startBeforeResizing: change.isResize ? start : nil) : .unknown
    return step.holds(id, at: start)
  }
}

/// The screens before and after one step, and what can be asked of them.
private struct Step {
  let before: Snapshot
  let after: Snapshot
  let monkey: Monkey

  var pixel: Double { 1 / monkey.engine.scale }

  /// A scroll view rounds the offset, and content added by a callback changes how frames round.
  var tolerance: Double {
    1e-6 + (monkey.scrollView == nil ? 0 : pixel) + (monkey.hasNested ? 4 * pixel : 0)
  }

  var mayHaveMeasured: Bool {
    monkey.world.sections.contains { $0.header != nil || $0.footer != nil || $0.layout > 1 }
  }

  func distance(of screen: Snapshot, from edge: Paginator.Edge) -> Double {
    edge == .start
      ? screen.offset - screen.range.lowerBound : screen.range.upperBound - screen.offset
  }

  func isAtEdge(_ screen: Snapshot) -> Bool {
    min(distance(of: screen, from: .start), distance(of: screen, from: .end)) < tolerance
  }

  func gap(_ id: Int, _ other: Int) -> Double {
    abs(after.spans[id]!.start - after.spans[other]!.start)
  }

  func moves(by distance: Double) -> [String] {
    // Any step ends an overshoot. One that is dragged past all content has nothing to hold.
    let mayClamp = distance != 0 || monkey.hasNested || !before.range.contains(before.offset)
    let isBlank = before.visible.allSatisfy {
      before.spans[$0]!.end <= distance || before.spans[$0]!.start >= before.viewport.end + distance
    }
    let isPastContent = isBlank && !before.range.contains(before.offset + distance)
    guard !before.isPaused, !(isAtEdge(after) && mayClamp), !(isPastContent && monkey.hasNested),
      let id = before.visible.first
    else { return [] }
    return jump(of: id, from: before.spans[id]!.start - distance, to: after.spans[id]!.start)
  }

  func keepsOffset() -> [String] {
    monkey.hasNested || isAtEdge(after) || abs(after.offset - before.offset) < tolerance
      ? [] : ["The offset did not stay through a new order."]
  }

  func holds(_ id: Int, at start: Double? = nil) -> [String] {
    guard !isAtEdge(after) else { return [] }
    let (start, now) = (start ?? before.spans[id]!.start, after.spans[id]!)
    let margin = min(start + now.length, after.viewport.end - start)
    if abs(margin) < 2 * tolerance, start != 0 { return [] }
    guard margin < 0 else { return jump(of: id, from: start, to: now.start) }
    // It would be out of view, so it goes to the start, below its section's pinned header.
    let section = after.positions[id]!.section
    let header = monkey.engine.headerFrame(inSection: section)
    let pinned =
      monkey.world.sections[section].header?.isPinned == true
      ? (monkey.engine.axis == .vertical ? header?.height : header?.width) ?? 0 : 0
    return abs(now.start - after.insetArea.start - pinned) < tolerance + pixel
      ? [] : ["The item at \(after.positions[id]!) did not stay in view."]
  }

  func lifts(_ id: Int) -> [String] {
    let lift = before.insetArea.end - after.insetArea.end
    return isAtEdge(after)
      ? [] : jump(of: id, from: before.spans[id]!.end - lift, to: after.spans[id]!.end)
  }

  func shows(_ id: Int) -> [String] {
    // An item cannot show without an area, or where its layout puts it outside the content.
    let (engine, position) = (monkey.engine, after.positions[id]!)
    let frame = engine.frame(at: position)!
    let content = rect(0, 0, engine.contentSize.width, engine.contentSize.height)
    let isCarousel = engine.carouselOffset(inSection: position.section) != nil
    let isExcused = after.isPaused || frame.isEmpty || !(isCarousel || frame.overlaps(content))
    return isExcused || after.visible.contains(id) ? [] : ["The target \(position) is not in view."]
  }

  private func jump(of id: Int, from expected: Double, to actual: Double) -> [String] {
    abs(actual - expected) < tolerance
      ? [] : ["The item at \(after.positions[id]!) jumped by \(actual - expected)."]
  }
}
