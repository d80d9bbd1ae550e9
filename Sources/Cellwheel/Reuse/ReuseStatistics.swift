/// A pool's counts of its cells. They always add up: `created == idle + inUse + discarded`.
public struct ReuseStatistics: Hashable, Sendable {
  /// The cells made so far.
  public internal(set) var created: Int = 0
  /// The dequeues that were served by an idle cell.
  public internal(set) var reused: Int = 0
  /// The cells that wait in the pool.
  public internal(set) var idle: Int = 0
  /// The cells let go: over the idle limit, trimmed, of an old registration, or never returned.
  public internal(set) var discarded: Int = 0

  /// The cells that are dequeued and not yet recycled.
  public var inUse: Int { created - idle - discarded }

  mutating func add(_ other: ReuseStatistics) {
    created += other.created
    reused += other.reused
    idle += other.idle
    discarded += other.discarded
  }
}
