/// Items that lie side by side across the scroll axis. Separators go between such lines.
public struct LayoutLine: Hashable, Sendable {
  /// The indexes of its items.
  public var items: Range<Int>
  /// Where it starts along the scroll axis.
  public var start: Double
  /// Its length along the scroll axis.
  public var extent: Double

  /// Creates a line.
  public init(items: Range<Int>, start: Double, extent: Double) {
    self.items = items
    self.start = start
    self.extent = extent
  }

  var end: Double { start + extent }
}

extension SequentialLayout {
  /// Returns the line of items that all have the same start and length.
  func line(of items: Range<Int>) -> LayoutLine {
    let frame = frame(at: items.lowerBound)
    return LayoutLine(items: items, start: frame.y, extent: frame.height)
  }
}
