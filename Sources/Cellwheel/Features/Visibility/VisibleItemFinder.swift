/// Works out which items are in each condition that the app can hear of.
///
/// In a list or a grid it looks only at the items on the edges, however many lie between.
final class VisibleItemFinder {
  private(set) var impressionThreshold: Double = 0.5
  private(set) var prefetchDistance: Double?

  // As of the last `find(for:)`.
  let visible: PositionSet = PositionSet()
  let impressed: PositionSet = PositionSet()
  let upcoming: PositionSet = PositionSet()
  private let found: ItemCollector = ItemCollector()
  private let space: ScrollSpace
  private let live: LiveCells

  init(live: LiveCells) {
    self.space = live.space
    self.live = live
  }

  func setImpressionThreshold(_ threshold: Double) {
    impressionThreshold = threshold
  }

  func setPrefetchDistance(_ distance: Double?) {
    prefetchDistance = distance
  }

  func find(for events: ItemEvents) {
    let view = space.visibleRect
    if events.contains(ItemEvents(.appear)) {
      findLive(in: view.along, into: visible) { $0.shows(in: view) }
    }
    if events.contains(ItemEvents(.beginImpression)) {
      let (clear, least) = (
        view.isEmpty ? .zero : space.clearRect, impressionThreshold - .tolerance
      )
      findLive(in: clear.along, into: impressed) { frame in
        frame.shows(in: clear)
          && frame.along.share(of: clear.along) * frame.across.share(of: clear.across) >= least
      }
    }
    if events.contains(ItemEvents(.prefetch)) { findUpcoming() }
  }

  // MARK: Items with cells

  /// Finds the live items that match. Any that lies wholly in `area` and in the breadth must match.
  @inline(__always)
  private func findLive(
    in area: Interval, into result: PositionSet, where matches: (LayoutRect) -> Bool
  ) {
    result.removeAll()
    withBorrowed(live.items.cells) { findItems(among: $0, in: area, into: result, where: matches) }
    for index in 0..<live.floating.count where live.floating.cells[index].id.isItem {
      let (id, frame) = (live.floating.cells[index].id, live.floating.cells[index].frame)
      // A banner is what the clear area is clear of.
      if matches(frame)
        || space.section(at: id.section).isBanner && frame.shows(in: space.visibleRect)
      {
        result.insert(id.position)
      }
    }
  }

  @inline(__always)
  private func findItems(
    among cells: RingBuffer<LiveCell>, in area: Interval, into result: PositionSet,
    where matches: (LayoutRect) -> Bool
  ) {
    var (first, end) = (0, cells.count)
    if live.items.isOrdered {
      // Those on the edges that match join the run of those between them.
      while first < end, cells[first].frame.y < area.start, !matches(cells[first].frame) {
        first &+= 1
      }
      while first < end, cells[end &- 1].frame.maxY > area.end, !matches(cells[end &- 1].frame) {
        end &-= 1
      }
    }
    if first < end, live.items.isOrdered, cells[first].isSequential, cells[end &- 1].isSequential {
      insertEntries(first..<end, of: cells, into: result)
    } else {
      for index in first..<end where matches(cells[index].frame) {
        result.insert(cells[index].id.position)
      }
    }
  }

  /// - Complexity: O(log *n*) for each run of neighbours.
  @inline(__always)
  private func insertEntries(
    _ range: Range<Int>, of cells: RingBuffer<LiveCell>, into result: PositionSet
  ) {
    let (first, last) = (cells[range.lowerBound].id, cells[range.upperBound &- 1].id)
    if first.section == last.section, last.index - first.index == range.count - 1 {
      return result.insert(first.index..<last.index + 1, in: first.section)
    }
    insertHalves(of: range, into: result)
  }

  @inline(never)
  private func insertHalves(of range: Range<Int>, into result: PositionSet) {
    let middle = range.lowerBound + range.count / 2
    insertEntries(range.lowerBound..<middle, of: live.items.cells, into: result)
    insertEntries(middle..<range.upperBound, of: live.items.cells, into: result)
  }

  // MARK: Items ahead

  /// Finds the items without a cell that lie ahead of the viewport, or ahead in a carousel in view.
  private func findUpcoming() {
    upcoming.removeAll()
    let rect = space.liveRect
    guard !rect.isEmpty else { return }
    var allowance = Limits.liveCells
    var ahead = rect
    ahead.height = prefetchDistance ?? rect.height
    ahead.y = space.position.movesForward ? rect.maxY : rect.y - ahead.height
    space.forEachSection(in: ahead.along) { index, section, origin in
      addUpcoming(in: ahead, of: section, at: index, origin: origin, allowance: &allowance)
    }
    if !space.stack.carousels.isEmpty {
      space.forEachSection(in: rect.along) { index, section, origin in
        guard let carousel = section.carousel else { return }
        var ahead = rect
        ahead.width = prefetchDistance ?? rect.width
        ahead.x = carousel.movesForward ? rect.maxX : rect.x - ahead.width
        addUpcoming(in: ahead, of: section, at: index, origin: origin, allowance: &allowance)
      }
    }
    guard !live.items.isOrdered else { return }
    for index in 0..<live.items.count { upcoming.remove(live.items.cells[index].id.position) }
  }

  /// Leaves out the first or last live item, which is the extra one that layouts mostly name.
  @inline(__always)
  private func withoutLiveEnds(_ items: Range<Int>, in section: Int) -> Range<Int> {
    guard live.items.count > 0, !items.isEmpty else { return items }
    if live.items.cells[live.items.count &- 1].id == .item(items.lowerBound, in: section) {
      return items.dropFirst()
    }
    return live.items.cells[0].id == .item(items.upperBound &- 1, in: section)
      ? items.dropLast() : items
  }

  /// A layout may name extra items, so each run is cut back to those that are really ahead.
  @inline(__always)
  private func addUpcoming(
    in area: LayoutRect, of section: PreparedSection, at index: Int, origin: Double,
    allowance: inout Int
  ) {
    guard !section.isBanner else { return }
    let rect = space.liveRect
    func isAhead(_ item: Int) -> Bool {
      guard let frame = section.itemFrame(item, origin: origin) else { return false }
      return !frame.shows(in: rect) && frame.shows(in: area)
    }
    section.collectItems(in: area, origin: origin, into: found)
    for run in 0..<found.runs.count {
      let items = withoutLiveEnds(found.runs[run].prefix(allowance), in: index)
      allowance -= items.count
      guard let first = items.first(where: isAhead) else { continue }
      let last = (first + 1..<items.upperBound).last(where: isAhead) ?? first
      upcoming.insert(first..<last + 1, in: index)
    }
  }
}
