/// The direction in which content scrolls, or in which a group lines up its children.
public enum ScrollAxis: Hashable, Sendable {
  /// From top to bottom.
  case vertical
  /// From the leading side to the trailing side.
  case horizontal
}
