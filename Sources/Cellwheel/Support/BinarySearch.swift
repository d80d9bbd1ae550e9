extension Range<Int> {
  /// Returns the first index that satisfies `isPast`, which must stay true once it is true.
  ///
  /// - Complexity: O(log *n*).
  func partitionPoint(_ isPast: (Int) -> Bool) -> Int {
    var (low, high) = (lowerBound, upperBound)
    while low < high {
      let middle = low &+ (high &- low) &>> 1
      if isPast(middle) { high = middle } else { low = middle &+ 1 }
    }
    return low
  }
}
