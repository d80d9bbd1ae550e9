/// A width and a height.
public struct LayoutSize: Hashable, Sendable, Codable {
  /// The horizontal length.
  public var width: Double
  /// The vertical length.
  public var height: Double

  /// Creates a size.
  public init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }

  /// The size without width or height.
  public static let zero: LayoutSize = LayoutSize(width: 0, height: 0)

  var isEmpty: Bool { !(width > 0 && height > 0) }

  /// Swaps the lengths on a horizontal axis: from the screen's terms to a layout's, or back.
  func oriented(along axis: ScrollAxis) -> LayoutSize {
    axis == .vertical ? self : LayoutSize(width: height, height: width)
  }

  /// Returns the size with a bad length replaced and reported, as the "`owner` width" or height.
  func checked(
    _ owner: StaticString, section: Int? = nil, item: Int? = nil, log: DiagnosticLog
  ) -> LayoutSize {
    LayoutSize(
      width: log.checked(width, "\(owner) width", section: section, item: item),
      height: log.checked(height, "\(owner) height", section: section, item: item))
  }
}
