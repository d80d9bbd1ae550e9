/// Gathers changes of any kind, so that they get one anchor and one layout.
///
/// The first change records the screen. Each one changes the table and maps the cells.
/// ``settle()`` then chooses the anchor from all of them together.
final class Transaction {
  /// Whether there are changes that the offset has not been set for.
  private var needsAnchor: Bool = false
  /// Whether all that they do is move a drag's gap, which leaves the offset alone.
  private var movesOnlyGap: Bool = false

  private let screen: Screen = Screen()
  private let carouselScreen: Screen = Screen()
  /// What the open blocks ask to keep, and the depth of the one that asked.
  private var named: (anchors: NamedAnchors?, depth: Int)?
  /// Where the named item must end up for it to be held, if it has been dropped.
  private var dropTarget: ItemPosition?
  private var hasScrolledInBlock: Bool = false
  /// Sizes to find again as soon as the data source can be asked.
  private let invalidated: RingBuffer<ElementID> = RingBuffer()
  private var isLayoutInvalidated: Bool = false

  private let space: ScrollSpace
  private let live: LiveCells
  private let animator: CellAnimator
  private let preview: DropPreview
  private let gate: LayoutGate
  private let log: DiagnosticLog

  init(
    live: LiveCells, animator: CellAnimator, preview: DropPreview, gate: LayoutGate,
    log: DiagnosticLog
  ) {
    self.space = live.space
    self.live = live
    self.animator = animator
    self.preview = preview
    self.gate = gate
    self.log = log
  }

  /// Sets the offset for the changes so far, if there are any.
  func settle() {
    if needsAnchor { holdAnchor() }
  }

  // MARK: Blocks

  func beginBlock(keeping place: KeptPlace) {
    gate.beginBlock()
    guard place != .automatic, named == nil else { return }
    settle()
    named = (NamedAnchors(place, in: space), gate.depth)
    hasScrolledInBlock = false
  }

  /// Has the open block hold an item at a place along the axis, if the app moves it as asked.
  func keep(_ item: ItemPosition, at location: Double, ifItMovesTo target: ItemPosition) {
    let place = Anchor.Place(
      id: .item(item), location: location, offset: space.offset, staysInView: false)
    (named, dropTarget) = ((NamedAnchors(along: .place(place)), gate.depth), target)
  }

  func endBlock() {
    if named?.depth == gate.depth, let target = dropTarget.take(),
      named?.anchors?.along.id != .item(target)
    {
      named = nil
    }
    if named?.depth == gate.depth {
      let id = named?.anchors?.along.id
      if named?.anchors == nil || id.map({ space.table.frame(of: $0) == nil }) == true {
        named = nil
        log.report(
          .unknownPosition, "What keeping: names does not survive the change. .automatic is used.")
      }
      settle()
      named = nil
    }
    gate.endBlock()
    guard gate.depth == 0 else { return }
    settle()
    hasScrolledInBlock = false
  }

  /// Records a scroll along the axis, which wins over what the open block keeps.
  func didScroll() {
    if gate.depth > 0 { hasScrolledInBlock = true }
  }

  /// Returns whether the start of the content is going to hold, whatever an update does.
  func holdsStart(paging: PagingState) -> Bool {
    space.viewport.anchoring == .start && named == nil && !paging.hasMoreBefore
      && (space.offset - space.position.lowerBound) * space.viewport.scale < 1
  }

  // MARK: Changes

  func setViewport(_ viewport: Viewport) {
    animator.absorbChange()
    beginChange(hasTransitions: false)
    if viewport.axis != space.viewport.axis { live.requestMeasuringAll() }
    if viewport.axis != space.viewport.axis || viewport.isMirrored != space.viewport.isMirrored {
      live.markAllUnplaced()
    }
    space.setViewport(viewport)
  }

  /// Begins a change that is nothing in itself, so that whatever is measured next has an anchor.
  func holdPlace() {
    beginChange(hasTransitions: false)
  }

  /// Shows a move, or with nil the app's order again.
  func show(_ move: DropPreview.Move?) {
    let isFirstChange = !needsAnchor || movesOnlyGap
    beginChange(hasTransitions: false)
    movesOnlyGap = isFirstChange
    if let move, move.to.section != preview.move?.to.section {
      live.requestMeasuring(.item(move.from))
    }
    preview.show(move)
    live.markAllUnplaced()
  }

  func invalidateSize(of id: ElementID) {
    beginChange(hasTransitions: true)
    invalidated.append(id)
  }

  func invalidateLayout() {
    beginChange(hasTransitions: true)
    isLayoutInvalidated = true
  }

  /// Changes the table, and moves the cells and the anchors to where their elements are now.
  func apply(_ update: ContentUpdate) {
    beginChange(hasTransitions: true)
    let (old, map) = (space.table, update.map)
    let table = table(for: update)
    // An appended section leaves the table, and the preview in it, as they are.
    if table !== old { preview.follow(map) }
    screen.follow(map, to: table, paging: update.paging)
    live.placer.follow(map)
    animator.follow(map)
    space.position.follow(map)
    named = named.map { ($0.anchors?.following(map), $0.depth) }
    for _ in 0..<invalidated.count {
      if let id = map.destination(of: invalidated.removeFirst())?.id { invalidated.append(id) }
    }
    if table !== old { adopt(table, by: update) }
  }

  /// Completes the table, chooses the anchor, and sets the offset that holds it.
  private func holdAnchor() {
    let hasNewSizes = isLayoutInvalidated || !invalidated.isEmpty
    if gate.canReadContent { completeTable() }
    AnchorRules.apply(
      to: space.axis, after: screen,
      named: named?.anchors?.along ?? (movesOnlyGap ? .offset(screen.offset) : nil),
      scrollWins: hasScrolledInBlock,
      hasNewSizes: hasNewSizes)
    if let anchor = named?.anchors?.across, let section = anchor.id?.section,
      let lane = space.touchCarousel(section), !lane.position.isWaiting
    {
      lane.position.hold(anchor, remembering: nil, overshoot: 0)
      lane.followAnchor()
    }
    space.noteChange()
    needsAnchor = false
    screen.clear()
  }

  private func beginChange(hasTransitions: Bool) {
    if !exchange(&needsAnchor, with: true) { screen.record(space.axis) }
    movesOnlyGap = false
    live.invalidateAllFrames()
    guard hasTransitions else { return }
    animator.absorbChange()
    live.placer.beginTransitions(from: screen)
  }

  // MARK: Tables

  private func preparer(by map: PositionMap, paging: PagingState, viewport: Viewport)
    -> SectionPreparer
  {
    SectionPreparer(
      after: space.table, by: map, viewport: viewport, holdsStart: holdsStart(paging: paging),
      log: log)
  }

  private func table(for update: ContentUpdate) -> SectionTable {
    switch update.sections {
    case .prepared(let table): return table
    case .declared(let contents, let outlines):
      return preparer(by: update.map, paging: update.paging, viewport: space.viewport)
        .table(of: contents) { outlines[$0] }
    case .appended(let contents, let outlines):
      let table = space.table
      preparer(by: update.map, paging: update.paging, viewport: table.viewport)
        .append(contents, outlines: outlines)
      for index in table.count - contents.count..<table.count {
        space.touchCarousel(index)?.followAnchor()
      }
      return table
    }
  }

  /// Does what had to wait until the data source's layouts could be asked.
  private func completeTable() {
    let refits = isLayoutInvalidated || !space.table.suits(space.viewport)
    if refits || !invalidated.isEmpty { preview.withdraw() }
    if refits {
      let map = PositionMap.identity(sectionCount: space.table.count)
      let table = preparer(by: map, paging: PagingState(), viewport: space.viewport)
        .refittedTable(invalidatingAll: isLayoutInvalidated)
      adopt(table, by: nil)
      if exchange(&isLayoutInvalidated, with: false) { live.requestMeasuringAll() }
    }
    while !invalidated.isEmpty, gate.canReadContent { findSize(of: invalidated.removeFirst()) }
    if gate.canReadContent { preview.apply() }
    if let lifted = space.table.lifted?.item { live.float(.item(lifted)) }
  }

  /// Switches to a new table: after an update, or with nil for the same content.
  private func adopt(_ table: SectionTable, by update: ContentUpdate?) {
    let (old, map) = (space.table, update?.map ?? .identity(sectionCount: table.count))
    live.follow(map, from: old, to: table) {
      for index in old.carousels {
        guard let new = map.sections.destination(of: index)?.index else { continue }
        holdCarousel(index, of: old, at: new, of: table, through: update)
      }
      space.setTable(table)
      for index in table.carousels {
        if let lane = space.carousel(index) { lane.position.setRange(lane.range) }
      }
    }
  }

  private func findSize(of id: ElementID) {
    live.requestMeasuring(id)
    let (table, index) = (space.table, id.section)
    let section = table.sections[index]
    guard id.isItem, section.layoutKey == nil else { return }
    if let lane = space.touchCarousel(index) { carouselScreen.record(lane) }
    let context = table.viewport.layoutContext(
      section.order, room: section.room, section: index, log: log)
    if section.layout.invalidateSize(at: id.index, in: context) {
      table.sectionDidResize(index)
    } else {
      let new = preparer(
        by: .identity(sectionCount: table.count), paging: PagingState(), viewport: table.viewport
      ).prepare(section.outline, of: table.contents[index], at: index) { $0 == id }
      if new.isCarousel, section.isCarousel { new.takeCarousel(from: section) }
      table.replaceSection(at: index, with: new)
    }
    if let lane = space.carousel(index) {
      AnchorRules.apply(
        to: lane, after: carouselScreen, scrollWins: hasScrolledInBlock, hasNewSizes: true)
    }
    carouselScreen.clear()
  }

  /// Anchors a carousel across the axis, by the rules that anchor the content along it.
  private func holdCarousel(
    _ index: Int, of old: SectionTable, at newIndex: Int, of table: SectionTable,
    through update: ContentUpdate?
  ) {
    let (before, after) = (old.sections[index], table.sections[newIndex])
    guard after !== before, after.isCarousel, old.viewport.axis == table.viewport.axis,
      let position = before.carousel
    else { return }
    carouselScreen.record(
      ScrollLane(table: old, viewport: old.viewport, position: position, carousel: index))
    if let update {
      let paging = update.carouselPaging[newIndex] ?? PagingState()
      carouselScreen.follow(update.map, to: table, paging: paging)
      position.follow(update.map)
    }
    after.takeCarousel(from: before)
    AnchorRules.apply(
      to: ScrollLane(
        table: table, viewport: space.viewport, position: position, carousel: newIndex),
      after: carouselScreen, scrollWins: hasScrolledInBlock, hasNewSizes: isLayoutInvalidated)
    carouselScreen.clear()
  }
}
