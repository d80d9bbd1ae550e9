/// A point of an item that is held at a point of the content.
struct Grip {
  var point: LayoutPoint
  /// The held point, as shares of the item's width and height. So it stays inside at any size.
  let shares: LayoutPoint

  /// Returns where the item shows when its place is `frame`. A row stays in its column.
  func holding(_ frame: LayoutRect, in section: PreparedSection) -> LayoutRect {
    let held = frame.point(at: shares)
    return frame.offsetBy(x: section.isRow(frame) ? 0 : point.x - held.x, y: point.y - held.y)
  }

  /// Returns how far the item would be from its place, if that were `frame`.
  func distance(to frame: LayoutRect, in section: PreparedSection) -> Double {
    holding(frame, in: section).origin.distance(to: frame.origin)
  }

  func shifted(by distance: Double) -> Grip {
    Grip(point: LayoutPoint(x: point.x, y: point.y + distance), shares: shares)
  }
}

extension PreparedSection {
  /// Returns whether an item with a frame has no neighbours across the axis.
  func isRow(_ frame: LayoutRect) -> Bool { !isCarousel && frame.width >= room - 0.5 }
}
