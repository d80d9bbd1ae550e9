/// A rectangle, given by its top left corner and its size.
public struct LayoutRect: Hashable, Sendable, Codable {
  /// The left edge.
  public var x: Double
  /// The top edge.
  public var y: Double
  /// The horizontal length.
  public var width: Double
  /// The vertical length.
  public var height: Double

  /// Creates a rectangle.
  public init(x: Double, y: Double, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// The rectangle without area at the origin.
  public static let zero: LayoutRect = LayoutRect(x: 0, y: 0, width: 0, height: 0)

  /// The top left corner.
  public var origin: LayoutPoint { LayoutPoint(x: x, y: y) }
  /// The width and the height.
  public var size: LayoutSize { LayoutSize(width: width, height: height) }
  /// The right edge.
  public var maxX: Double { x + width }
  /// The bottom edge.
  public var maxY: Double { y + height }
  /// Whether the rectangle has no area.
  public var isEmpty: Bool { !(width > 0 && height > 0) }

  /// Returns whether the two share some area. Rectangles that only touch don't.
  public func overlaps(_ other: LayoutRect) -> Bool {
    y < other.maxY && other.y < maxY && x < other.maxX && other.x < maxX && !isEmpty
      && !other.isEmpty
  }

  /// Returns whether `point` is inside. The top and left edges are; the others are not.
  public func contains(_ point: LayoutPoint) -> Bool {
    point.x >= x && point.x < maxX && point.y >= y && point.y < maxY
  }

  /// Whether the numbers are finite and the lengths are not negative.
  var isValid: Bool { (x + y + width + height).isFinite && width >= 0 && height >= 0 }

  var transposed: LayoutRect { LayoutRect(x: y, y: x, width: height, height: width) }

  func offsetBy(x dx: Double, y dy: Double) -> LayoutRect {
    LayoutRect(x: x + dx, y: y + dy, width: width, height: height)
  }

  func grown(by margin: Double) -> LayoutRect {
    LayoutRect(x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin)
  }

  /// Returns how far a point lies outside, along x and y together.
  func distance(to point: LayoutPoint) -> Double {
    max(0, x - point.x, point.x - maxX) + max(0, y - point.y, point.y - maxY)
  }

  /// Returns the point at shares of the width and the height.
  func point(at shares: LayoutPoint) -> LayoutPoint {
    LayoutPoint(x: x + shares.x * width, y: y + shares.y * height)
  }

  /// The stretch along x.
  var across: Interval { Interval(start: x, length: width) }
  /// The stretch along y.
  var along: Interval { Interval(start: y, length: height) }

  /// Returns whether more of the rectangle lies in `area` than rounding could explain.
  func shows(in area: LayoutRect) -> Bool {
    along.shows(in: area.along) && across.shows(in: area.across)
  }
}
