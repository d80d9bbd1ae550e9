/// The width or the height of a ``LayoutNode``.
public struct LayoutDimension: Hashable, Sendable {
  enum Kind {
    case absolute, fractionalWidth, fractionalHeight, estimated
  }

  var kind: Kind
  var value: Double

  /// A fixed length.
  public static func absolute(_ length: Double) -> LayoutDimension {
    LayoutDimension(kind: .absolute, value: length)
  }

  /// A share of the container's width, cut to a whole pixel.
  public static func fractionalWidth(_ fraction: Double) -> LayoutDimension {
    LayoutDimension(kind: .fractionalWidth, value: fraction)
  }

  /// A share of the container's height, cut to a whole pixel.
  public static func fractionalHeight(_ fraction: Double) -> LayoutDimension {
    LayoutDimension(kind: .fractionalHeight, value: fraction)
  }

  /// A length that holds until an item is measured. A group's follows what it holds.
  public static func estimated(_ length: Double) -> LayoutDimension {
    LayoutDimension(kind: .estimated, value: length)
  }
}
