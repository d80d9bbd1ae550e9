/// The lines in view of a flowing section, packed again with one item out and one gap in.
final class RepackedLines {
  /// The frames, in the new order. The gap has no item.
  private let frames: RingBuffer<(item: Int?, frame: LayoutRect)> = RingBuffer()
  private let found: ItemCollector = ItemCollector()
  /// Where the section's items end now, if the lines reach that far.
  private(set) var end: Double?

  init() {
    frames.reserveCapacity(64)
  }

  /// - Parameters:
  ///   - inserted: Where the gap is, counted after the removal.
  ///   - size: The size of the gap.
  ///   - area: The stretch of the layout that is in view.
  func pack(
    _ section: PreparedSection, removing removed: Int?, inserting inserted: Int?, size: LayoutSize,
    in area: Interval
  ) {
    frames.removeAll()
    end = nil
    guard let rules = section.repacking, removed != nil || inserted != nil, section.itemCount > 0
    else { return }
    found.reset(itemCount: section.itemCount)
    section.layout.collectItems(
      in: LayoutRect(x: 0, y: area.start, width: section.room, height: area.length), into: found)
    guard !found.runs.isEmpty else { return }
    let shown = found.runs[0].lowerBound..<found.runs[found.runs.count - 1].upperBound
    // The line before the first change may take the item that follows it.
    let changed = min(removed ?? .max, inserted ?? .max) - 1
    guard
      let line = section.line(containing: min(max(changed, shown.lowerBound), shown.upperBound - 1))
    else { return }

    let gap = inserted.map { $0 >= removed ?? .max ? $0 + 1 : $0 }
    for item in (line.items.lowerBound..<shown.upperBound).prefix(Limits.liveCells) {
      if item == gap {
        frames.append((nil, LayoutRect(x: 0, y: 0, width: size.width, height: size.height)))
      }
      if item != removed { frames.append((item, section.layout.frame(at: item))) }
    }
    if gap == shown.upperBound {
      frames.append((nil, LayoutRect(x: 0, y: 0, width: size.width, height: size.height)))
    }
    let bottom = arrange(
      from: line.start, room: section.room, rules: rules,
      isLast: shown.upperBound == section.itemCount)
    if shown.upperBound == section.itemCount { end = bottom }
  }

  /// Returns the new frame of an item, if it is among these lines.
  func frame(of item: Int) -> LayoutRect? {
    guard let first = (0..<min(2, frames.count)).lazy.compactMap({ self.frames[$0].item }).first
    else { return nil }
    let near = (item - first - 1..<item - first + 2).clamped(to: 0..<frames.count)
    return near.first { frames[$0].item == item }.map { frames[$0].frame }
  }

  /// Breaks the frames into lines, and returns where the last ends.
  private func arrange(from top: Double, room: Double, rules: PackingRules, isLast: Bool) -> Double
  {
    var (first, y) = (0, top)
    while first < frames.count {
      var (next, used, height) = (first, -rules.leastGap, 0.0)
      while next < frames.count, case let frame = frames[next].frame,
        next == first || used + rules.leastGap + frame.width <= room + .tolerance
      {
        (next, used, height) = (
          next + 1, used + rules.leastGap + frame.width, max(height, frame.height)
        )
      }
      var (x, gap) = rules.alignment.arrange(
        count: next - first, spare: room - used, leastGap: rules.leastGap,
        isLast: isLast && next == frames.count)
      for index in first..<next {
        (frames[index].frame.x, frames[index].frame.y) = (
          x, y + (height - frames[index].frame.height) / 2
        )
        x += frames[index].frame.width + gap
      }
      (first, y) = (next, y + height + rules.lineSpacing)
    }
    return max(top, y - rules.lineSpacing)
  }
}
