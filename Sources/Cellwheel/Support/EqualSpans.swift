/// Spans of one length laid end to end, a spacing apart. It needs no memory for each span.
struct EqualSpans {
  let count: Int
  let length: Double
  let spacing: Double
  private let pitch: Double

  init(count: Int, length: Double, spacing: Double) {
    self.count = count
    self.length = length
    self.spacing = spacing
    self.pitch = length + spacing
  }

  /// The distance from the start of the first span to the end of the last.
  var total: Double { count > 0 ? start(of: count - 1) + length : 0 }

  func start(of index: Int) -> Double { Double(index) * pitch }

  /// Returns the spans that reach past `lower` and don't start after `upper`.
  func indices(from lower: Double, to upper: Double) -> Range<Int> {
    guard pitch > 0 else { return lower < 0 && upper >= 0 ? 0..<count : 0..<0 }
    let first = ((lower - length) / pitch + 1).truncated(atMost: count)
    return first..<max(first, (upper / pitch + 1).truncated(atMost: count))
  }
}
