/// Items dealt in order into batches of one size, such as the lines of a grid.
///
/// No sum here overflows, even for `Int.max` items.
struct Batches {
  let itemCount: Int
  let size: Int

  var count: Int { itemCount > 0 ? (itemCount - 1) / size + 1 : 0 }

  func items(in batches: Range<Int>) -> Range<Int> {
    firstItem(of: batches.lowerBound)..<firstItem(of: batches.upperBound)
  }

  func items(in batch: Int) -> Range<Int> { items(in: batch..<batch + 1) }

  private func firstItem(of batch: Int) -> Int {
    let (first, overflow) = batch.multipliedReportingOverflow(by: size)
    return overflow ? itemCount : min(first, itemCount)
  }
}
