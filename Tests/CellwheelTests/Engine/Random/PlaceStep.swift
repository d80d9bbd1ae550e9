import Cellwheel

/// The screens before and after one step, and what can be asked of them.
struct PlaceStep {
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
    // Any step ends an overshoot.
    let mayClamp = distance != 0 || monkey.hasNested || !before.range.contains(before.offset)
    guard !before.isPaused, !(isAtEdge(after) && mayClamp) else { return [] }
    for id in before.visible where before.bannerSpans[id] == nil {
      let jumps = jump(of: id, from: before.spans[id]!.start - distance, to: after.spans[id]!.start)
      // A step passes over an item that the focus has kept alive out of view, and holds the next.
      if jumps.isEmpty || !monkey.onceFocused.contains(id) { return jumps }
    }
    return []
  }

  func keepsOffset() -> [String] {
    monkey.hasNested || isAtEdge(after) || abs(after.offset - before.offset) < tolerance
      ? [] : ["The offset did not stay through a new order."]
  }

  func holds(_ id: Int, at start: Double? = nil) -> [String] {
    let (start, now) = (start ?? before.place(of: id).start, after.place(of: id))
    let margin = min(start + now.length, after.viewport.end - start)
    if abs(margin) < 2 * tolerance, start != 0 { return [] }
    guard margin < 0 else { return jump(of: id, from: start, to: now.start) }
    // It would be out of view, so it goes to the start, below its section's pinned header.
    let section = after.positions[id]!.section
    let header = monkey.engine.headerFrame(inSection: section)
    let pinned =
      monkey.world.sections[section].header?.isPinned == true
      ? (monkey.engine.axis == .vertical ? header?.height : header?.width) ?? 0 : 0
    let banners = after.bannerLengths.filter { $0.key < section }.values.reduce(0, +)
    return isHeld(
      now.start, at: after.insetArea.start + banners + pinned, within: tolerance + pixel)
      ? [] : ["The item at \(after.positions[id]!) did not stay in view."]
  }

  /// Whether a header or a footer is where it was on an earlier screen.
  func holdsSupplement(of screen: Snapshot) -> Bool {
    screen.supplements.contains { key, span in
      guard span.end > 0, span.start < screen.viewport.end, let now = after.supplements[key] else {
        return false
      }
      // One that would be out of view goes to the start.
      return isHeld(now.start, at: span.start, within: tolerance) || span.start + now.length <= 0
        || span.start >= after.viewport.end
    }
  }

  /// Whether a position is where it was, as after a reload, whichever item is there now.
  var holdsPosition: Bool {
    before.inPlace.contains { id in
      guard let other = after.positions.first(where: { $1 == before.positions[id] })?.key else {
        return false
      }
      return holds(other, at: before.place(of: id).start).isEmpty
    }
  }

  /// Returns whether something is where it should be, or as near as an edge of the content allows.
  private func isHeld(_ actual: Double, at expected: Double, within tolerance: Double) -> Bool {
    abs(actual - expected) < tolerance
      || distance(of: after, from: actual < expected ? .start : .end) < tolerance
  }

  func lifts(_ id: Int) -> [String] {
    let lift = before.insetArea.end - after.insetArea.end
    return jump(of: id, from: before.spans[id]!.end - lift, to: after.spans[id]!.end)
  }

  func shows(_ id: Int) -> [String] {
    // An item cannot show without a clear area, or where its layout puts it outside the content.
    let (engine, position) = (monkey.engine, after.positions[id]!)
    let frame = engine.frame(at: position)!
    let content = rect(0, 0, engine.contentSize.width, engine.contentSize.height)
    let isCarousel = engine.carouselOffset(inSection: position.section) != nil
    let hasNoRoom = after.isPaused || after.clearArea.length <= 0
    let isExcused = hasNoRoom || frame.isEmpty || !(isCarousel || frame.overlaps(content))
    return isExcused || after.visible.contains(id) ? [] : ["The target \(position) is not in view."]
  }

  private func jump(of id: Int, from expected: Double, to actual: Double) -> [String] {
    isHeld(actual, at: expected, within: tolerance)
      ? [] : ["The item at \(after.positions[id]!) jumped by \(actual - expected)."]
  }
}
