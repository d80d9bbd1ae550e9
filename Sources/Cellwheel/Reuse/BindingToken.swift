/// A claim on one binding of one cell. It goes stale when the cell is recycled or bound again.
///
/// Async work keeps the token and checks ``isCurrent`` before it delivers, so that a late image
/// cannot land in the wrong row. A token allocates nothing and keeps no view alive. It may travel
/// through any thread, but use it only on the thread of its pool.
public struct BindingToken: Equatable, @unchecked Sendable {
  let counter: BindingCounter
  private let generation: Int

  init(_ counter: BindingCounter) {
    self.counter = counter
    self.generation = counter.generation
  }

  /// Whether the cell still shows what it showed when the token was made.
  public var isCurrent: Bool { counter.generation == generation }

  /// Asks the engine to measure the cell again. A stale token does nothing.
  public func invalidateSize() {
    if isCurrent { counter.pool?.onInvalidateSize?(self) }
  }

  /// Returns whether both tokens are for the same binding of the same cell.
  public static func == (first: BindingToken, second: BindingToken) -> Bool {
    first.counter === second.counter && first.generation == second.generation
  }
}

/// Counts a cell's bindings. It is apart from the cell so that a view can keep a token without
/// a retain cycle.
final class BindingCounter {
  var generation: Int = 0
  var pool: PoolLink?
}

/// Stands for a pool in objects that may outlive it.
final class PoolLink {
  var onInvalidateSize: ((BindingToken) -> Void)?
}
