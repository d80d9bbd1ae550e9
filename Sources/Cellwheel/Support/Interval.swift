/// A stretch of one axis.
struct Interval: Equatable {
  var start: Double
  var length: Double

  var end: Double { start + length }
  var middle: Double { start + length / 2 }

  func shifted(by distance: Double) -> Interval {
    Interval(start: start + distance, length: length)
  }

  /// Returns the length that the two share. If they are apart, it is minus the gap.
  func overlap(with other: Interval) -> Double { min(end, other.end) - max(start, other.start) }

  /// Returns the overlap as a share of the shorter of the two.
  func share(of other: Interval) -> Double {
    let overlap = overlap(with: other)
    return overlap > 0 ? overlap / min(length, other.length) : 0
  }

  /// Returns whether it lies in `area` wholly, or by more than rounding could explain.
  func shows(in area: Interval) -> Bool {
    !isBefore(area) && !isAfter(area) && length > 0 && area.length > 0
  }

  func isBefore(_ area: Interval) -> Bool { start < area.start && end <= area.start + .tolerance }

  func isAfter(_ area: Interval) -> Bool {
    start >= area.end - .tolerance && (end > area.end || start >= area.end)
  }
}

extension Interval {
  /// A stretch that overlaps no other.
  static var nowhere: Interval { Interval(start: .infinity, length: 0) }

  init(from start: Double, to end: Double) {
    self.init(start: start, length: end - start)
  }
}
