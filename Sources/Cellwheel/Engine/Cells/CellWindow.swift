/// A position that has a cell, or that should have had one.
struct LiveCell {
  /// What an update or a resize has left to do.
  enum Chore {
    case none, measure, bindAndMeasure
  }

  var position: ItemPosition
  /// Where it is shown, in the engine's inner terms.
  var frame: LayoutRect
  /// Nil if none could be dequeued. The entry remains, so that this is reported only once.
  var cell: ReusableCell?
  var chore: Chore = .none
  var isAttached: Bool = false
  /// Whether the cell and the host know the frame.
  var isPlaced: Bool = false
  /// How often it was measured during the call into the engine whose number is `measuredInCall`.
  var measurements: Int = 0
  var measuredInCall: Int = 0
}

/// The live cells, ascending by position.
final class CellWindow {
  let cells: RingBuffer<LiveCell> = RingBuffer()
  /// A position that keeps its cell while it is off screen.
  var kept: ItemPosition? {
    didSet { isOrdered = false }
  }
  private(set) var unplacedCount: Int = 0
  /// Whether all frames were in view and both their starts and their ends ascend. If so, a scroll
  /// can push out only cells at the two ends.
  private var isOrdered: Bool = true

  var count: Int { cells.count }

  /// Returns the index of the first entry that is not before `position`.
  ///
  /// - Complexity: O(1) outside the window and at its first entry, and otherwise O(log *n*).
  @inline(__always)
  func lowerBound(of position: ItemPosition) -> Int {
    if cells.isEmpty || !(cells[0].position < position) { return 0 }
    if cells[count - 1].position < position { return count }
    return search(for: position)
  }

  func index(of position: ItemPosition) -> Int? {
    let index = lowerBound(of: position)
    return index < count && cells[index].position == position ? index : nil
  }

  func cell(at position: ItemPosition) -> ReusableCell? {
    index(of: position).flatMap { cells[$0].cell }
  }

  func firstIndex(where matches: (borrowing LiveCell) -> Bool) -> Int? {
    (0..<count).first { matches(cells[$0]) }
  }

  /// Adds an entry for a position that has none, and returns its index.
  @inline(__always)
  func insert(_ live: consuming LiveCell) -> Int {
    let index = lowerBound(of: live.position)
    let frame = live.frame
    if index > 0, !ascends(cells[index - 1].frame, frame) { isOrdered = false }
    if index < count, !ascends(frame, cells[index].frame) { isOrdered = false }
    cells.insert(live, at: index)
    unplacedCount += 1
    return index
  }

  func replaceAll(with entries: [LiveCell]) {
    cells.removeAll()
    for live in entries { cells.append(live) }
    unplacedCount = entries.count { !$0.isPlaced }
    isOrdered = false
  }

  func setFrame(_ frame: LayoutRect, at index: Int) {
    guard frame != cells[index].frame else { return }
    cells[index].frame = frame
    setPlaced(false, at: index)
    isOrdered = false
  }

  /// Makes the next sweep look at every entry.
  func forgetOrder() {
    isOrdered = false
  }

  @inline(__always)
  func setPlaced(_ isPlaced: Bool, at index: Int) {
    guard cells[index].isPlaced != isPlaced else { return }
    cells[index].isPlaced = isPlaced
    unplacedCount += isPlaced ? -1 : 1
  }

  /// Removes the entries that don't overlap `rect`, and hands each to `retire`.
  ///
  /// - Complexity: O(entries removed) while the frames ascend, and otherwise O(*n*).
  @inline(__always)
  func sweep(outside rect: LayoutRect, retire: (borrowing LiveCell) -> Void) {
    if !isOrdered { reorder(outside: rect) }
    while !leaving.isEmpty { retire(leaving.removeFirst()) }
    guard isOrdered else { return }
    while count > 0, cells[0].frame.maxY <= rect.y {
      setPlaced(true, at: 0)
      retire(cells.removeFirst())
    }
    while count > 0, cells[count - 1].frame.y >= rect.maxY {
      setPlaced(true, at: count - 1)
      retire(cells.removeLast())
    }
  }

  /// Entries on their way out. The user's code runs only once the window is whole again.
  private let leaving: RingBuffer<LiveCell> = RingBuffer()

  /// Moves the entries outside `rect` to `leaving`, and finds out whether the rest ascend.
  private func reorder(outside rect: LayoutRect) {
    var stayCount = 0
    isOrdered = kept == nil
    for index in 0..<count {
      let frame = cells[index].frame
      guard frame.overlaps(rect) || (cells[index].position == kept && !frame.isEmpty) else {
        setPlaced(true, at: index)
        continue
      }
      if stayCount > 0, !ascends(cells[stayCount - 1].frame, frame) { isOrdered = false }
      cells.swapAt(stayCount, index)
      stayCount += 1
    }
    leaving.reserveCapacity(count)
    while count > stayCount { leaving.insert(cells.removeLast(), at: 0) }
  }

  private func ascends(_ first: LayoutRect, _ second: LayoutRect) -> Bool {
    first.y <= second.y && first.maxY <= second.maxY
  }

  private func search(for position: ItemPosition) -> Int {
    // Where no position is left out, the index follows from the distance to the last entry.
    let last = cells[count - 1].position
    let guess = count - 1 &- (last.item &- position.item)
    if guess > 0, guess < count, cells[guess].position == position { return guess }
    return (1..<count).partitionPoint { !(cells[$0].position < position) }
  }
}
