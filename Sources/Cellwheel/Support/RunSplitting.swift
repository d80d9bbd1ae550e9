extension Range<Int> {
  /// Calls `body` with the runs between the indexes that are hidden. A run of more than 256 is not
  /// searched for those.
  ///
  /// - Parameter resumeAt: Returns the next index worth looking at, after a hidden one.
  func forEachRun(
    skipping isHidden: (Int) -> Bool, resumeAt: (Int) -> Int, _ body: (Range<Int>) -> Void
  ) {
    var first = lowerBound
    while first < upperBound {
      guard let hidden = (first..<upperBound).prefix(256).first(where: isHidden) else {
        return body(first..<upperBound)
      }
      if first < hidden { body(first..<hidden) }
      first = Swift.max(hidden + 1, resumeAt(hidden))
    }
  }
}
