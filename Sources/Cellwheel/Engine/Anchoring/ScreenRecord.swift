/// What one lane showed before a change, and what the change has done with it so far.
///
/// It is read from the stack and not from the cells, so it is the same during a pause.
final class ScreenRecord {
  struct Element {
    let oldID: ElementID
    /// Where it was shown along the lane.
    let interval: Interval
    let isPinnedAway: Bool
    let isAnchorable: Bool
    let wasSectionEmpty: Bool
    /// What it is now, or nil if the change has deleted it.
    var id: ElementID?
    var isMoved: Bool = false

    /// Whether it could hold the reader's place.
    var isCandidate: Bool { id != nil && !isMoved && !isPinnedAway && isAnchorable }
  }

  let items: RingBuffer<Element> = RingBuffer()
  /// The headers and footers.
  let supplements: RingBuffer<Element> = RingBuffer()
  /// The lane as it was, or nil if there is no change to describe. Its position moves on.
  private(set) var lane: ScrollLane?
  /// The lane's name now, or nil if an update has deleted its section.
  private(set) var id: Lane?
  private(set) var offset: Double = 0
  private(set) var range: ClosedRange<Double> = 0...0
  private(set) var clearArea: Interval = Interval(start: 0, length: 0)

  /// Whether the content was updated, and whether that added, removed or moved items.
  private(set) var isUpdated: Bool = false
  private(set) var hasEditedItems: Bool = false
  private(set) var paging: PagingState = PagingState()
  /// The first item that was inserted while the start's paginator was loading.
  private(set) var firstOfPage: ItemPosition?
  /// Whether the element that the lane held last, in view or not, has survived without moving.
  var keepsAnchor: Bool { anchorID != nil }
  private var anchorID: ElementID?
  private let found: ItemCollector = ItemCollector()

  func record(_ lane: ScrollLane) {
    clear()
    (self.lane, offset, clearArea) = (lane, lane.position.offset, lane.clearArea)
    range = lane.position.lowerBound...lane.position.upperBound
    (id, anchorID) = (lane.id, lane.position.anchor.id)
    guard lane.viewport.hasSize else { return }
    let (stack, view) = (lane.stack, lane.window.shifted(by: offset))
    lane.forEachItem(in: view, using: found) { id, interval in
      guard id.position != stack.lifted?.item else { return }
      let isAway =
        stack.sections[id.section].isBanner
        && interval.end < clearArea.start - stack.sections[id.section].insets.bottom - .tolerance
      items.append(element(id, at: interval, isPinnedAway: isAway, in: stack))
    }
    guard lane.id == .axis else { return }
    stack.forEachSection(in: view) { index, section, _ in
      guard section.hasSupplements, supplements.count < Limits.liveCells else { return }
      recordSupplement(.header(index), of: lane, in: view)
      recordSupplement(.footer(index), of: lane, in: view)
    }
  }

  func clear() {
    items.removeAll()
    supplements.removeAll()
    (isUpdated, hasEditedItems, paging, firstOfPage) = (false, false, PagingState(), nil)
    releaseLate(lane.take())
  }

  /// Takes in an update, which has led to `stack`.
  func follow(_ update: ContentUpdate, to stack: SectionStack) {
    let (map, before) = (update.map, id)
    id = id?.following(map)
    guard let id else { return }
    let paging = id.section.map { update.carouselPaging[$0] ?? self.paging } ?? update.paging
    lane?.position.follow(map)
    follow(map, in: items) { _ in true }
    follow(map, in: supplements) { stack.sections[$0.section].supplement($0.role) != nil }
    anchorID = anchorID.flatMap(map.destination).flatMap { $0.isMoved ? nil : $0.id }
    (isUpdated, self.paging) = (true, paging)
    guard let old = before?.section, let section = id.section else {
      hasEditedItems = hasEditedItems || !map.isIdentity
      firstOfPage = firstOfPage.map(map.place)
      guard paging.isLoadingBefore,
        let first = map.firstInsertion(newItemCount: { stack.sections[$0].itemCount })
      else { return }
      firstOfPage = min(first, firstOfPage ?? first)
      return
    }
    guard let edits = map.items(ofSection: old) else { return }
    hasEditedItems = hasEditedItems || !edits.isIdentity
    guard paging.isLoadingBefore else { return }
    firstOfPage = edits.firstInsertion.map { ItemPosition(section: section, item: $0) }
  }

  /// Marks as moved both of any two items that have changed order, unless `lane` has them a
  /// viewport or more apart.
  ///
  /// - Complexity: O(*n* log *n*), and O(*n*) without allocation if none has changed order.
  func markReorderedItems(in lane: ScrollLane) {
    var last: ElementID?
    let isInOrder = (0..<items.count).allSatisfy { index in
      guard let id = items[index].id else { return true }
      return exchange(&last, with: id).map { $0 < id } ?? true
    }
    guard !isInOrder else { return }
    let survivors = (0..<items.count).compactMap { rank in
      items[rank].id.map { (rank: rank, id: $0, start: lane.interval(of: $0)?.start ?? .nan) }
    }.sorted { $0.id < $1.id }

    // Each item is compared with the nearest on either side that it has changed order with.
    for direction in [1, -1] {
      var passed: [(rank: Int, start: Double)] = []
      for item in direction > 0 ? survivors : survivors.reversed() {
        while let other = passed.last, (other.rank - item.rank) * direction < 0 {
          passed.removeLast()
        }
        if let other = passed.last, abs(other.start - item.start) < lane.window.length {
          items[item.rank].isMoved = true
        }
        passed.append((item.rank, item.start))
      }
    }
  }

  private func follow(
    _ map: PositionMap, in elements: RingBuffer<Element>, exists: (ElementID) -> Bool
  ) {
    for index in 0..<elements.count {
      let new = elements[index].id.flatMap(map.destination)
      elements[index].id = new.flatMap { exists($0.id) ? $0.id : nil }
      if new?.isMoved == true { elements[index].isMoved = true }
    }
  }

  private func recordSupplement(_ id: ElementID, of lane: ScrollLane, in view: Interval) {
    let area = lane.insetArea.shifted(by: offset)
    guard let shown = lane.stack.shownFrame(of: id, pinnedIn: area)?.along, shown.shows(in: view)
    else { return }
    let isAway = abs(shown.start - (lane.interval(of: id)?.start ?? 0)) > .tolerance
    supplements.append(element(id, at: shown, isPinnedAway: isAway, in: lane.stack))
  }

  private func element(
    _ id: ElementID, at interval: Interval, isPinnedAway: Bool, in stack: SectionStack
  ) -> Element {
    // A section that is no anchor for the content still holds its own carousel.
    let isAnchorable =
      lane?.id != .axis || stack.sections[id.section].outline.options.isAnchorable
    return Element(
      oldID: id, interval: interval, isPinnedAway: isPinnedAway, isAnchorable: isAnchorable,
      wasSectionEmpty: stack.sections[id.section].itemCount == 0, id: id)
  }
}

extension RingBuffer<ScreenRecord.Element> {
  func first(where matches: (Element) -> Bool) -> Element? {
    (0..<count).first { matches(self[$0]) }.map { self[$0] }
  }

  func last(where matches: (Element) -> Bool) -> Element? {
    (0..<count).last { matches(self[$0]) }.map { self[$0] }
  }

  func count(where matches: (Element) -> Bool) -> Int { (0..<count).count { matches(self[$0]) } }
}
