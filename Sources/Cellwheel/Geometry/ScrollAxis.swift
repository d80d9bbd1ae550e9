/// The direction in which content scrolls, or in which a group lines up its children.
public enum ScrollAxis: Hashable, Sendable {
  /// From top to bottom.
  case vertical
  /// From the leading side to the trailing side.
  case horizontal
}

extension ScrollAxis: Codable {
  private enum Name: String, Codable {
    case vertical, horizontal
  }

  /// Reads the axis from its name.
  public init(from decoder: any Decoder) throws {
    self = try Name(from: decoder) == .vertical ? .vertical : .horizontal
  }

  /// Writes the axis as its name.
  public func encode(to encoder: any Encoder) throws {
    try (self == .vertical ? Name.vertical : .horizontal).encode(to: encoder)
  }
}
