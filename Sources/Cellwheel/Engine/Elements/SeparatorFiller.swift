/// Gives cells to the separators in view. They change no frame, so they come after all measuring.
final class SeparatorFiller {
  /// How many lines without length are stepped over in search of the next separator.
  private static let hiddenLines: Int = 1_000

  private let space: ScrollSpace
  private let live: LiveCells
  private let queued: QueuedUpdates
  private let found: ItemCollector = ItemCollector()

  init(live: LiveCells, queued: QueuedUpdates) {
    self.space = live.space
    self.live = live
    self.queued = queued
  }

  /// Fills `area`, which is the live area or a strip at one end of it.
  ///
  /// - Complexity: O(lines in `area`).
  @inline(never)
  func fill(_ area: Interval) {
    space.forEachSection(in: area) { index, section, origin in
      guard let thickness = section.separators?.extent,
        let first = line(near: area, of: section, at: index, origin: origin)
      else { return }
      let local = area.shifted(by: -(origin + section.bodyStart))
      let margin = thickness + section.overhang
      walk(from: first, of: section, at: index, step: -1) { $0.start + margin > local.start }
      walk(from: first, of: section, at: index, step: 1) { $0.end - margin < local.end }
    }
  }

  /// Returns a line from which to start: that of the nearest live item, if the section has one.
  private func line(near area: Interval, of section: PreparedSection, at index: Int, origin: Double)
    -> LayoutLine?
  {
    let first = live.items.lowerBound(of: .start(of: index))
    let end = live.items.lowerBound(of: .start(of: index + 1))
    guard first == end else {
      let nearest = area.start > space.liveRect.y ? end - 1 : first
      return section.line(containing: live.items.cells[nearest].id.index)
    }
    let rect = space.liveRect
    section.collectItems(in: rect.grown(by: rect.height), origin: origin, into: found)
    return found.runs.isEmpty ? nil : section.line(containing: found.runs[0].lowerBound)
  }

  /// Fills the separator before each line, going on for as long as the next could be in the area.
  @inline(__always)
  private func walk(
    from first: LayoutLine, of section: PreparedSection, at index: Int, step: Int,
    while goesOn: (LayoutLine) -> Bool
  ) {
    var (line, hidden) = (first, 0)
    while hidden < Self.hiddenLines, !queued.isSourceAhead, live.count < Limits.liveCells {
      let id = ElementID(section: index, role: .separator, index: line.items.lowerBound)
      if live.floating.index(of: id) == nil, let frame = space.table.frame(of: id),
        frame.shows(in: space.liveRect)
      {
        _ = live.enter(id, frame: frame, of: section)
      }
      guard goesOn(line),
        let next = section.line(containing: step > 0 ? line.items.upperBound : id.index - 1)
      else { return }
      (line, hidden) = (next, next.extent > 1e-3 ? 0 : hidden + 1)
    }
  }
}
