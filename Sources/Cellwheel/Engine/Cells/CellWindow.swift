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

  /// What is needed of an entry once it has left. Unlike the whole, it fits in registers.
  typealias Departure = (cell: ReusableCell?, position: ItemPosition, isAttached: Bool)

  var departure: Departure { (cell, position, isAttached) }
}

/// The live cells, ascending by position.
final class CellWindow {
  let cells: RingBuffer<LiveCell> = RingBuffer()
  /// A position that keeps its cell while it is off screen.
  var kept: ItemPosition? {
    didSet { isOrdered = false }
  }
  /// Whether the starts and the ends of the frames both ascend, and no frame is out of view across
  /// the axis. If so, only cells at the two ends can be out of view.
  private var isOrdered: Bool = true
  /// Every entry that is not placed lies between these indexes, which may be out of bounds.
  private var firstUnplaced: Int = 0
  private var unplacedEnd: Int = 0
  /// Entries on their way out. The user's code runs only once the window is whole again.
  private let leaving: RingBuffer<LiveCell> = RingBuffer()
  private var isSweeping: Bool = false

  var count: Int { cells.count }

  // MARK: Finding

  /// Returns the index of the first entry that is not before `position`.
  ///
  /// - Complexity: O(1) if no position is left out from there to the end, and otherwise O(log *n*).
  @inline(__always)
  func lowerBound(of position: ItemPosition) -> Int {
    guard count > 0 else { return 0 }
    let last = cells[count &- 1].position
    if last < position { return count }
    return last == position ? count &- 1 : search(for: position, last: last)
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

  /// Returns the first items in `items` that have no entry, and the index that they would get.
  ///
  /// - Complexity: O(1) while the section's entries are contiguous and come last.
  @inline(__always)
  func firstGap(in items: Range<Int>, section: Int) -> (items: Range<Int>, index: Int)? {
    var first = items.lowerBound
    var index = lowerBound(of: ItemPosition(section: section, item: first))
    while index < count, cells[index].position == ItemPosition(section: section, item: first) {
      let rest = count &- index
      let last = ItemPosition(section: section, item: first &+ rest &- 1)
      let leap = cells[count &- 1].position == last ? rest : 1
      first &+= leap
      index &+= leap
      if first >= items.upperBound { return nil }
    }
    guard index < count, cells[index].position.section == section else {
      return (first..<items.upperBound, index)
    }
    return (first..<min(items.upperBound, cells[index].position.item), index)
  }

  // MARK: Changing

  /// Adds an entry at the index that ``lowerBound(of:)`` gives for its position.
  @inline(__always)
  func insert(_ live: consuming LiveCell, at index: Int) {
    let frame = live.frame
    if index > 0, !ascends(cells[index &- 1].frame, frame) { isOrdered = false }
    if index < count, !ascends(frame, cells[index].frame) { isOrdered = false }
    cells.insert(live, at: index)
    if unplacedEnd > index { unplacedEnd &+= 1 }
    includeInUnplaced(index)
  }

  func replaceAll(with entries: [LiveCell]) {
    cells.removeAll()
    for live in entries { cells.append(live) }
    (firstUnplaced, unplacedEnd, isOrdered) = (0, count, false)
  }

  /// Changes a frame. Call it for ascending indexes, up to the last frame that has moved.
  func setFrame(_ frame: LayoutRect, at index: Int) {
    let old = cells[index].frame
    if frame.x != old.x || frame.width != old.width || frame.isEmpty { isOrdered = false }
    if index > 0, !ascends(cells[index - 1].frame, frame) { isOrdered = false }
    guard frame != old else { return }
    cells[index].frame = frame
    cells[index].isPlaced = false
    includeInUnplaced(index)
  }

  /// Makes the next sweep look at every entry.
  func forgetOrder() {
    isOrdered = false
  }

  func markAllUnplaced() {
    for index in 0..<count { cells[index].isPlaced = false }
    (firstUnplaced, unplacedEnd) = (0, count)
  }

  /// Marks the first entry that is not placed as placed, and returns its index.
  @inline(__always)
  func takeUnplaced() -> Int? {
    guard firstUnplaced < unplacedEnd else { return nil }
    var index = max(0, firstUnplaced)
    let end = min(count, unplacedEnd)
    while index < end, cells[index].isPlaced { index &+= 1 }
    (firstUnplaced, unplacedEnd) = index &+ 1 < end ? (index &+ 1, end) : (0, 0)
    guard index < end else { return nil }
    cells[index].isPlaced = true
    return index
  }

  /// Removes and returns an entry that does not overlap `rect`. Call it until it returns nil.
  ///
  /// - Complexity: O(1) while the frames ascend, and otherwise O(*n*) for all the calls together.
  @inline(__always)
  func removeEntry(outside rect: LayoutRect) -> LiveCell.Departure? {
    guard isOrdered else { return removeUnorderedEntry(outside: rect) }
    guard count > 0 else { return nil }
    if cells[0].frame.maxY <= rect.y {
      (firstUnplaced, unplacedEnd) = (firstUnplaced &- 1, unplacedEnd &- 1)
      return cells.removeFirst().departure
    }
    return cells[count &- 1].frame.y >= rect.maxY ? cells.removeLast().departure : nil
  }

  @inline(never)
  private func removeUnorderedEntry(outside rect: LayoutRect) -> LiveCell.Departure? {
    if !isSweeping { moveToLeaving(outside: rect) }
    isSweeping = !leaving.isEmpty
    if isSweeping { return leaving.removeLast().departure }
    isOrdered =
      kept == nil
      && (0..<count).dropFirst().allSatisfy { ascends(cells[$0 - 1].frame, cells[$0].frame) }
    return nil
  }

  private func moveToLeaving(outside rect: LayoutRect) {
    var stayCount = 0
    for index in 0..<count {
      let frame = cells[index].frame
      guard frame.overlaps(rect) || (cells[index].position == kept && !frame.isEmpty) else {
        continue
      }
      cells.swapAt(stayCount, index)
      stayCount += 1
    }
    if firstUnplaced < unplacedEnd { firstUnplaced = min(0, firstUnplaced) }
    leaving.reserveCapacity(count)
    while count > stayCount { leaving.append(cells.removeLast()) }
  }

  @inline(__always)
  private func includeInUnplaced(_ index: Int) {
    if firstUnplaced < unplacedEnd {
      (firstUnplaced, unplacedEnd) = (min(firstUnplaced, index), max(unplacedEnd, index &+ 1))
    } else {
      (firstUnplaced, unplacedEnd) = (index, index &+ 1)
    }
  }

  private func ascends(_ first: LayoutRect, _ second: LayoutRect) -> Bool {
    first.y <= second.y && first.maxY <= second.maxY
  }

  private func search(for position: ItemPosition, last: ItemPosition) -> Int {
    if !(cells[0].position < position) { return 0 }
    let guess = count &- 1 &- (last.item &- position.item)
    if guess > 0, guess < count, cells[guess].position == position { return guess }
    return (1..<count).partitionPoint { !(cells[$0].position < position) }
  }
}
