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
    var cells: RingBuffer<LiveCell> { live.items.cells }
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
      insertEntries(first..<end, into: result)
    } else {
      for index in first..<end where matches(cells[index].frame) {
        result.insert(cells[index].id.position)
      }
    }
    for index in 0..<live.floating.count where live.floating.cells[index].id.isItem {
      let (id, frame) = (live.floating.cells[index].id, live.floating.cells[index].frame)
      // A banner is what the clear area is clear of.
      let isInView = space.table.sections[id.section].isBanner && frame.shows(in: space.visibleRect)
      if matches(frame) || isInView { result.insert(id.position) }
    }
  }

  /// - Complexity: O(log *n*) for each run of neighbours.
  private func insertEntries(_ range: Range<Int>, into result: PositionSet) {
    let (first, last) = (
      live.items.cells[range.lowerBound].id, live.items.cells[range.upperBound - 1].id
    )
    if first.section == last.section, last.index - first.index == range.count - 1 {
      return result.insert(first.index..<last.index + 1, in: first.section)
    }
    let middle = range.lowerBound + range.count / 2
    insertEntries(range.lowerBound..<middle, into: result)
    insertEntries(middle..<range.upperBound, into: result)
  }

  // MARK: Items ahead

  /// Finds the items without a cell that lie ahead of the viewport, or ahead in a carousel in view.
  private func findUpcoming() {
    upcoming.removeAll()
    let (rect, table) = (space.liveRect, space.table)
    guard !rect.isEmpty else { return }
    var allowance = Limits.liveCells
    var ahead = rect
    ahead.height = prefetchDistance ?? rect.height
    ahead.y = space.position.movesForward ? rect.maxY : rect.y - ahead.height
    table.forEachSection(in: ahead.along) { index, section, origin in
      addUpcoming(in: ahead, of: section, at: index, origin: origin, allowance: &allowance)
    }
    if !table.carousels.isEmpty {
      table.forEachSection(in: rect.along) { index, section, origin in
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

  /// A layout may name extra items, so each run is cut back to those that are really ahead.
  @inline(__always)
  private func addUpcoming(
    in area: LayoutRect, of section: PreparedSection, at index: Int, origin: Double,
    allowance: inout Int
  ) {
    func isAhead(_ item: Int) -> Bool {
      guard let frame = section.itemFrame(item, origin: origin) else { return false }
      return frame.shows(in: area) && !frame.shows(in: space.liveRect)
    }
    guard !section.isBanner else { return }
    section.collectItems(in: area, origin: origin, into: found)
    for run in 0..<found.runs.count {
      let items = found.runs[run].prefix(allowance)
      allowance -= items.count
      guard let first = items.first(where: isAhead) else { continue }
      let last = (first + 1..<items.upperBound).last(where: isAhead) ?? first
      upcoming.insert(first..<last + 1, in: index)
    }
  }
}
