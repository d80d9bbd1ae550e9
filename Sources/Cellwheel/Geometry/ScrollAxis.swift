/// The direction in which content scrolls, or in which a group lines up its children.
public enum ScrollAxis: String, Hashable, Sendable, Codable {
  /// From top to bottom.
  case vertical
  /// From the leading side to the trailing side.
  case horizontal
}
