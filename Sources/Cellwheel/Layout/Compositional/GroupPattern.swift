/// The group of a compositional section, and the direction in which it repeats.
struct GroupPattern {
  let root: Slot
  let spacing: Double
  let scrollsAcross: Bool
  let batches: Batches

  init(root: Slot, spacing: Double, scrollsAcross: Bool, itemCount: Int) {
    self.root = root
    self.spacing = spacing
    self.scrollsAcross = scrollsAcross
    self.batches = Batches(itemCount: itemCount, size: root.capacity)
  }

  /// The lengths of one placed group.
  struct Lengths {
    /// The room that it takes in the direction of repeating.
    var length: Double
    /// How far its items go in that direction.
    var reach: Double
    /// The room that it takes along the engine's axis, and how far its items go that way.
    var depth: Double
    var depthReach: Double
  }

  /// Whether a group's length follows its items, so that none can overflow it.
  var lengthFollowsItems: Bool { scrollsAcross ? root.estimatesWidth : root.estimatesHeight }

  func traits(isSelfSizing: Bool) -> LayoutTraits {
    LayoutTraits(
      isSelfSizing: isSelfSizing, headersSpanFullWidth: false, emptySectionKeepsInsets: false,
      rounding: .originAndSize)
  }

  /// Replaces `frames` with those of a group of `count` items, relative to the group.
  func place(
    count: Int, measured: (Int) -> LayoutSize = { _ in Slot.unmeasured },
    into frames: RingBuffer<LayoutRect>
  ) -> Lengths {
    frames.removeAll()
    let footprint = root.place(at: .zero, count: count, measured: measured, into: frames)
    let size = scrollsAcross ? footprint.size.width : footprint.size.height
    let reach = scrollsAcross ? footprint.reach.width : footprint.reach.height
    return Lengths(
      length: min(size, reach), reach: reach, depth: footprint.size.height,
      depthReach: footprint.reach.height)
  }

  /// Moves a frame from its group's terms to the section's.
  func shifted(_ frame: LayoutRect, by start: Double) -> LayoutRect {
    scrollsAcross ? frame.offsetBy(x: start, y: 0) : frame.offsetBy(x: 0, y: start)
  }

  /// Returns a group as a line, unless the groups follow each other across the axis.
  func line(of group: Int, start: Double, length: Double) -> LayoutLine? {
    scrollsAcross ? nil : LayoutLine(items: batches.items(in: group), start: start, extent: length)
  }

  /// Returns the ends of `rect` in the direction of repeating.
  func bounds(of rect: LayoutRect) -> (lower: Double, upper: Double) {
    scrollsAcross ? (rect.x, rect.maxX) : (rect.y, rect.maxY)
  }

  /// Adds the items of a group that overlap `rect`.
  func collect(
    group: Int, frames: RingBuffer<LayoutRect>, start: Double, in rect: LayoutRect,
    into found: ItemCollector
  ) {
    let items = batches.items(in: group)
    for place in 0..<items.count where shifted(frames[place], by: start).overlaps(rect) {
      found.insert(items.lowerBound + place)
    }
  }
}
