/// Finds the neighbour of an item by geometry.
final class FocusSearch {
  private let found: ItemCollector = ItemCollector()

  /// Returns the nearest item in a direction, given in the engine's inner terms.
  ///
  /// It looks in an area that doubles until it holds an item, so a near one costs O(log *n*).
  func neighbour(of position: ItemPosition, toward step: LayoutPoint, in space: ScrollSpace)
    -> ItemPosition?
  {
    guard let start = space.stack.frame(at: position) else { return nil }
    let section = space.stack.sections[position.section]
    let isAlong = step.y != 0
    let limit = isAlong ? space.stack.extent : max(space.viewport.breadth, section.carouselExtent)
    var distance = max(1, 2 * (isAlong ? start.height : start.width))
    while true {
      var area = start
      if isAlong {
        area = space.viewport.rect(at: step.y > 0 ? start.y : start.y - distance)
        area.height = start.height + distance
      } else {
        area.x -= step.x > 0 ? 0 : distance
        area.width += distance
      }
      if let nearest = nearest(to: start, toward: step, in: area, of: space.stack) {
        return nearest
      }
      if distance > limit { return nil }
      distance *= 2
    }
  }

  private func nearest(
    to start: LayoutRect, toward step: LayoutPoint, in area: LayoutRect, of stack: SectionStack
  ) -> ItemPosition? {
    var best: (position: ItemPosition, cost: (Double, Double))?
    stack.forEachSection(in: area) { index, section, origin in
      section.forEachItem(in: area, origin: origin, using: found) { item, frame in
        guard let cost = Self.cost(from: start, to: frame, toward: step) else { return }
        if best.map({ cost < $0.cost }) ?? true {
          best = (ItemPosition(section: index, item: item), cost)
        }
      }
    }
    return best?.position
  }

  /// Rates a move: first by the gap, where being off to the side weighs more, then by how far the
  /// centres are out of line. It is nil if the frame does not lie that way.
  private static func cost(
    from start: LayoutRect, to frame: LayoutRect, toward step: LayoutPoint
  ) -> (Double, Double)? {
    let (from, to) = step.y != 0 ? (start, frame) : (start.transposed, frame.transposed)
    let gap = step.x + step.y > 0 ? to.y - from.maxY : from.y - to.maxY
    // Rounding or overflow may make neighbours overlap a little.
    guard gap > -min(from.height, to.height) / 2 else { return nil }
    let aside = max(to.x - from.maxX, from.x - to.maxX)
    return (
      max(0, gap) + (aside >= 0 ? 2 * aside + from.height : 0),
      abs((to.x + to.width / 2) - (from.x + from.width / 2))
    )
  }
}
