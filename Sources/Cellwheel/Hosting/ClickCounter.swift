/// Counts the presses that come soon after each other in one place, for a toolkit that does not.
public struct ClickCounter {
  private var last: (point: LayoutPoint, time: Double, count: Int)?

  /// Creates a counter that has seen no press.
  public init() {}

  /// Returns 1 for a first press, 2 for the second of a double click, and so on.
  ///
  /// - Parameters:
  ///   - point: Where the press is.
  ///   - time: When the button went down, in seconds. Take it from the event, which may have had to wait.
  ///   - limit: How soon after the last press, and how near to it, this one must be to count on.
  public mutating func count(
    at point: LayoutPoint, time: Double, within limit: (seconds: Double, distance: Double)
  ) -> Int {
    let isRepeat =
      last.map {
        abs(time - $0.time) <= limit.seconds && point.distance(to: $0.point) <= limit.distance
      } ?? false
    let count = isRepeat ? (last?.count ?? 0) + 1 : 1
    last = (point, time, count)
    return count
  }
}
