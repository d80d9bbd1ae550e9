/// The idle cells and the statistics of one identifier. Whoever keeps a bin never hashes its name.
final class ReuseBin {
  typealias Factory = (ReuseBin) -> ReusableCell

  /// So many idle cells are always kept, so that ordinary screens never have to make theirs again.
  private static let keptCells: Int = 512

  let identifier: ReuseIdentifier
  let pool: PoolLink
  private(set) var cellType: ReusableCell.Type
  var idleLimit: Int = .max
  private var factory: Factory
  private(set) var registration: Int = 0
  private let idle: RingBuffer<ReusableCell> = RingBuffer()
  /// A cell on screen that the next dequeue returns, so that it is bound again in place.
  private var offered: ReusableCell?
  private var prewarmed: Int = 0
  /// The fewest idle cells that there have been since the pool's last review.
  private var fewestIdle: Int = 0
  private var created: Int = 0
  private var reused: Int = 0
  private var discarded: Int = 0

  init(
    identifier: ReuseIdentifier, pool: PoolLink, cellType: ReusableCell.Type,
    factory: @escaping Factory
  ) {
    self.identifier = identifier
    self.pool = pool
    self.cellType = cellType
    self.factory = factory
  }

  var statistics: ReuseStatistics {
    ReuseStatistics(created: created, reused: reused, idle: idle.count, discarded: discarded)
  }

  /// Starts a new registration. Cells of the old one are let go, now or when they come back.
  func register(_ cellType: ReusableCell.Type, factory: @escaping Factory) {
    self.cellType = cellType
    self.factory = factory
    (registration, offered) = (registration + 1, nil)
    trim(keeping: 0)
  }

  @inline(__always)
  func dequeue(as type: ReusableCell.Type) throws(ReuseError) -> ReusableCell {
    guard cellType == type else { throw .wrongType(type, in: self) }
    if offered != nil, let cell = offered.take() { return cell }
    pool.dequeuesUntilReview &-= 1
    if pool.dequeuesUntilReview == 0 { review() }
    if idle.isEmpty { return make() }
    let cell = idle.removeLast()
    fewestIdle = min(fewestIdle, idle.count)
    cell.owner = .user
    reused &+= 1
    return cell
  }

  /// Runs `body`, in which the first dequeue returns `cell`, unless its registration is over.
  func offering<Result>(_ cell: ReusableCell, _ body: () throws -> Result) rethrows -> Result {
    offered = cell.registration == registration ? cell : nil
    defer { offered = nil }
    return try body()
  }

  func prewarm(count: Int) {
    prewarmed = max(prewarmed, count)
    for _ in 0..<max(0, min(max(0, count), idleLimit) - idle.count) {
      let cell = make()
      cell.owner = .pool
      shelve(cell)
    }
  }

  func trim(keeping kept: Int) {
    while idle.count > max(0, kept) {
      discarded += 1
      _ = idle.removeFirst()
    }
  }

  /// Lets go of the cells that have been idle since the last time that this was called.
  func trimUnneeded() {
    trim(keeping: max(idle.count - fewestIdle, prewarmed, Self.keptCells))
    fewestIdle = idle.count
  }

  /// Records a dequeued cell that was released without being recycled.
  func recordLoss() {
    discarded += 1
  }

  @inline(__always)
  func shelve(_ cell: ReusableCell) {
    if cell.registration == registration, idle.count < idleLimit {
      idle.append(cell)
    } else {
      discarded += 1
    }
  }

  @inline(never)
  private func review() {
    pool.pool?.reviewIdleCells()
  }

  @inline(never)
  private func make() -> ReusableCell {
    // The factory may register the identifier again, and its cell is still of this registration.
    let current = registration
    let cell = factory(self)
    cell.registration = current
    created += 1
    // Of several engines, the one that takes the cell passes it to its host.
    if pool.engines.count == 1 { cell.offer(to: pool.engines[0]) }
    // Room for every cell now, so that recycling a whole screen at once does not allocate.
    idle.reserveCapacity(created - discarded)
    return cell
  }
}
