/// An element to scroll to, and where in the clear area it goes.
struct ScrollTarget {
  var id: ElementID
  var alignment: ScrollAlignment = .start
  var margin: Double = 0
  /// Whether it stands for the whole of its section.
  var isWholeSection: Bool = false
}

/// The offsets that put one element at the start, in the middle and at the end of the clear area.
struct AlignedOffsets {
  let start: Double
  let center: Double
  let end: Double

  /// Decides `.nearest`. It stays undecided if the element is as much in view as it can be.
  func resolve(_ alignment: ScrollAlignment, from offset: Double) -> ScrollAlignment {
    guard alignment == .nearest, offset < min(start, end) || offset > max(start, end) else {
      return alignment
    }
    return abs(offset - start) <= abs(offset - end) ? .start : .end
  }

  func offset(for alignment: ScrollAlignment, from offset: Double) -> Double {
    switch resolve(alignment, from: offset) {
    case .start: start
    case .center: center
    case .end: end
    default: offset
    }
  }
}
