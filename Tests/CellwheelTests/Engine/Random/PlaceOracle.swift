import Cellwheel

/// Works out from two snapshots what the manual's anchoring rules hold still, and checks that.
struct PlaceOracle {
  /// What became of the changes that left an item of the screen in place.
  struct Tally: CustomStringConvertible {
    /// Compared with the one thing that must hold, or with the few of which one must.
    var exact = 0
    var loose = 0
    var excuses: [String: Int] = [:]

    var share: Double {
      Double(exact + loose) / Double(exact + loose + excuses.values.reduce(0, +))
    }

    var description: String {
      "Changes compared: \(exact) exactly and \(loose) loosely, or \(Int(100 * share))%. Excused: "
        + excuses.sorted { $0.value > $1.value }.map { "\($1) (\($0))" }.joined(separator: ", ")
    }
  }

  private enum Verdict {
    case exact([String])
    case loose(holds: Bool)
    case excused(String)
  }

  private enum Memory {
    case nothing
    /// After a step that the oracle cannot follow, any item may be the remembered one.
    case unknown
    case item(Int, startBeforeResizing: Double?)
  }

  private var memory = Memory.nothing
  /// The screens from which a series of resizes may have begun. It is nil if one was never seen.
  private var beforeResizing: [Snapshot]? = []

  mutating func problems(
    keeping promise: Monkey.Promise, from before: Snapshot, to after: Snapshot, monkey: Monkey,
    tally: inout Tally
  ) -> [String] {
    let step = PlaceStep(before: before, after: after, monkey: monkey)
    let (remembered, series) = (memory, beforeResizing)
    (memory, beforeResizing) = (.unknown, nil)
    defer {
      if monkey.hasNested || before.isPaused || after.isPaused {
        (memory, beforeResizing) = (.unknown, nil)
      }
    }
    let verdict: Verdict
    switch promise {
    case .nothing: return []
    case .excused(let reason): verdict = .excused(reason)
    case .stillness:
      (memory, beforeResizing) = (remembered, series)
      return step.moves(by: 0)
    case .step(let distance):
      beforeResizing = series
      if abs(distance) > 1, !step.isAtEdge(after) { (memory, beforeResizing) = (.nothing, []) }
      return step.moves(by: distance)
    case .shows(let id):
      (memory, beforeResizing) = (.item(id, startBeforeResizing: nil), [])
      // An edit that interrupts a scroll finds the screen as the estimates had it.
      return monkey.hasNested && monkey.usesSource ? [] : step.shows(id)
    case .change(let change):
      let lost = before.selected.filter { after.positions[$0] != nil && $0 != change.replaced }
      guard after.selected == lost || change.isAmbiguous else {
        return ["The selection did not follow its items."]
      }
      beforeResizing = change.isResize || !change.editsItems ? series.map { $0 + [before] } : []
      guard !before.isPaused, !after.isPaused else { return [] }
      verdict = check(change, in: step, remembered: remembered, series: series)
    }

    let counts = !after.isPaused && before.inPlace.contains { after.positions[$0] != nil }
    switch verdict {
    case .exact(let problems):
      if counts { tally.exact += 1 }
      return problems
    case .loose(let holds):
      if counts { tally.loose += 1 }
      return holds || !counts ? [] : ["Nothing held still."]
    case .excused(let reason):
      if counts { tally.excuses[reason, default: 0] += 1 }
      return []
    }
  }

  private mutating func check(
    _ change: Monkey.Change, in step: PlaceStep, remembered: Memory, series: [Snapshot]?
  ) -> Verdict {
    let (before, after, anchoring) = (step.before, step.after, step.monkey.engine.anchoring)
    if let kept = change.kept {
      let isPageAdded = step.monkey.hasNested && before.isLoadingStart
      if isPageAdded { return .excused("a callback has added a page") }
      if step.monkey.hasNested, after.bannerSpans.count > before.bannerSpans.count {
        return .excused("a callback may have pinned a section over the anchor")
      }
      return before.bannerSpans[kept] == nil
        ? .exact(step.holds(kept)) : .excused("a pinned section is the anchor")
    }

    let survivors = before.inPlace.filter { after.positions[$0] != nil && $0 != change.replaced }
    if !before.range.contains(before.offset), change.isResize {
      return .excused("a resize past an edge")
    }
    let mayBeReloaded = change.isAmbiguous && step.monkey.usesSource
    for edge in [Paginator.Edge.start, .end]
    where (edge == .start ? [.start] : [.end, .conversation]).contains(anchoring)
      && step.distance(of: before, from: edge) < step.pixel
    {
      // A setting that was given the value it had leaves the last part of a pixel as it was.
      let isUnchanged = before.range == after.range && before.offset == after.offset
      let isThere = isUnchanged || step.distance(of: after, from: edge) < step.tolerance
      if change.editsItems, before.unfinishedEdges.contains(edge), !survivors.isEmpty {
        if change.isAmbiguous, isThere { return .loose(holds: true) }
        continue
      }
      if step.monkey.hasNested, !isThere { return .excused("a callback has added a page") }
      return .exact(isThere ? [] : ["The \(edge) did not hold."])
    }

    /// Whatever the engine may have picked, it is one of these.
    func anythingHolds(mayKeepOffset: Bool) -> Verdict {
      let starts = change.isResize ? series ?? [] : []
      return .loose(
        holds: survivors.contains { id in
          step.holds(id).isEmpty
            || starts.contains {
              $0.spans[id] != nil && step.holds(id, at: $0.place(of: id).start).isEmpty
            }
        } || ([before] + starts).contains(where: step.holdsSupplement)
          || (mayKeepOffset && step.keepsOffset().isEmpty) || (mayBeReloaded && step.holdsPosition))
    }
    if change.isAmbiguous { return anythingHolds(mayKeepOffset: true) }

    var moved = Set(survivors.filter { $0 == change.moved })
    if let id = moved.first, let rank = survivors.firstIndex(of: id) {
      for (otherRank, other) in survivors.enumerated()
      where (otherRank < rank) != (after.positions[other]! < after.positions[id]!) {
        // The engine decides this before it measures, so only a clear case can be checked exactly.
        guard !step.mayHaveMeasured, abs(step.gap(id, other) - after.viewport.length) > 1 else {
          return anythingHolds(mayKeepOffset: true)
        }
        if step.gap(id, other) < after.viewport.length { moved.insert(other) }
      }
    }
    if 2 * moved.count > survivors.count { return .exact(step.keepsOffset()) }
    let candidates = survivors.filter { !moved.contains($0) && before.anchorable.contains($0) }
    if candidates.contains(where: { before.bannerSpans[$0] != nil || after.bannerSpans[$0] != nil })
    {
      return .excused("a pinned section may be the anchor")
    }
    let isLifted =
      anchoring == .conversation && abs(before.insetArea.end - after.insetArea.end) > 1e-6
    if isLifted {
      return candidates.last { before.spans[$0]!.start < before.clearArea.end }
        .map { .exact(step.lifts($0)) } ?? .excused("a conversation without a candidate")
    }
    // A header stands in, or a section has folded.
    guard let first = candidates.first, after.emptySections.isSubset(of: before.emptySections)
    else { return anythingHolds(mayKeepOffset: true) }

    if change.newCell == first { return hold(first, in: step, change) }
    if before.isLoadingStart {
      let middle = (before.clearArea.start + before.clearArea.end) / 2
      let low = candidates.first { before.spans[$0]!.start >= middle - 1e-6 } ?? candidates.last!
      // An item that comes from another section is an insertion in its new one.
      if change.moved != nil || (step.monkey.hasNested && change.editsItems) {
        return anythingHolds(mayKeepOffset: false)
      }
      if change.editsItems,
        after.positions.contains(where: {
          (before.positions[$0] == nil || $0 == change.replaced) && $1 < after.positions[low]!
        })
      {
        return .exact(step.holds(low))
      }
    }
    switch remembered {
    case .unknown:
      return change.isResize && series == nil
        ? .excused("a series of resizes whose start was not seen")
        : anythingHolds(mayKeepOffset: false)
    case .item(let id, let start) where candidates.contains(id):
      let start = (change.isResize ? start : nil) ?? before.spans[id]!.start
      if start < after.viewport.end { return hold(id, at: start, in: step, change) }
    default: break
    }
    let shown = candidates.first { before.spans[$0]!.share(of: before.clearArea) >= 0.5 - 1e-6 }
    return hold(shown ?? first, in: step, change)
  }

  private mutating func hold(
    _ id: Int, at start: Double? = nil, in step: PlaceStep, _ change: Monkey.Change
  ) -> Verdict {
    let start = start ?? step.before.spans[id]!.start
    // A setting that was given the value it had is no change, and is not remembered.
    let isCertain =
      !change.isResize || abs(step.before.viewport.end - step.after.viewport.end) > 1e-6
    memory = isCertain ? .item(id, startBeforeResizing: change.isResize ? start : nil) : .unknown
    return .exact(step.holds(id, at: start))
  }
}
