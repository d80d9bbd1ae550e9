/// Which item has the focus, and where a move takes it.
final class Focus: UpdateFollower {
  private(set) var position: ItemPosition?
  /// Where the focused item was, if an update has deleted it. It may be one past a section's last.
  private var vacated: ItemPosition?
  /// Where across the axis a run of moves along it began, and in what breadth.
  private var column: (interval: Interval, breadth: Double)?
  private let search: FocusSearch
  private let space: ScrollSpace

  init(space: ScrollSpace, allows: @escaping (ItemPosition) -> Bool) {
    self.space = space
    self.search = FocusSearch(accepts: allows)
  }

  /// Whether a move has nowhere to start from.
  var isNowhere: Bool { position == nil && vacated == nil }

  func set(_ position: ItemPosition?) {
    (self.position, vacated, column) = (position, nil, nil)
  }

  /// Follows an update of `stack`. A node that closes over the focus takes it.
  func follow(_ map: PositionMap, from stack: SectionStack) {
    let (old, new) = (position ?? vacated, position.flatMap(map.follow))
    if new == nil, let heir = position.flatMap({ closedAncestor(of: $0, in: stack, by: map) }) {
      return set(heir)
    }
    let isReloaded = old.map {
      new == nil && position != nil && map.destination(of: .item($0)) != nil
    }
    (position, vacated) = (new, new != nil || isReloaded == true ? nil : old.map(map.place))
  }

  // MARK: Moving

  /// Moves in a direction, and returns the item that it has reached, if any.
  func move(toward direction: FocusDirection) -> ItemPosition? {
    let (isAlong, breadth) = (space.viewport.inward(direction).y != 0, space.viewport.breadth)
    if !isAlong || column?.breadth != breadth {
      let frame = isAlong ? position.flatMap { space.stack.frame(of: .item($0)) } : nil
      column = frame.map { ($0.across, breadth) }
    }
    guard let next = relative(toward: direction) ?? destination(toward: direction, by: search)
    else {
      return nil
    }
    (position, vacated) = (next, nil)
    // A line that is too short to reach the column starts another run.
    let reached = space.stack.frame(of: .item(next))?.across ?? .nowhere
    if direction == .start || direction == .end || column?.interval.overlap(with: reached) ?? 0 <= 0
    {
      column = nil
    }
    return next
  }

  /// Moves to the item in the clear area that is nearest to a frame, and returns it.
  func move(to frame: LayoutRect) -> ItemPosition? {
    guard let next = search.itemInView(nearest: frame, in: space) else { return nil }
    (position, vacated) = (next, nil)
    return next
  }

  /// Returns the next item in a direction, whether or not it takes the focus.
  func neighbour(toward direction: FocusDirection) -> ItemPosition? {
    column = nil
    return destination(toward: direction, by: FocusSearch())
  }

  private func destination(toward direction: FocusDirection, by search: FocusSearch)
    -> ItemPosition?
  {
    let step = space.viewport.inward(direction)
    if direction == .start || direction == .end { return search.outermost(toward: step, in: space) }
    if let position {
      guard var frame = space.stack.frame(of: .item(position)) else { return nil }
      if let column { (frame.x, frame.width) = (column.interval.start, column.interval.length) }
      if direction == .previousPage || direction == .nextPage {
        return search.page(from: frame, inSection: position.section, toward: step, in: space)
      }
      return search.nearest(to: frame, inSection: position.section, toward: step, in: space)
    }
    guard let (frame, section) = vacatedEdge(across: step) else {
      return search.itemInView(nearest: nil, in: space)
    }
    // With nothing that way, the focus comes back on the nearest item the other way.
    return search.nearest(to: frame, inSection: section, toward: step, in: space)
      ?? search.nearest(
        to: frame, inSection: section, toward: LayoutPoint(x: -step.x, y: -step.y), in: space)
  }

  /// Returns a line, across a step, between the items that were before and after the deleted one.
  private func vacatedEdge(across step: LayoutPoint) -> (frame: LayoutRect, section: Int)? {
    let stack = space.stack
    guard let vacated, stack.count > 0 else { return nil }
    let section = min(vacated.section, stack.count - 1)
    let count = stack.sections[section].itemCount
    let isPastEnd = section < vacated.section || vacated.item >= count
    let neighbour = ElementID.item(isPastEnd ? count - 1 : vacated.item, in: section)
    var frame = (count > 0 ? stack.frame(of: neighbour) : nil) ?? stack.frame(ofSection: section)
    if step.y != 0 {
      (frame.y, frame.height) = (isPastEnd ? frame.maxY : frame.y, 0)
    } else {
      (frame.x, frame.width) = (isPastEnd ? frame.maxX : frame.x, 0)
    }
    return (frame, section)
  }

  // MARK: Outlines

  /// Returns what to ask of the app, if a move in a direction opens or closes the focused node.
  func expansion(toward direction: FocusDirection) -> ItemEvent? {
    guard let (shape, position, isInward) = outlineMove(toward: direction),
      shape[position.item].isToggled(byMovingInward: isInward)
    else { return nil }
    return isInward ? .expand : .collapse
  }

  /// Returns the first child or the parent, if a move in a direction goes there.
  private func relative(toward direction: FocusDirection) -> ItemPosition? {
    guard let (shape, position, isInward) = outlineMove(toward: direction) else { return nil }
    return shape.relatives(of: position.item, inward: isInward).lazy.map {
      ItemPosition(section: position.section, item: $0)
    }.first(
      where: search.accepts)
  }

  private func outlineMove(toward direction: FocusDirection) -> (
    OutlineShape, ItemPosition, isInward: Bool
  )? {
    guard let position, case let step = space.viewport.inward(direction).x, step != 0,
      space.stack.listens(for: ItemEvents(.expand), in: position.section)
    else { return nil }
    return space.content(at: position.section).outline.map { ($0, position, step > 0) }
  }

  private func closedAncestor(of old: ItemPosition, in stack: SectionStack, by map: PositionMap)
    -> ItemPosition?
  {
    guard let shape = stack.contents[old.section].outline,
      let heir = shape.nearestAncestor(
        of: old.item, survivor: { map.follow(ItemPosition(section: old.section, item: $0)) })
    else { return nil }
    return space.content(at: heir.section).node(at: heir.item)?.isClosed == true ? heir : nil
  }
}
