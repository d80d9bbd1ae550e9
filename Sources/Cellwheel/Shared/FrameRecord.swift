/// What a layout has done to the cells, until a ``Presenter`` has told the host. It keeps its storage.
///
/// Invariant: the engine holds each cell that has entered or moved until it is presented, because
/// calls from callbacks wait. So the record does not retain those, which would cost a hosted frame a
/// twentieth more.
final class FrameRecord {
  /// The cells to take off the screen and back to the pool.
  let left: RingBuffer<ReusableCell> = RingBuffer()
  /// The same for those that an update takes off, which the host may hold.
  let exits: RingBuffer<CellTransition> = RingBuffer()
  /// What an update has done to the cells that are on screen after it.
  let transitions: RingBuffer<CellTransition> = RingBuffer()
  private let placed: RingBuffer<(cell: Unmanaged<ReusableCell>, isNew: Bool)> = RingBuffer()

  var hasLeavingCells: Bool { !left.isEmpty || !exits.isEmpty }

  var leavingCells: [ReusableCell] {
    (0..<left.count).map { left[$0] } + (0..<exits.count).map { exits[$0].cell }
  }

  @inline(never)
  func addLeaving(_ cell: consuming ReusableCell) {
    left.append(cell)
  }

  /// Records a cell that has entered, or one that has moved.
  @inline(__always)
  func add(_ cell: ReusableCell, isNew: Bool) {
    placed.append((.passUnretained(cell), isNew))
  }

  /// Hands over the cells that entered or moved, in the order in which they were added.
  @inline(__always)
  func takePlaced(_ body: (ReusableCell, _ isNew: Bool) -> Void) {
    while !placed.isEmpty {
      let (cell, isNew) = placed.removeFirst()
      cell._withUnsafeGuaranteedRef { body($0, isNew) }
    }
  }

  /// Makes room for this many cells to leave or enter in one frame.
  func reserveCapacity(_ count: Int) {
    left.reserveCapacity(count)
    placed.reserveCapacity(count)
  }
}
