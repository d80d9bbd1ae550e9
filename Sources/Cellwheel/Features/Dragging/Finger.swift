/// Where a finger is in the content, and by which point it holds the lifted item.
struct Finger {
  var point: LayoutPoint
  /// The held point, as shares of the item's width and height. So it stays inside at any size.
  let grip: LayoutPoint

  /// Returns where the lifted item shows when its place is `frame`. A row stays in its column.
  func holding(_ frame: LayoutRect, in section: PreparedSection) -> LayoutRect {
    let held = frame.point(at: grip)
    return frame.offsetBy(x: section.isRow(frame) ? 0 : point.x - held.x, y: point.y - held.y)
  }

  /// Returns how far the lifted item would be from its place, if that were `frame`.
  func distance(to frame: LayoutRect, in section: PreparedSection) -> Double {
    holding(frame, in: section).origin.distance(to: frame.origin)
  }
}

extension PreparedSection {
  /// Returns whether an item with a frame has no neighbours across the axis.
  func isRow(_ frame: LayoutRect) -> Bool { !isCarousel && frame.width >= room - 0.5 }
}

extension LayoutPoint {
  /// The shares of a width and a height that name the middle.
  static var middle: LayoutPoint { LayoutPoint(x: 0.5, y: 0.5) }

  func distance(to other: LayoutPoint) -> Double {
    ((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y)).squareRoot()
  }
}

extension LayoutRect {
  /// Returns the point at shares of the width and the height.
  func point(at shares: LayoutPoint) -> LayoutPoint {
    LayoutPoint(x: x + shares.x * width, y: y + shares.y * height)
  }
}
