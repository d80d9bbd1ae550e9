/// Gathers the items that a layout finds in a rectangle, without allocating.
public final class ItemCollector {
  /// The items so far: ascending, and no run touches another.
  let runs: RingBuffer<Range<Int>> = RingBuffer()
  private var itemCount: Int = .max
  /// An index that the layout gave and the section does not have.
  private(set) var strayIndex: Int?
  /// How many insertions had to be merged, which is a measure of the layout's work.
  private(set) var mergeCount: Int = 0

  init() {
    runs.reserveCapacity(64)
  }

  func reset(itemCount: Int) {
    runs.removeAll()
    self.itemCount = itemCount
    (strayIndex, mergeCount) = (nil, 0)
  }

  /// Adds one item.
  @inline(never)
  public func insert(_ index: Int) {
    guard index >= 0, index < itemCount else {
      (strayIndex, mergeCount) = (index, mergeCount + 1)
      return
    }
    merge(index..<index + 1)
  }

  /// Adds a run of items.
  ///
  /// - Complexity: O(1) when items come in ascending order, however long the run.
  @inline(__always)
  public func insert(_ indices: Range<Int>) {
    let isValid = indices.lowerBound >= 0 && indices.upperBound <= itemCount
    if isValid, runs.isEmpty, !indices.isEmpty {
      runs.append(indices)
    } else {
      mergeValid(of: indices)
    }
  }

  @inline(never)
  private func mergeValid(of indices: Range<Int>) {
    let run = indices.clamped(to: 0..<itemCount)
    if run != indices, !indices.isEmpty {
      strayIndex = indices.lowerBound < 0 ? indices.lowerBound : indices.upperBound - 1
    }
    if run.isEmpty { mergeCount += 1 } else { merge(run) }
  }

  @inline(__always)
  private func merge(_ run: Range<Int>) {
    mergeCount &+= 1
    guard !runs.isEmpty else { return runs.append(run) }
    let last = runs.count - 1
    let place =
      runs[last].lowerBound <= run.lowerBound
      ? (runs[last].upperBound < run.lowerBound ? last + 1 : last)
      : (0..<last).partitionPoint { runs[$0].upperBound >= run.lowerBound }
    guard place <= last, runs[place].lowerBound <= run.upperBound else {
      // More runs than this cannot get cells, and the engine says so.
      if runs.count <= Limits.liveCells { runs.insert(run, at: place) }
      return
    }
    var end = max(run.upperBound, runs[place].upperBound)
    while place + 1 < runs.count, runs[place + 1].lowerBound <= end {
      end = max(end, runs.remove(at: place + 1).upperBound)
    }
    runs[place] = min(run.lowerBound, runs[place].lowerBound)..<end
  }
}
