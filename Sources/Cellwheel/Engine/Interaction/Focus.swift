/// Which item has the focus, and where a move takes it.
final class Focus {
  @exclusivity(unchecked) private(set) var position: ItemPosition?
  /// Where the focused item was, if an update has deleted it. It may be one past a section's last.
  private var vacated: ItemPosition?
  private let search: FocusSearch = FocusSearch()
  private let space: ScrollSpace

  init(space: ScrollSpace) {
    self.space = space
  }

  func set(_ position: ItemPosition?) {
    (self.position, vacated) = (position, nil)
  }

  func follow(_ map: PositionMap) {
    let (old, new) = (position ?? vacated, position.flatMap(map.follow))
    let isReloaded = old.map {
      new == nil && position != nil && map.destination(of: .item($0)) != nil
    }
    (position, vacated) = (new, new != nil || isReloaded == true ? nil : old.map(map.place))
  }

  /// Returns the item that a move in a direction reaches, if any.
  func destination(toward direction: FocusDirection) -> ItemPosition? {
    let step = space.viewport.inward(direction)
    if direction == .start || direction == .end { return search.outermost(toward: step, in: space) }
    if let position {
      guard let frame = space.table.frame(of: .item(position)) else { return nil }
      if direction == .previousPage || direction == .nextPage {
        return search.page(from: frame, inSection: position.section, toward: step, in: space)
      }
      return search.nearest(to: frame, inSection: position.section, toward: step, in: space)
    }
    guard let (frame, section) = vacatedEdge(across: step) else {
      return search.firstVisible(in: space)
    }
    // With nothing that way, the focus comes back on the nearest item the other way.
    return search.nearest(to: frame, inSection: section, toward: step, in: space)
      ?? search.nearest(
        to: frame, inSection: section, toward: LayoutPoint(x: -step.x, y: -step.y), in: space)
  }

  /// Returns a line, across a step, between the items that were before and after the deleted one.
  private func vacatedEdge(across step: LayoutPoint) -> (frame: LayoutRect, section: Int)? {
    let table = space.table
    guard let vacated, table.count > 0 else { return nil }
    let section = min(vacated.section, table.count - 1)
    let count = table.sections[section].itemCount
    let isPastEnd = section < vacated.section || vacated.item >= count
    let neighbour = ElementID.item(isPastEnd ? count - 1 : vacated.item, in: section)
    var frame = (count > 0 ? table.frame(of: neighbour) : nil) ?? table.frame(ofSection: section)
    if step.y != 0 {
      (frame.y, frame.height) = (isPastEnd ? frame.maxY : frame.y, 0)
    } else {
      (frame.x, frame.width) = (isPastEnd ? frame.maxX : frame.x, 0)
    }
    return (frame, section)
  }
}
