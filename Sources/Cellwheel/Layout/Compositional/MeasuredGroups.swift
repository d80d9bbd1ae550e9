/// A compositional section with estimated items. A measurement lays out its own group alone.
final class MeasuredGroups: PreparedLayout {
  private let pattern: GroupPattern
  private let leaves: [Slot]
  private let measuresWholeGroups: Bool
  private let estimate: GroupPattern.Lengths
  /// What has been measured of each item, or nil if no item estimates that length.
  private let widths: ItemExtents?
  private let heights: ItemExtents?
  private var groups: ItemExtents
  /// Where the items of each group end, if they can overflow it.
  private var ends: ReachIndex?
  /// How far each measured group of a carousel goes along the engine's axis.
  private var depths: ReachIndex?
  /// The frames of the group that was placed last.
  private let frames: RingBuffer<LayoutRect> = RingBuffer()
  private var placedGroup: Int = -1
  /// A group with new measurements. It is placed when it is next asked about, so that measuring
  /// all its items places it once.
  private var staleGroup: Int?

  /// - Complexity: O(measured items), or O(groups) if they overflow or scroll across.
  init(_ pattern: GroupPattern, in context: LayoutContext) {
    let (leaves, previous) = (pattern.root.leaves, context.previous as? MeasuredGroups)
    func extents(_ isEstimated: (Slot) -> Bool, _ old: ItemExtents?) -> ItemExtents? {
      leaves.contains(where: isEstimated)
        ? ItemExtents(estimate: 1, carrying: old, in: context) : nil
    }
    self.pattern = pattern
    self.leaves = leaves
    self.widths = extents(\.estimatesWidth, previous?.widths)
    self.heights = extents(\.estimatesHeight, previous?.heights)
    self.measuresWholeGroups =
      pattern.scrollsAcross
      ? heights != nil || pattern.root.hasItemsInLine(.vertical)
      : pattern.root.hasItemsInLine(.horizontal)
    self.estimate = pattern.place(count: pattern.root.capacity, into: frames)
    self.groups = ItemExtents(count: 0, estimate: 1, spacing: 0) { _ in }
    placeMeasuredGroups()
  }

  var traits: LayoutTraits { pattern.traits(isSelfSizing: true) }

  var carouselExtent: Double? {
    placeStaleGroup()
    return pattern.scrollsAcross ? groups.total : nil
  }

  /// A carousel of estimated height is as tall as the tallest group measured so far.
  var extent: Double {
    placeStaleGroup()
    guard let deepest = depths?.furthest, groups.count > 0 else { return groups.total }
    return pattern.root.estimatesHeight && deepest > 0 ? deepest : estimate.depth
  }

  var overhang: Double {
    placeStaleGroup()
    guard let furthest = depths.map({ max($0.furthest, estimate.depthReach) }) ?? ends?.furthest
    else { return 0 }
    return max(0, furthest - extent)
  }

  func frame(at index: Int) -> LayoutRect {
    placeStaleGroup()
    let (group, slot) = index.quotientAndRemainder(dividingBy: leaves.count)
    if group != placedGroup { place(group) }
    return pattern.shifted(frames[slot], by: groups.start(of: group))
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    func collect(_ group: Int) { self.collect(group, in: rect, into: found) }
    placeStaleGroup()
    let (lower, upper) = pattern.bounds(of: rect)
    guard ends == nil else {
      return ends?.forEach(below: groups.index(covering: upper) + 1, past: lower, collect) ?? ()
    }
    withBorrowed(groups) {
      $0.forEachRun(from: lower, to: upper) { run in
        // Placing a small group, or one between the two ends, costs more than its hidden items do.
        guard leaves.count > 4 else { return found.insert(pattern.batches.items(in: run)) }
        collect(run.lowerBound)
        if run.count > 2 { found.insert(pattern.batches.items(in: run.dropFirst().dropLast())) }
        if run.count > 1 { collect(run.upperBound - 1) }
      }
    }
  }

  func line(containing index: Int) -> LayoutLine? {
    placeStaleGroup()
    let group = index / leaves.count
    return pattern.line(of: group, start: groups.start(of: group), length: groups[group])
  }

  func itemsMeasured(with index: Int) -> Range<Int> {
    measuresWholeGroups ? pattern.batches.items(in: index / leaves.count) : index..<index + 1
  }

  func accept(_ size: LayoutSize, at index: Int) -> Int? {
    let slot = index % leaves.count
    let width = leaves[slot].estimatesWidth ? widths?.setMeasurement(size.width, at: index) : nil
    let height =
      leaves[slot].estimatesHeight ? heights?.setMeasurement(size.height, at: index) : nil
    guard width != nil || height != nil else { return nil }
    markStale(index / leaves.count)
    return groups.isUntouched(at: index / leaves.count) ? 0 : index
  }

  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool {
    guard widths?[index] == 0 || heights?[index] == 0 else { return true }
    widths?.invalidate(at: index)
    heights?.invalidate(at: index)
    markStale(index / leaves.count)
    return true
  }

  private func collect(_ group: Int, in rect: LayoutRect, into found: ItemCollector) {
    if group != placedGroup { place(group) }
    let start = withBorrowed(groups) { $0.start(of: group) }
    pattern.collect(group: group, frames: frames, start: start, in: rect, into: found)
  }

  private func placeMeasuredGroups() {
    let count = pattern.batches.count
    var measured: [Int] = []
    for extents in [widths, heights] {
      if let extents { pattern.batches.forEachMeasured(in: extents) { measured.append($0) } }
    }
    if widths != nil, heights != nil { measured = Set(measured).sorted() }
    // The last group may be partly filled, and so shorter than the estimate.
    let known = count > 0 && measured.last != count - 1 ? measured + [count - 1] : measured
    let placed = known.map(place)
    groups = ItemExtents(count: count, estimate: estimate.length, spacing: pattern.spacing) { add in
      for (group, lengths) in zip(known, placed) { add(group, lengths.length) }
    }
    if !pattern.lengthFollowsItems {
      ends = ReachIndex(ends: (0..<count).map { groups.start(of: $0) + estimate.reach })
    }
    if pattern.scrollsAcross { depths = ReachIndex(ends: repeatElement(-.infinity, count: count)) }
    for (rank, group) in known.enumerated() {
      setReach(placed[rank], of: group, isMeasured: rank < measured.count)
    }
  }

  private func markStale(_ group: Int) {
    if staleGroup != group { placeStaleGroup() }
    staleGroup = group
  }

  private func placeStaleGroup() {
    guard let group = staleGroup.take() else { return }
    let placed = place(group)
    groups.setMeasurement(placed.length, at: group)
    setReach(placed, of: group, isMeasured: true)
  }

  private func setReach(_ placed: GroupPattern.Lengths, of group: Int, isMeasured: Bool) {
    if ends != nil, case let end = groups.start(of: group) + placed.reach {
      ends?.setEnd(end, at: group)
    }
    if isMeasured { depths?.setEnd(placed.depthReach, at: group) }
  }

  @discardableResult
  private func place(_ group: Int) -> GroupPattern.Lengths {
    let items = pattern.batches.items(in: group)
    placedGroup = group
    return pattern.place(
      count: items.count,
      measured: {
        LayoutSize(
          width: widths?.measurement(at: items.lowerBound + $0) ?? Slot.unmeasured.width,
          height: heights?.measurement(at: items.lowerBound + $0) ?? Slot.unmeasured.height)
      }, into: frames)
  }
}

extension Batches {
  /// Calls `body`, in order, with each batch in which an item has a measurement.
  fileprivate func forEachMeasured(in extents: ItemExtents, _ body: (Int) -> Void) {
    var last = -1
    extents.forEachMeasurement(in: 0..<itemCount) { index, _ in
      if exchange(&last, with: index / size) != index / size { body(last) }
    }
  }
}
