/// A compositional section whose groups are all alike. It needs no memory for each item.
final class EqualGroups: PreparedLayout {
  let extent: Double
  let carouselExtent: Double?
  let overhang: Double
  private let pattern: GroupPattern
  private let frames: RingBuffer<LayoutRect> = RingBuffer()
  private let groups: EqualSpans
  /// How far items reach past the end of their group.
  private let overflow: Double

  init(_ pattern: GroupPattern) {
    let count = pattern.batches.count
    let last = pattern.place(
      count: count > 0 ? pattern.batches.items(in: count - 1).count : 1, into: frames)
    let full = pattern.place(count: pattern.root.capacity, into: frames)
    let first = count > 1 ? full : last
    self.pattern = pattern
    self.groups = EqualSpans(count: count, length: full.length, spacing: pattern.spacing)
    self.overflow = full.reach - full.length

    let total = count > 0 ? groups.start(of: count - 1) + last.length : 0
    self.carouselExtent = pattern.scrollsAcross ? total : nil
    self.extent = pattern.scrollsAcross && count > 0 ? first.depth : total
    self.overhang = pattern.scrollsAcross ? max(0, first.depthReach - first.depth) : overflow
  }

  var traits: LayoutTraits { pattern.traits(isSelfSizing: false) }

  func frame(at index: Int) -> LayoutRect {
    let (group, place) = index.quotientAndRemainder(dividingBy: frames.count)
    return pattern.shifted(frames[place], by: groups.start(of: group))
  }

  func line(containing index: Int) -> LayoutLine? {
    let group = index / frames.count
    return pattern.line(of: group, start: groups.start(of: group), length: groups.length)
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    let (lower, upper) = pattern.bounds(of: rect)
    let nearby = groups.indices(from: lower - overflow, to: upper)
    // Too many groups for any screen are passed on whole, and the engine reports them.
    guard nearby.count <= Limits.liveCells / frames.count else {
      return found.insert(pattern.batches.items(in: nearby))
    }
    for group in nearby {
      pattern.collect(
        group: group, frames: frames, start: groups.start(of: group), in: rect, into: found)
    }
  }
}
