/// Chooses what holds still through a change. The manual's page on anchoring has the same rules in
/// the same order.
struct AnchorRules {
  /// The lane before the change, and after it.
  private let screen: ScreenRecord
  private let old: ScrollLane
  private let lane: ScrollLane
  /// Whether the change is one of settings alone.
  private let isResize: Bool

  private typealias Choice = (anchor: Anchor, remembered: RememberedPlace?)

  /// Gives the position of `lane` its anchor, and moves it there.
  ///
  /// - Parameters:
  ///   - named: What the app asked to keep.
  ///   - scrollWins: Whether a scroll that waits is part of this change, and so comes first.
  ///   - hasNewSizes: Whether the sizes of any items were invalidated.
  static func apply(
    to lane: ScrollLane, after screen: ScreenRecord, named: Anchor? = nil, scrollWins: Bool,
    hasNewSizes: Bool
  ) {
    guard let old = screen.lane else { return }
    screen.markReorderedItems(in: lane)
    let rules = AnchorRules(
      screen: screen, old: old, lane: lane, isResize: !screen.isUpdated && !hasNewSizes)
    let position = lane.position
    if rules.keepsWaitingScroll(isPartOfChange: scrollWins) {
      position.hold(position.anchor, remembering: position.remembered, overshoot: rules.overshoot)
    } else {
      let choice = named.map(rules.remembering) ?? rules.choose()
      position.hold(choice.anchor, remembering: choice.remembered, overshoot: rules.overshoot)
      position.setWaiting(position.isWaiting && choice.anchor.isTarget)
    }
    lane.followAnchor()
  }

  private func choose() -> Choice {
    if changesInsetsInOvershoot, !screen.hasEditedItems { return (.offset(screen.offset), place) }
    if let edge = heldEdge { return (edge, place) }
    if isNewOrder { return (.offset(screen.offset), nil) }
    if let lifted = liftedByKeyboard { return (lifted, place) }
    if let waiting = waitingAnchor { return (waiting, lane.position.remembered) }
    if let first = firstCandidateOfNewShape { return remembering(holding(first)) }
    if let below = candidateBelowNewPage { return (holding(below), place) }
    if let header = foldedHeader { return remembering(holding(header)) }
    if let choice = rememberedPlace { return choice }
    return remembering(mostlyShown.map(holding) ?? .offset(screen.offset))
  }

  // MARK: Scrolls

  /// A scroll that no layout has measured for is carried out after a change of settings. An update
  /// of the content treats it as done, unless there was no viewport to do it in.
  private func keepsWaitingScroll(isPartOfChange: Bool) -> Bool {
    guard lane.position.isWaiting else { return false }
    if isPartOfChange || !old.viewport.hasSize { return true }
    if case .offset = lane.position.anchor.kind { return false }
    return !screen.isUpdated
  }

  /// While what is on screen has not been measured, the anchor that waits for that knows better
  /// than the estimates where the reader is. It must not keep them above a new page.
  private var waitingAnchor: Anchor? {
    guard lane.position.isWaiting, lane.stack.isSelfSizing, !turnsAxis,
      let id = lane.position.anchor.id, screen.firstOfPage.map({ $0 < id.position }) ?? true,
      candidate(id) != nil || (screen.keepsAnchor && screen.items.first { $0.id == id } == nil)
    else { return nil }
    return lane.position.anchor
  }

  // MARK: Edges

  private var pixel: Double { 1 / lane.viewport.scale }

  private var turnsAxis: Bool { old.viewport.axis != lane.viewport.axis }

  /// The overshoot before the change. Less than a pixel is a host's rounding.
  private var oldOvershoot: Double {
    let overshoot = screen.offset - screen.offset.clamped(to: screen.range)
    return turnsAxis || abs(overshoot) < pixel ? 0 : overshoot
  }

  private var changesInsetsInOvershoot: Bool {
    let (before, after) = (old.viewport.insets, lane.viewport.insets)
    return oldOvershoot != 0 && lane.id == .axis
      && (before.top != after.top || before.bottom != after.bottom)
  }

  /// The overshoot after the change. New insets move the edge, and not the content.
  private var overshoot: Double {
    guard changesInsetsInOvershoot, oldOvershoot < 0 || !screen.hasEditedItems else {
      return oldOvershoot
    }
    return screen.offset - screen.offset.clamped(to: lane.range)
  }

  private var heldEdge: Anchor? {
    // Estimates alone may have brought an earlier change to an edge.
    if case .place(let place) = waitingAnchor?.kind, place.staysInView { return nil }
    let isPaged = screen.hasEditedItems && screen.items.first { $0.id != nil } != nil
    if lane.anchoring == .start, screen.offset - screen.range.lowerBound < pixel {
      return isPaged && screen.paging.hasMoreBefore ? nil : .start
    }
    if lane.anchoring.holdsEnd, screen.range.upperBound - screen.offset < pixel {
      return isPaged && screen.paging.hasMoreAfter ? nil : .end
    }
    return nil
  }

  // MARK: Items

  private var isNewOrder: Bool {
    2 * screen.items.count { $0.id != nil && $0.isMoved } > screen.items.count { $0.id != nil }
  }

  /// In a conversation, the last item keeps its distance from the end of the clear area.
  private var liftedByKeyboard: Anchor? {
    let lift = old.insetArea.end - lane.insetArea.end
    guard lane.anchoring == .conversation, lift != 0, !turnsAxis else { return nil }
    guard
      let last = screen.items.last(where: {
        $0.isCandidate && $0.interval.start < screen.clearArea.end
      }), let id = last.id
    else { return .offset(screen.offset + lift) }
    return .place(
      Anchor.Place(
        id: id, share: 1, location: last.interval.end, offset: screen.offset + lift,
        staysInView: false))
  }

  /// The first candidate, if the axis turns or that item gets another type of cell.
  private var firstCandidateOfNewShape: ScreenRecord.Element? {
    guard let first = screen.items.first(where: \.isCandidate), let id = first.id else {
      return nil
    }
    let (before, after) = (old.stack.contents[first.oldID.section], lane.stack.contents[id.section])
    let hasNewCell =
      before !== after
      && after.change(of: id, from: before, oldIndex: first.oldID.index, shownBy: nil) == .cell
    return turnsAxis || hasNewCell ? first : nil
  }

  /// An item well down the screen, so that a spinner or a date cannot hold the reader at the top.
  private var candidateBelowNewPage: ScreenRecord.Element? {
    guard let page = screen.firstOfPage,
      let item = screen.items.first(where: {
        $0.isCandidate && $0.interval.start >= screen.clearArea.middle
      }) ?? screen.items.last(where: \.isCandidate), let id = item.id
    else { return nil }
    return page < id.position ? item : nil
  }

  /// A pinned header whose section became empty, or lost all that it showed after a press on it.
  /// One that the next section is pushing away is no longer where the reader is.
  private var foldedHeader: ScreenRecord.Element? {
    screen.supplements.first { header in
      guard let id = header.id, id.role == .header, header.isPinnedAway, header.isAnchorable,
        header.interval.start >= screen.offset + old.insetArea.start - pixel
      else { return false }
      let section = header.oldID.section
      if lane.stack.sections[id.section].itemCount == 0 { return !header.wasSectionEmpty }
      return lane.position.remembered?.id == id
        && screen.items.first { $0.oldID.section == section } != nil
        && screen.items.first { $0.oldID.section == section && $0.id != nil } == nil
    }
  }

  private var rememberedPlace: Choice? {
    let position = lane.position
    guard let element = candidate(position.remembered?.id) else { return nil }
    guard
      let place = (isResize && !turnsAxis ? position.remembered?.beforeResizing : nil)
        ?? place(of: element), place.location - place.offset < lane.window.end
    else { return nil }
    return remembering(.place(place))
  }

  private var mostlyShown: ScreenRecord.Element? {
    screen.items.first {
      $0.isCandidate && $0.interval.share(of: screen.clearArea) >= 0.5 - .tolerance
    } ?? screen.items.first(where: \.isCandidate) ?? screen.supplements.first(where: \.isCandidate)
  }

  // MARK: Places

  /// The remembered place, for a rule that holds something else.
  private var place: RememberedPlace? {
    candidate(lane.position.remembered?.id)?.id.map { RememberedPlace(id: $0) }
  }

  private func candidate(_ id: ElementID?) -> ScreenRecord.Element? {
    guard let id else { return nil }
    return (id.isItem ? screen.items : screen.supplements).first { $0.id == id && $0.isCandidate }
  }

  private func place(of element: ScreenRecord.Element) -> Anchor.Place? {
    element.id.map { Anchor.Place(id: $0, location: element.interval.start, offset: screen.offset) }
  }

  private func holding(_ element: ScreenRecord.Element) -> Anchor {
    place(of: element).map(Anchor.place) ?? .offset(screen.offset)
  }

  private func remembering(_ anchor: Anchor) -> Choice {
    guard case .place(let place) = anchor.kind else { return (anchor, nil) }
    let isSeries = isResize && !turnsAxis && place.share == 0
    return (anchor, RememberedPlace(id: place.id, beforeResizing: isSeries ? place : nil))
  }
}
