/// Finds items by geometry, for the focus. Directions are along and across the axis.
final class FocusSearch {
  /// Whether an item may be found.
  let accepts: (ItemPosition) -> Bool
  private let found: ItemCollector = ItemCollector()

  init(accepts: @escaping (ItemPosition) -> Bool = { _ in true }) {
    self.accepts = accepts
  }

  /// Returns the item nearest to a frame, or with nil the first, of those that show whole in the clear
  /// area. If none does, one that shows in part will do.
  func itemInView(nearest goal: LayoutRect?, in space: ScrollSpace) -> ItemPosition? {
    var best: (position: ItemPosition, cost: (Int, Double))?
    let clear = space.clearRect
    forEachItem(in: clear, of: space.stack) { position, frame in
      let isWhole = frame.y >= clear.y - .tolerance && frame.maxY <= clear.maxY + .tolerance
      let distance = goal?.point(at: .middle).distance(to: frame.point(at: .middle)) ?? 0
      let cost = (isWhole ? 0 : 1, distance)
      if best.map({ cost < $0.cost }) ?? true { best = (position, cost) }
    }
    return best?.position
  }

  /// Returns the first or the last item that has an area.
  func outermost(toward step: LayoutPoint, in space: ScrollSpace) -> ItemPosition? {
    let (stack, isLast) = (space.stack, step.y > 0)
    var allowance = Limits.layoutWork
    for rank in 0..<stack.count {
      let section = isLast ? stack.count - 1 - rank : rank
      let count = stack.sections[section].itemCount
      for rank in 0..<min(count, allowance) {
        let id = ElementID.item(isLast ? count - 1 - rank : rank, in: section)
        if stack.frame(of: id)?.isEmpty == false, accepts(id.position) { return id.position }
        allowance -= 1
      }
    }
    return nil
  }

  /// Returns the furthest item whose line shows together with `start`, or else the next one.
  func page(
    from start: LayoutRect, inSection section: Int, toward step: LayoutPoint, in space: ScrollSpace
  ) -> ItemPosition? {
    let page = space.clearRect.height
    var limit = start
    (limit.y, limit.height) = (step.y > 0 ? start.y + page : start.maxY - page, 0)
    let back = LayoutPoint(x: 0, y: -step.y)
    if let found = nearest(to: limit, inSection: section, toward: back, in: space),
      let frame = space.stack.frame(of: .item(found)), (frame.y - start.y) * step.y > .tolerance
    {
      return found
    }
    return nearest(to: start, inSection: section, toward: step, in: space)
  }

  /// Returns the item of the nearest line in a direction that is least off to the side of `start`.
  ///
  /// It looks in an area that doubles until it holds an item, so a near one costs O(log *n*).
  func nearest(
    to start: LayoutRect, inSection section: Int, toward step: LayoutPoint, in space: ScrollSpace
  ) -> ItemPosition? {
    let (stack, isAlong) = (space.stack, step.y != 0)
    let limit =
      isAlong ? stack.extent : max(space.viewport.breadth, stack.sections[section].carouselExtent)
    func area(reaching distance: Double) -> LayoutRect {
      guard isAlong else {
        return LayoutRect(
          x: start.x - (step.x > 0 ? 0 : distance), y: start.y, width: start.width + distance,
          height: start.height)
      }
      var area = space.viewport.rect(at: step.y > 0 ? start.y : start.y - distance)
      area.height = start.height + distance
      return area
    }

    var distance = max(1, 2 * (isAlong ? start.height : start.width))
    var line: Move?
    while true {
      forEachItem(in: area(reaching: distance), of: stack) { _, frame in
        guard let move = Move(from: start, to: frame, toward: step) else { return }
        if move.gap < line?.gap ?? .infinity { line = move }
      }
      if line != nil || distance > limit { break }
      distance *= 2
    }
    guard let line else { return nil }

    var best: (position: ItemPosition, move: Move)?
    forEachItem(in: area(reaching: max(distance, line.reach)), of: stack) { position, frame in
      guard let move = Move(from: start, to: frame, toward: step),
        move.gap <= line.gap || move.gap < line.reach - .tolerance
      else { return }
      if best.map({ move.cost < $0.move.cost }) ?? true { best = (position, move) }
    }
    return best?.position
  }

  private func forEachItem(
    in area: LayoutRect, of stack: SectionStack, _ body: (ItemPosition, LayoutRect) -> Void
  ) {
    stack.forEachSection(in: area.along) { index, section, origin in
      section.forEachItem(in: area, origin: origin, using: found) { item, frame in
        let position = ItemPosition(section: index, item: item)
        if accepts(position) { body(position, frame) }
      }
    }
  }
}

/// How far one frame lies beyond another.
private struct Move {
  /// The distances to its near edge and to its far edge.
  let gap: Double
  let reach: Double
  /// How far it is off to the side, then the gap, then how far the centres are out of line.
  let cost: (Double, Double, Double)

  /// Returns nil if the frame does not lie that way.
  init?(from start: LayoutRect, to frame: LayoutRect, toward step: LayoutPoint) {
    let (from, to) = step.y != 0 ? (start, frame) : (start.transposed, frame.transposed)
    gap = step.x + step.y > 0 ? to.y - from.maxY : from.y - to.maxY
    // Rounding or overflow may make neighbours overlap a little.
    guard gap > -max(.tolerance, min(from.height, to.height) / 2) else { return nil }
    reach = gap + to.height
    let shared = from.across.overlap(with: to.across)
    cost = (
      shared > .tolerance ? 0 : 1 - shared, max(0, gap), abs(to.across.middle - from.across.middle)
    )
  }
}
