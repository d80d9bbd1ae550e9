/// A point, with y growing downwards.
public struct LayoutPoint: Hashable, Sendable, Codable {
  /// The distance from the left.
  public var x: Double
  /// The distance from the top.
  public var y: Double

  /// Creates a point.
  public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  /// The origin.
  public static let zero: LayoutPoint = LayoutPoint(x: 0, y: 0)

  /// The shares of a width and a height that name the middle.
  static var middle: LayoutPoint { LayoutPoint(x: 0.5, y: 0.5) }

  func distance(to other: LayoutPoint) -> Double {
    ((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y)).squareRoot()
  }
}
