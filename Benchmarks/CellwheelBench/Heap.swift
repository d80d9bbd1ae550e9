import CellwheelCounter

/// The heap's counts, on platforms where the allocator can be stood in for.
enum Heap {
  static let isCounted: Bool = cellwheel_counts_allocations()

  static var allocations: Int { Int(cellwheel_allocation_count()) }
  static var bytes: Int { Int(cellwheel_heap_bytes()) }

  /// Returns whether the counter sees the objects and the arrays that Swift allocates.
  static func provesItself() -> Bool {
    final class Sample {}
    let (allocationsBefore, bytesBefore) = (allocations, bytes)
    let kept: [Any] = [Sample(), Sample(), [UInt8](repeating: 1, count: 10_000)]
    keep(kept)
    return withExtendedLifetime(kept) {
      allocations - allocationsBefore >= 3 && bytes - bytesBefore >= 10_000
    }
  }
}

/// Stops the optimiser from removing the work that made a value.
@inline(never)
@_optimize(none)
func keep(_ value: some Any) {}
