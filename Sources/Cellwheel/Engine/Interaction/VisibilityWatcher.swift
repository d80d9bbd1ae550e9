/// Works out which items are in view, seen enough to count, or about to come, and tells the app.
final class VisibilityWatcher {
  var impressionThreshold: Double = 0.5
  var prefetchDistance: Double?
  /// Whether anyone listens. If not, a frame does no work here.
  private(set) var isActive: Bool = false

  private var bySections: [Sightings] = []
  private var byObserver: [Sightings] = []
  private var all: [Sightings] = []
  private let found: ItemCollector = ItemCollector()
  private let space: ScrollSpace
  private let stage: Stage

  init(space: ScrollSpace, stage: Stage) {
    self.space = space
    self.stage = stage
  }

  /// Starts afresh for a new observer, which will hear of all that is in view.
  func setObserver(_ observer: (any ItemObserver)?) {
    byObserver = Sightings.Condition.allCases.compactMap { condition in
      observer.map { Sightings(condition, observer: $0) }
    }
    gather()
  }

  /// Follows an update. Call it while the space still has the old stack.
  func follow(_ map: PositionMap, to stack: SectionStack) {
    for sightings in all { sightings.follow(map, from: space.stack) }
    bySections = Sightings.Condition.allCases.compactMap { condition in
      let sightings =
        bySections.first { $0.condition == condition } ?? Sightings(condition, observer: nil)
      return !sightings.isEmpty || stack.sections.contains(where: sightings.listens)
        ? sightings : nil
    }
    gather()
  }

  /// Sends all endings, innermost condition first, and then all beginnings.
  func notify() {
    let (all, stack) = (all, space.stack)
    for sightings in all {
      sightings.wanted.removeAll()
      switch sightings.condition {
      case .visible: findVisible(for: sightings, share: 0)
      case .impressed: findVisible(for: sightings, share: impressionThreshold - .tolerance)
      case .upcoming: findUpcoming(for: sightings)
      }
    }
    for sightings in all.reversed() { sightings.sendEndings(in: stack, on: stage) }
    for sightings in all { sightings.sendBeginnings(in: stack, on: stage) }
  }

  private func gather() {
    all = bySections + byObserver
    isActive = !all.isEmpty
  }

  private func findVisible(for sightings: Sightings, share: Double) {
    let (rect, cells) = (space.visibleRect, stage.items.cells)
    var (section, listens) = (-1, false)
    for index in 0..<cells.count {
      let (position, frame) = (cells[index].position, cells[index].frame)
      if position.section != section {
        section = position.section
        listens = sightings.listens(to: space.stack.sections[section])
      }
      if listens, frame.overlaps(rect), share <= 0 || frame.share(inside: rect) >= share {
        sightings.wanted.append(position)
      }
    }
  }

  /// Finds the items without a cell that lie ahead of the viewport, or ahead in a carousel in view.
  private func findUpcoming(for sightings: Sightings) {
    let live = space.liveRect
    guard !live.isEmpty else { return }
    let (along, across) = (prefetchDistance ?? live.height, prefetchDistance ?? live.width)
    var ahead = live
    ahead.height += along
    if !space.movesForward { ahead.y -= along }
    space.stack.forEachSection(in: ahead) { index, section, origin in
      guard sightings.listens(to: section), sightings.wanted.count < Limits.liveCells else {
        return
      }
      var area = ahead
      if section.isCarousel, origin < live.maxY, origin + section.extent > live.y {
        area.width += across
        if !section.carouselMovesForward { area.x -= across }
      }
      section.forEachItem(in: area, origin: origin, using: found) { item, frame in
        guard !frame.overlaps(live) else { return }
        sightings.wanted.append(ItemPosition(section: index, item: item))
      }
    }
  }
}
