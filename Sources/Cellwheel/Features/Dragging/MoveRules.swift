/// What the app says about where items may go, and where a key takes them.
final class MoveRules {
  struct Callbacks {
    var onMove: ((ItemPosition, ItemPosition) -> Void)?
    var onMoveItems: (([ItemPosition], ItemPosition) -> Void)?
    var onDrop: (([ItemPosition], ItemPosition) -> Void)?
    var allowsMove: ((ItemPosition, ItemPosition) -> Bool)?
  }

  private(set) var callbacks: Callbacks = Callbacks()
  /// The move of another engine, whose items ``allows(_:to:)`` asks about for a visitor.
  var visiting: ItemMove?
  private let search: FocusSearch = FocusSearch()
  private let space: ScrollSpace
  private let queued: QueuedUpdates

  init(space: ScrollSpace, queued: QueuedUpdates) {
    self.space = space
    self.queued = queued
  }

  func setCallbacks(_ new: Callbacks) {
    releaseLate(exchange(&callbacks, with: new))
  }

  /// The app is not asked about positions while its data is ahead of the engine.
  var mayAsk: Bool { queued.isEmpty }

  func acceptsItems(_ index: Int) -> Bool {
    mayAsk && space.section(at: index).canOpenGap
      && space.content(at: index).isReorderable(section: index)
  }

  func canLift(_ item: ItemPosition) -> Bool {
    let content = space.content(at: item.section)
    return content.isReorderable(section: item.section) && content.canMove(at: item)
  }

  /// Returns whether a move holds the last rows of a tree, inside a node, with its gap in their own place.
  ///
  /// The end of the roots is a place too, and has the same index. The app hears of it as a move of the
  /// rows to where they are.
  func canLeaveLastNode(_ move: ItemMove) -> Bool {
    guard let held = move.held, let gap = move.gap, move.changesNothing, mayAsk else {
      return false
    }
    let (content, count) = (
      space.content(at: held.section), space.section(at: held.section).itemCount
    )
    let first = min(held.item, move.others[held.section]?.ranges.first?.lowerBound ?? .max)
    guard content.node(at: first)?.depth ?? 0 > 0 else { return false }
    let end = move.closedPlace(of: ItemPosition(section: held.section, item: count))
    return gap == end && appAllows(move, to: gap)
  }

  /// Returns those of some items that may be lifted.
  func movable(among items: PositionSet) -> PositionSet {
    let movable = PositionSet()
    for index in 0..<items.runs.count where acceptsItems(items.runs[index].section) {
      let run = items.runs[index]
      for item in run.items where mayAsk {
        let position = ItemPosition(section: run.section, item: item)
        if space.content(at: run.section).canMove(at: position) { movable.insert(position) }
      }
    }
    return movable
  }

  /// The gap can always be in the held item's own place.
  func allows(_ move: ItemMove, to place: ItemPosition) -> Bool {
    place == move.home || appAllows(move, to: place)
  }

  func appAllows(_ move: ItemMove, to place: ItemPosition) -> Bool {
    // The rows of a node that goes alone are still there to come between.
    if move.others.isEmpty, place.section == move.held?.section, move.ownRows.contains(place.item) {
      return false
    }
    guard let allowsMove = callbacks.allowsMove else { return mayAsk }
    return (move.held == nil ? visiting : move)?.allItems { mayAsk && allowsMove($0, place) }
      ?? false
  }

  func allows(_ move: ItemMove, onto item: ItemPosition) -> Bool {
    mayAsk && !move.carries(item)
      && !(item.section == move.held?.section && move.ownRows.contains(item.item))
      && space.content(at: item.section).acceptsDrop(at: item)
  }

  // MARK: Keys

  /// Returns the next allowed place for a move in a direction, among the first 50,000.
  ///
  /// - Parameter neighbour: The item that the focus would move to.
  func place(for move: ItemMove, toward direction: FocusDirection, neighbour: ItemPosition?)
    -> ItemPosition?
  {
    guard let from = move.held else { return nil }
    let step = space.viewport.inward(direction)
    if step.y > 0, canLeaveLastNode(move) { return move.gap }
    var next = neighbour?.section == from.section ? neighbour : entrance(after: from, toward: step)
    var tried = move
    for _ in 0..<Limits.liveCells {
      guard let item = next, item != from else { break }
      // In its own section, the held item goes past the one that it has come to.
      var gap = move.closedPlace(of: item)
      if item.section == from.section, item > from, !move.carries(item) { gap.item += 1 }
      tried.gap = gap
      if !tried.changesNothing, appAllows(move, to: gap) { return gap }
      next = self.place(after: item, for: from, toward: direction)
    }
    return nil
  }

  /// Returns the first allowed place for another engine's items, from an index in each section on.
  func place(forVisitors move: ItemMove, near index: Int) -> ItemPosition? {
    visiting = move
    let visitor = ItemMove(visitorSize: .zero)
    return (0..<space.stack.count).lazy.filter(acceptsItems).flatMap { [space] section in
      let count = space.section(at: section).itemCount
      return [min(index, count)..<count + 1, 0..<min(index, count)].joined().lazy.map {
        ItemPosition(section: section, item: $0)
      }
    }.prefix(Limits.liveCells).first { appAllows(visitor, to: $0) }
  }

  private func place(
    after place: ItemPosition, for from: ItemPosition, toward given: FocusDirection
  )
    -> ItemPosition?
  {
    let (step, section) = (space.viewport.inward(given), space.section(at: place.section))
    var next = place
    if place.section != from.section {
      next.item += Int(step.y)
      if (0...section.itemCount).contains(next.item) { return next }
    } else if given == .start || given == .end {
      // Nothing lies beyond, so the furthest allowed place is on the way back.
      next.item += place < from ? 1 : -1
      return next
    } else if let frame = space.stack.frame(of: .item(place)),
      let beyond = search.nearest(to: frame, inSection: place.section, toward: step, in: space),
      beyond.section == place.section
    {
      return beyond
    }
    return entrance(after: place, toward: step)
  }

  /// Returns the near end of the next section along the axis that takes items.
  private func entrance(after place: ItemPosition, toward step: LayoutPoint) -> ItemPosition? {
    guard step.y != 0 else { return nil }
    if step.y > 0 {
      return (place.section + 1..<space.stack.count).first(where: acceptsItems).map {
        ItemPosition(section: $0, item: 0)
      }
    }
    return (0..<place.section).last(where: acceptsItems).map {
      ItemPosition(section: $0, item: space.section(at: $0).itemCount)
    }
  }
}
