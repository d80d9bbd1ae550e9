/// What the app says about where items may go, and where a key takes one.
final class MoveRules {
  private(set) var onMove: ((ItemPosition, ItemPosition) -> Void)?
  private(set) var allowsMove: ((ItemPosition, ItemPosition) -> Bool)?
  private let search: FocusSearch = FocusSearch()
  private let space: ScrollSpace
  private let queued: QueuedUpdates

  init(space: ScrollSpace, queued: QueuedUpdates) {
    self.space = space
    self.queued = queued
  }

  func setOnMove(_ new: ((ItemPosition, ItemPosition) -> Void)?) {
    withExtendedLifetime(exchange(&onMove, with: new)) {}
  }

  func setAllowsMove(_ new: ((ItemPosition, ItemPosition) -> Bool)?) {
    withExtendedLifetime(exchange(&allowsMove, with: new)) {}
  }

  /// The app is not asked about positions while its data is ahead of the engine.
  var mayAsk: Bool { queued.isEmpty }

  func acceptsItems(_ index: Int) -> Bool {
    mayAsk && space.table.sections[index].canOpenGap
      && space.table.contents[index].isReorderable(section: index)
  }

  func allows(from: ItemPosition, to: ItemPosition) -> Bool {
    to == from || (mayAsk && allowsMove?(from, to) ?? true)
  }

  /// Returns the next allowed place for an item in a direction, among the first 50,000.
  ///
  /// - Parameter neighbour: The item that the focus would move to.
  func place(for from: ItemPosition, toward direction: FocusDirection, neighbour: ItemPosition?)
    -> ItemPosition?
  {
    let step = space.viewport.inward(direction)
    var next = neighbour?.section == from.section ? neighbour : entrance(after: from, toward: step)
    for _ in 0..<Limits.liveCells {
      guard let place = next, place != from else { break }
      if allows(from: from, to: place) { return place }
      next = self.place(after: place, for: from, toward: direction)
    }
    return nil
  }

  private func place(
    after place: ItemPosition, for from: ItemPosition, toward given: FocusDirection
  )
    -> ItemPosition?
  {
    let (step, section) = (space.viewport.inward(given), space.table.sections[place.section])
    var next = place
    if place.section != from.section {
      next.item += Int(step.y)
      if (0...section.itemCount).contains(next.item) { return next }
    } else if given == .start || given == .end {
      // Nothing lies beyond, so the furthest allowed place is on the way back.
      next.item += place < from ? 1 : -1
      return next
    } else if let frame = space.table.frame(of: .item(place)),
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
      return (place.section + 1..<space.table.count).first(where: acceptsItems).map {
        ItemPosition(section: $0, item: 0)
      }
    }
    return (0..<place.section).last(where: acceptsItems).map {
      ItemPosition(section: $0, item: space.table.sections[$0].itemCount)
    }
  }
}
