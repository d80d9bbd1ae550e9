/// Gathers changes of any kind, so that they get one anchor and one layout.
///
/// The first change records the screen. Each one changes the stack and maps the cells.
/// ``settle()`` then chooses the anchor from all of them together.
final class Transaction {
  /// What holds still if all that they do is show a drag: the offset, as a rule.
  private var gapAnchor: Anchor?

  private let lanes: ChangedLanes
  /// What the open blocks ask to keep, and the depth of the one that asked.
  private var named: (anchors: NamedAnchors?, depth: Int)?
  /// Where the named item must end up for it to be held, if it has been dropped.
  private var dropTarget: ItemPosition?
  private var hasScrolledInBlock: Bool = false
  /// Sizes to find again as soon as the data source can be asked.
  private let invalidated: RingBuffer<(id: ElementID, mayPrepare: Bool)> = RingBuffer()
  private var isLayoutInvalidated: Bool = false

  private let space: ScrollSpace
  private let live: LiveCells
  private let pass: LayoutPass
  private let animator: CellAnimator
  private let preview: DropPreview
  private let gate: LayoutGate
  private let log: DiagnosticLog

  init(
    live: LiveCells, pass: LayoutPass, animator: CellAnimator, preview: DropPreview,
    gate: LayoutGate,
    log: DiagnosticLog
  ) {
    self.space = live.space
    self.lanes = ChangedLanes(space: live.space)
    self.pass = pass
    self.live = live
    self.animator = animator
    self.preview = preview
    self.gate = gate
    self.log = log
  }

  /// Sets the offset for the changes so far, if there are any.
  func settle() {
    if !lanes.isEmpty { holdAnchors() }
  }

  // MARK: Blocks

  func beginBlock(keeping place: KeptPlace) {
    gate.beginBlock()
    guard place != .automatic, named == nil else { return }
    settle()
    named = (NamedAnchors(place, in: space), gate.depth)
    hasScrolledInBlock = false
  }

  /// Has the open block hold an item where a lifted one stands, if the app moves it as asked.
  func keep(_ item: ItemPosition, inGapOf lifted: ItemPosition, ifItMovesTo target: ItemPosition) {
    let gap = space.stack.standIn(for: .item(lifted))
    // A gap out of view may lie among estimates, and then what is in view is the better anchor.
    guard space.stack.frame(of: gap)?.shows(in: space.visibleRect) == true else { return }
    var anchors = NamedAnchors(along: anchor(.item(item), inPlaceOf: gap, in: space.axis))
    anchors.across = space.carousel(gap.section).map { anchor(.item(item), inPlaceOf: gap, in: $0) }
    (named, dropTarget) = ((anchors, gate.depth), target)
  }

  private func anchor(_ id: ElementID, inPlaceOf shown: ElementID, in lane: ScrollLane) -> Anchor {
    .step(to: lane.position.offset, holding: lane.interval(of: shown).map { (id, $0.start) })
  }

  func endBlock() {
    if named?.depth == gate.depth, let target = dropTarget.take(),
      named?.anchors?.along.id != .item(target)
    {
      named = nil
    }
    if named?.depth == gate.depth {
      let id = named?.anchors?.along.id
      if named?.anchors == nil || id.map({ space.stack.frame(of: $0) == nil }) == true {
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
      pass.invalidate(.placement)
    }
    space.setViewport(viewport)
  }

  /// Begins a change that is nothing in itself, so that whatever is measured next has an anchor.
  func holdPlace() {
    beginChange(hasTransitions: false)
  }

  /// Shows a move, or with nil the app's order again.
  func show(_ move: ItemMove?) {
    let (old, isFirstChange) = (preview.move, lanes.isEmpty || gapAnchor != nil)
    let earlier = gapAnchor
    beginChange(hasTransitions: false)
    let steady = preview.show(move).map { anchor(.item($0), inPlaceOf: .item($0), in: space.axis) }
    gapAnchor = isFirstChange ? steady ?? earlier ?? .offset(lanes.axis.offset) : nil
    if let held = move?.held, move?.gap?.section != old?.gap?.section || move?.target != old?.target
    {
      live.requestMeasuring(.item(held))
    }
    pass.invalidate(.placement)
  }

  func invalidateSize(of id: ElementID) {
    beginChange(hasTransitions: true)
    invalidated.append((id, mayPrepare: true))
  }

  func invalidateLayout() {
    beginChange(hasTransitions: true)
    isLayoutInvalidated = true
  }

  /// Has an item bound and measured again, without preparing its section.
  func reconfigure(_ id: ElementID) {
    beginChange(hasTransitions: true)
    live.requestBinding(id)
    if space.showsGesture { ElementID.accessories(of: id.position).forEach(live.requestBinding) }
    invalidated.append((id, mayPrepare: false))
  }

  /// Changes the stack, and moves the cells and the anchors to where their elements are now.
  func apply(_ update: ContentUpdate) {
    beginChange(hasTransitions: true)
    let map = update.map
    switch update.sections {
    case .prepared(let stack): adopt(stack, by: update)
    case .edited(let entries): replace(entries, by: update)
    case .declared(let contents, let outlines):
      adopt(
        preparer(by: map, paging: update.paging, viewport: space.viewport)
          .stack(of: contents, outlines: outlines), by: update)
    case .appended(let contents, let outlines):
      // The stack, and the preview in it, stay as they are.
      let first = space.stack.count
      preparer(by: map, paging: update.paging, viewport: space.stack.viewport)
        .append(contents, outlines: outlines)
      for index in first..<space.stack.count { space.touch(.carousel(index))?.followAnchor() }
    }
    lanes.follow(update)
    live.placer.origin?.follow(map)
    animator.follow(map)
    named = named.map { ($0.anchors?.following(map), $0.depth) }
    for _ in 0..<invalidated.count {
      let (old, mayPrepare) = invalidated.removeFirst()
      if let id = map.destination(of: old)?.id { invalidated.append((id, mayPrepare)) }
    }
  }

  /// Completes the stack, chooses each lane's anchor, and sets the offsets that hold them.
  private func holdAnchors() {
    let hasNewSizes = isLayoutInvalidated || !invalidated.isEmpty
    if gate.canReadContent { completeStack() }
    let kept = named?.anchors ?? gapAnchor.take().map(NamedAnchors.init(along:))
    gapAnchor = nil
    lanes.anchorAll(keeping: kept, scrollWins: hasScrolledInBlock, hasNewSizes: hasNewSizes)
    space.noteChange()
  }

  private func beginChange(hasTransitions: Bool) {
    lanes.begin()
    gapAnchor = nil
    pass.invalidate(.frames)
    guard hasTransitions else { return }
    animator.absorbChange()
    live.placer.beginTransitions(from: lanes.axis)
  }

  // MARK: Stacks

  private func preparer(by map: PositionMap, paging: PagingState, viewport: Viewport)
    -> SectionPreparer
  {
    SectionPreparer(
      after: space.stack, by: map, viewport: viewport, holdsStart: holdsStart(paging: paging),
      log: log)
  }

  /// Does what had to wait until the data source's layouts could be asked.
  private func completeStack() {
    let refits = isLayoutInvalidated || !space.stack.suits(space.viewport)
    if refits || !invalidated.isEmpty { withdrawPreview() }
    if refits {
      let map = PositionMap.identity(sectionCount: space.stack.count)
      let stack = preparer(by: map, paging: PagingState(), viewport: space.viewport)
        .refittedStack(invalidatingAll: isLayoutInvalidated)
      adopt(stack, by: nil)
      if exchange(&isLayoutInvalidated, with: false) { live.requestMeasuringAll() }
    }
    while !invalidated.isEmpty, gate.canReadContent {
      let (id, mayPrepare) = invalidated.removeFirst()
      findSize(of: id, mayPrepare: mayPrepare)
    }
    if gate.canReadContent { preview.apply() }
    if let lifted = space.stack.lifted?.item { live.float(.item(lifted)) }
  }

  /// Switches to a new stack: after an update, or with nil for the same content.
  private func adopt(_ stack: SectionStack, by update: ContentUpdate?) {
    let (old, map) = (space.stack, update?.map ?? .identity(sectionCount: stack.count))
    live.follow(map, to: stack.entry) {
      for index in old.carousels where old.viewport.axis == stack.viewport.axis {
        guard let new = map.sections.destination(of: index)?.index else { continue }
        lanes.passPosition(ofSection: index, to: stack.sections[new])
      }
      if update != nil { preview.follow(map) }
      space.setStack(stack)
      for index in stack.carousels {
        if let lane = space.carousel(index) { lane.position.setRange(lane.range) }
      }
    }
  }

  /// Puts edited sections into the stack that there is.
  private func replace(_ entries: [Int: SectionStack.Entry], by update: ContentUpdate) {
    let stack = space.stack
    withdrawPreview()
    func entry(at index: Int) -> SectionStack.Entry { entries[index] ?? stack.entry(at: index) }
    live.follow(update.map, to: entry) {
      for (index, (content, section)) in entries.sorted(by: { $0.key < $1.key }) {
        live.placer.origin?.keepSection(at: index, of: stack)
        lanes.passPosition(ofSection: index, to: section)
        stack.replaceSection(at: index, with: section, content: content)
        if let lane = space.touch(.carousel(index)) { lane.position.setRange(lane.range) }
      }
      preview.follow(update.map)
    }
  }

  private func withdrawPreview() {
    preview.arrangedSections.forEach(lanes.recordCarousel)
    preview.withdraw()
  }

  private func findSize(of id: ElementID, mayPrepare: Bool) {
    live.requestMeasuring(id)
    let (stack, index) = (space.stack, id.section)
    let section = stack.sections[index]
    guard id.isItem, section.layoutKey == nil || section.traits.isSelfSizing else { return }
    let context = stack.viewport.layoutContext(
      section.order, room: section.room, section: index, log: log)
    lanes.recordCarousel(at: index)
    if section.layout.invalidateSize(at: id.index, in: context) {
      return stack.sectionDidResize(index)
    }
    // A hidden item would never come into view to be measured.
    guard mayPrepare || (section.isSelfSizing && stack.frame(of: id)?.isEmpty != false) else {
      return
    }
    let new = preparer(
      by: .identity(sectionCount: stack.count), paging: PagingState(), viewport: stack.viewport
    ).prepare(section.outline, of: stack.contents[index], at: index) { $0 == id }
    lanes.passPosition(ofSection: index, to: new)
    stack.replaceSection(at: index, with: new)
  }
}
