/// Stands for a pool in objects that may outlive it.
final class PoolLink {
  /// The engines that take cells from the pool. The one that shows a cell answers for it.
  var engines: [EngineLink] = []
  /// How many more cells are dequeued before the pool looks for idle ones that it does not need.
  var dequeuesUntilReview: Int = ReusePool.reviewPeriod
  weak var pool: ReusePool?
}

/// Stands for an engine in its pool.
final class EngineLink {
  var invalidateSize: ((BindingToken) -> Void)?
  var host: HostLink?
}

/// Stands for a host in cells, which may outlive it. Comparing links reads no weak reference.
final class HostLink {
  private(set) weak var host: (any CollectionHost)?

  init(_ host: any CollectionHost) {
    self.host = host
  }
}
