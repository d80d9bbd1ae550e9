/// A registry of cell types by identifier, and the idle cells of each. It needs no engine.
///
/// Wherever the identifier is optional, leaving it out means the cell type's own. A pool belongs
/// to one thread.
public final class ReusePool {
  /// After how many dequeues the pool asks whether it is time to let idle cells go.
  static let reviewPeriod: Int = 256

  let link: PoolLink = PoolLink()
  private var bins: [ReuseIdentifier: ReuseBin] = [:]
  private var dequeuesSinceTrim: Int = 0
  /// The first few bins. Comparing their names costs less than hashing one.
  private let firstBins: RingBuffer<ReuseBin> = RingBuffer()

  /// Whether several engines take cells from it.
  package var isShared: Bool { link.engines.count > 1 }

  /// Creates a pool with nothing registered.
  public init() {
    link.pool = self
  }

  deinit {
    // An idle cell and its bin keep each other alive.
    for bin in bins.values { bin.trim(keeping: 0) }
  }

  /// Registers a cell type whose view has `init()`.
  ///
  /// Registering again lets go of the cells that the earlier registration made.
  public func register<View: ReusableView, Model>(
    _ type: CollectionViewCell<View, Model>.Type, for identifier: ReuseIdentifier? = nil
  ) {
    register(type, for: identifier) { View() }
  }

  /// Registers a cell type with a closure that makes a new view each time it is called.
  ///
  /// Registering again lets go of the cells that the earlier registration made.
  public func register<View, Model>(
    _ type: CollectionViewCell<View, Model>.Type, for identifier: ReuseIdentifier? = nil,
    factory: @escaping () -> View
  ) {
    install(type, for: identifier ?? ReuseIdentifier(type)) {
      CollectionViewCell(factory(), bin: $0)
    }
  }

  /// Returns an idle cell, or a new one if none is idle.
  ///
  /// - Complexity: O(1), and no allocation while a cell is idle.
  @inlinable
  public func dequeue<View, Model>(
    _ type: CollectionViewCell<View, Model>.Type, for identifier: ReuseIdentifier? = nil
  ) throws(ReuseError) -> CollectionViewCell<View, Model> {
    // The bin has checked the type.
    unsafeDowncast(try dequeueChecked(type, for: identifier), to: type)
  }

  /// Takes a cell back: makes its tokens stale, and calls its view's `prepareForReuse()`.
  ///
  /// - Complexity: O(1), and no allocation.
  public func recycle(_ cell: ReusableCell) throws(ReuseError) {
    try requireLoan(of: cell)
    cell.recycle()
  }

  /// Makes cells ahead of need, until `count` are idle, but no more than 50,000 or the idle limit.
  public func prewarm(_ count: Int, for identifier: ReuseIdentifier) throws(ReuseError) {
    try bin(for: identifier).prewarm(count: min(count, Limits.liveCells))
  }

  /// Caps the idle cells of an identifier, or with nil lifts the cap.
  ///
  /// Without a cap the pool keeps what recent screens have needed, what was prewarmed, or 512 cells,
  /// whichever is most.
  public func setIdleLimit(_ limit: Int?, for identifier: ReuseIdentifier) throws(ReuseError) {
    let bin = try bin(for: identifier)
    bin.idleLimit = max(0, limit ?? .max)
    bin.trim(keeping: bin.idleLimit)
  }

  /// Lets go of idle cells under memory pressure, leaving at most `kept` for each identifier.
  public func trim(keeping kept: Int = 0) {
    for bin in bins.values { bin.trim(keeping: kept) }
  }

  /// The statistics of all identifiers together.
  ///
  /// - Complexity: O(identifiers).
  public var statistics: ReuseStatistics {
    bins.values.reduce(into: ReuseStatistics()) { $0.add($1.statistics) }
  }

  /// Returns the statistics of one identifier, or nil if it is not registered.
  public func statistics(for identifier: ReuseIdentifier) -> ReuseStatistics? {
    bins[identifier]?.statistics
  }

  @usableFromInline
  func dequeueChecked(
    _ type: ReusableCell.Type, for identifier: ReuseIdentifier?
  ) throws(ReuseError) -> ReusableCell {
    try bin(for: identifier ?? ReuseIdentifier(type)).dequeue(as: type)
  }

  func add(_ engine: EngineLink) {
    link.engines.append(engine)
  }

  func remove(_ engine: EngineLink) {
    engine.invalidateSize = nil
    link.engines.removeAll { $0 === engine }
  }

  /// Lets go of the idle cells that the last four screens have not needed.
  func reviewIdleCells() {
    link.dequeuesUntilReview = Self.reviewPeriod
    dequeuesSinceTrim += Self.reviewPeriod
    guard dequeuesSinceTrim >= 4 * statistics.inUse else { return }
    dequeuesSinceTrim = 0
    for bin in bins.values { bin.trimUnneeded() }
  }

  /// Throws unless this pool has lent the cell to the user.
  func requireLoan(of cell: ReusableCell) throws(ReuseError) {
    guard cell.bin.pool === link else { throw .refusing(cell, .foreignCell) }
    guard cell.owner == .user else {
      throw .refusing(cell, cell.owner == .pool ? .alreadyRecycled : .cellOnScreen)
    }
  }

  /// Returns the bin of an identifier, registering `type` if it is free and the view has `init()`.
  func bin(
    for identifier: ReuseIdentifier, registering type: ReusableCell.Type
  ) throws(ReuseError) -> ReuseBin {
    if bins[identifier] == nil, let factory = type.defaultFactory {
      install(type, for: identifier, factory: factory)
    }
    return try bin(for: identifier)
  }

  @inline(__always)
  private func bin(for identifier: ReuseIdentifier) throws(ReuseError) -> ReuseBin {
    for index in 0..<firstBins.count where firstBins[index].identifier == identifier {
      return firstBins[index]
    }
    guard let bin = bins[identifier] else { throw .unknown(identifier, known: Array(bins.keys)) }
    return bin
  }

  private func install(
    _ type: ReusableCell.Type, for identifier: ReuseIdentifier,
    factory: @escaping ReuseBin.Factory
  ) {
    if let bin = bins[identifier] { return bin.register(type, factory: factory) }
    let bin = ReuseBin(identifier: identifier, pool: link, cellType: type, factory: factory)
    bins[identifier] = bin
    if firstBins.count < 6 { firstBins.append(bin) }
  }
}
