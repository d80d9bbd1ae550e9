/// A compositional section with estimated items. A measurement lays out its own group alone.
final class MeasuredGroups: PreparedLayout {
  private let pattern: GroupPattern
  private let leaves: [Slot]
  private let measuresWholeGroups: Bool
  private let estimate: GroupPattern.Lengths
  private var sizes: [LayoutSize]
  private var groups: PrefixSums
  /// Where the items of each group end, if they can overflow it.
  private var ends: ReachIndex?
  /// How far each measured group of a carousel goes along the engine's axis.
  private var depths: ReachIndex?
  /// The frames of the group that was placed last.
  private var frames: [LayoutRect] = []
  private var placedGroup: Int = -1

  init(_ pattern: GroupPattern, in context: LayoutContext) {
    var frames: [LayoutRect] = []
    self.pattern = pattern
    self.leaves = pattern.root.leaves
    self.measuresWholeGroups = pattern.scrollsAcross || pattern.root.hasItemsAbreast
    self.estimate = pattern.place(count: pattern.root.capacity, into: &frames)
    self.frames = frames
    self.groups = PrefixSums([], spacing: 0)
    let previous = (context.previous as? MeasuredGroups)?.sizes
    self.sizes = context.carryOver(
      filler: Slot.unmeasured, isHidden: Self.isHidden,
      previousValue: { previous?[$0] ?? Slot.unmeasured })

    let placed = (0..<pattern.batches.count).map(place)
    groups = PrefixSums(placed.map(\.length), spacing: pattern.spacing)
    if !pattern.lengthFollowsItems {
      ends = ReachIndex(ends: placed.indices.map { groups.start(of: $0) + placed[$0].reach })
    }
    if pattern.scrollsAcross {
      depths = ReachIndex(
        ends: placed.indices.map { isMeasured($0) ? placed[$0].depthReach : -.infinity })
    }
  }

  var traits: LayoutTraits { pattern.traits(isSelfSizing: true) }
  var carouselExtent: Double? { pattern.scrollsAcross ? groups.total : nil }

  /// A carousel of estimated height is as tall as the tallest group measured so far.
  var extent: Double {
    guard let deepest = depths?.furthest, groups.count > 0 else { return groups.total }
    return pattern.root.estimatesHeight && deepest > 0 ? deepest : estimate.depth
  }

  var overhang: Double {
    let furthest = depths.map { max($0.furthest, estimate.depthReach) } ?? ends?.furthest ?? 0
    return max(0, furthest - extent)
  }

  func frame(at index: Int) -> LayoutRect {
    let (group, slot) = index.quotientAndRemainder(dividingBy: leaves.count)
    if group != placedGroup { place(group) }
    return pattern.shifted(frames[slot], by: groups.start(of: group))
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    func collect(_ group: Int) {
      if group != placedGroup { place(group) }
      pattern.collect(
        group: group, frames: frames, start: groups.start(of: group), in: rect, into: found)
    }
    let (lower, upper) = pattern.bounds(of: rect)
    if let ends {
      return ends.forEach(below: groups.index(covering: upper) + 1, past: lower, collect)
    }
    groups.forEachRun(from: lower, to: upper) { run in
      // A run too long for a screen is passed on whole: its first measurements will shorten it.
      guard run.count <= 256 else { return found.insert(pattern.batches.items(in: run)) }
      for group in run { collect(group) }
    }
  }

  func itemsMeasured(with index: Int) -> Range<Int> {
    measuresWholeGroups ? pattern.batches.items(in: index / leaves.count) : index..<index + 1
  }

  func accept(_ size: LayoutSize, at index: Int) -> Int? {
    let leaf = leaves[index % leaves.count]
    let taken = LayoutSize(
      width: leaf.estimatesWidth ? size.width : Slot.unmeasured.width,
      height: leaf.estimatesHeight ? size.height : Slot.unmeasured.height)
    guard taken != sizes[index] else { return nil }
    setSize(taken, at: index)
    return index
  }

  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool {
    if Self.isHidden(sizes[index]) { setSize(Slot.unmeasured, at: index) }
    return true
  }

  private static func isHidden(_ size: LayoutSize) -> Bool { size.width == 0 || size.height == 0 }

  private func isMeasured(_ group: Int) -> Bool {
    pattern.batches.items(in: group).contains { sizes[$0] != Slot.unmeasured }
  }

  private func setSize(_ size: LayoutSize, at index: Int) {
    sizes[index] = size
    let group = index / leaves.count
    let placed = place(group)
    groups.setLength(placed.length, at: group)
    let end = groups.start(of: group) + placed.reach
    ends?.setEnd(end, at: group)
    depths?.setEnd(placed.depthReach, at: group)
  }

  @discardableResult
  private func place(_ group: Int) -> GroupPattern.Lengths {
    let items = pattern.batches.items(in: group)
    placedGroup = group
    return pattern.place(
      count: items.count, measured: { sizes[items.lowerBound + $0] }, into: &frames)
  }
}
