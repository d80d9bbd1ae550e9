/// A claim on one binding of one cell. It goes stale when the cell is recycled or bound again.
///
/// Async work keeps the token and checks ``isCurrent`` before it delivers, so that a late image
/// cannot land in the wrong row. A token allocates nothing and keeps no view alive. It may travel
/// through any thread, but use it only on the thread of its pool.
public struct BindingToken: Equatable, @unchecked Sendable {
  @usableFromInline let counter: BindingCounter
  @usableFromInline let generation: Int

  @inlinable
  init(_ counter: BindingCounter, generation: Int) {
    self.counter = counter
    self.generation = generation
  }

  /// Whether the cell still shows what it showed when the token was made.
  public var isCurrent: Bool { counter.generation == generation }

  /// Asks the engine to measure the cell again. A stale token does nothing.
  public func invalidateSize() {
    guard isCurrent else { return }
    for engine in counter.pool.engines { engine.invalidateSize?(self) }
  }

  /// Returns whether both tokens are for the same binding of the same cell.
  public static func == (first: BindingToken, second: BindingToken) -> Bool {
    first.counter === second.counter && first.generation == second.generation
  }
}

/// Counts a cell's bindings. It is apart from the cell so that a view can keep a token without
/// a retain cycle.
@usableFromInline
final class BindingCounter {
  @exclusivity(unchecked) @usableFromInline var generation: Int = 0
  let pool: PoolLink

  init(pool: PoolLink) {
    self.pool = pool
  }
}
