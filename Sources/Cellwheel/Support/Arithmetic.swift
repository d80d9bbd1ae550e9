extension Double {
  /// Returns the whole part, held to `0...limit`, however wide an `Int` is. NaN gives zero.
  func truncated(atMost limit: Int) -> Int {
    guard self > 0 else { return 0 }
    return self < Double(limit) ? Swift.min(Int(self), limit) : limit
  }

  func clamped(from lower: Double, to upper: Double) -> Double {
    Swift.max(lower, Swift.min(self, upper))
  }

  func clamped(to range: ClosedRange<Double>) -> Double {
    clamped(from: range.lowerBound, to: range.upperBound)
  }

  /// The error that sums of lengths may carry, and that must not decide a fit or a rounding.
  static let tolerance: Double = 1e-6

  /// Rounds to the nearest pixel, halves up.
  func roundedToPixel(scale: Double) -> Double {
    (self * scale + (0.5 + .tolerance)).rounded(.down) / scale
  }

  func cutToPixel(scale: Double) -> Double {
    (self * scale + .tolerance).rounded(.down) / scale
  }
}
