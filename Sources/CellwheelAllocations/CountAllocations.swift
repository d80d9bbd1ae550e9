import CellwheelCAllocations

/// Why something cannot be measured.
public struct MeasuringError: Error, Hashable, CustomStringConvertible {
  /// The cause, and what to do about it.
  public let description: String
}

/// Counts the allocations that `body` makes on this thread.
///
/// Blocks may nest, and each counts all that is inside it. The counting itself is never counted.
///
/// - Parameters:
///   - recordingSites: Whether to name the functions that allocated, which is much slower.
///   - body: The work to measure.
/// - Returns: What was allocated, whether or not it has been freed again.
/// - Throws: What `body` throws, or a ``MeasuringError`` where nothing can be counted: with a C
///   library other than glibc, or under a sanitizer. `body` does not run then.
@inline(never)
public func countAllocations(recordingSites: Bool = false, _ body: () throws -> Void) throws
  -> AllocationReport
{
  let counter = cellwheel_thread_counter()
  let wasPaused = exchange(&counter.pointee.is_paused, with: true)
  defer { counter.pointee.is_paused = wasPaused }
  if let problem = Heap.problem { throw problem }
  let recorder = recordingSites ? SiteRecorder(listeningTo: counter) : nil
  defer { recorder?.stop() }

  let before = counter.pointee
  do {
    counter.pointee.is_paused = false
    defer { counter.pointee.is_paused = true }
    try body()
  }
  return AllocationReport(
    count: Int(counter.pointee.allocations - before.allocations),
    bytes: Int(counter.pointee.requested_bytes - before.requested_bytes),
    sites: recorder?.sites() ?? [])
}

/// This thread's totals, for a benchmark that reads them between its phases.
package enum Heap {
  /// Why the totals mean nothing, or nil if they can be trusted.
  package static let problem: MeasuringError? = {
    if let reason = cellwheel_reason_not_counting() {
      return MeasuringError(description: String(cString: reason))
    }
    guard !seesAllocations() else { return nil }
    return MeasuringError(
      description: "Something else has replaced malloc, so nothing is counted. Run without it.")
  }()

  package static var allocations: Int { Int(cellwheel_thread_counter().pointee.allocations) }

  /// The bytes that are allocated and not freed.
  package static var bytes: Int { Int(cellwheel_thread_counter().pointee.held_bytes) }

  /// Returns whether a known allocation of the Swift runtime's reaches the counter.
  @inline(never)
  @_optimize(none)
  private static func seesAllocations() -> Bool {
    let before = bytes
    let sample = UnsafeMutableRawPointer.allocate(byteCount: 1_000, alignment: 1)
    defer { sample.deallocate() }
    return bytes - before >= 1_000
  }
}
