/// An element that has a cell, or that should have had one.
struct LiveCell {
  /// What a change has left to do. Each kind of work includes those before it.
  enum Work: Comparable {
    case none, measure, configure, bind
  }

  /// Where it belongs, along and across the axis.
  var frame: LayoutRect
  /// Nil if none could be dequeued. The entry remains, so that this is reported only once.
  var cell: ReusableCell?
  var id: ElementID
  /// Whether it is an item of a layout that fills its lines in order.
  var isSequential: Bool = false
  var pendingWork: Work = .none
  /// Whether the cell is on the screen.
  var isShown: Bool = false
  /// Whether the cell and the host know the frame.
  var isPlaced: Bool = false
}

/// The items that keep their cells while they are out of view.
struct HeldItems {
  var focused: ItemPosition?
  var carried: ItemPosition?

  var isEmpty: Bool { focused == nil && carried == nil }

  func contains(_ id: ElementID) -> Bool {
    id.isItem && (id.position == focused || id.position == carried)
  }
}

/// Live cells, ascending by element. It knows which of them entered or moved since they were placed.
final class CellWindow {
  /// What is known of the frames. The more it is, the fewer a sweep must look at.
  enum Order: Comparable {
    /// An entry may even be without area, or out of view across the axis.
    case unknown
    case none
    /// The starts ascend, as they mostly do in a waterfall.
    case byStart
    /// The ends ascend too, so only the cells at the two ends can be out of view.
    case full
  }

  let cells: RingBuffer<LiveCell> = RingBuffer()
  /// Kept up only in a window whose frames all move together.
  private var order: Order = .full
  private var breadth: Double = 0
  /// Every entry that is not placed lies between these indexes, which may be out of bounds.
  private var firstUnplaced: Int = 0
  private var unplacedEnd: Int = 0

  var count: Int { cells.count }
  var isOrdered: Bool { order == .full }

  // MARK: Finding

  /// Returns the index of the first entry that is not before `id`.
  ///
  /// - Complexity: O(1) at either end or if no item is left out, and otherwise O(log *n*).
  @inline(__always)
  func lowerBound(of id: ElementID) -> Int {
    if count == 0 || cells[count &- 1].id < id { return count }
    return cells[0].id < id ? search(for: id) : 0
  }

  @inline(__always)
  func index(of id: ElementID) -> Int? {
    let index = lowerBound(of: id)
    return index < count && cells[index].id == id ? index : nil
  }

  @inline(never)
  func contains(_ id: ElementID) -> Bool { count > 0 && (guess(id) != nil || index(of: id) != nil) }

  /// Returns the first indexes in `indexes` for which an element like `id` has no entry.
  ///
  /// - Complexity: O(1) while the section's entries are contiguous and come last.
  @inline(__always)
  func firstGap(in indexes: Range<Int>, like id: ElementID) -> Range<Int>? {
    var next = ElementID(section: id.section, role: id.role, index: indexes.lowerBound)
    var place = lowerBound(of: next)
    while place < count, cells[place].id == next {
      let (rest, last) = (count &- place, cells[count &- 1].id)
      let leap = last.section == next.section && last.index &- next.index == rest &- 1 ? rest : 1
      next.index &+= leap
      place &+= leap
      if next.index >= indexes.upperBound { return nil }
    }
    guard place < count, cells[place].id.section == id.section else {
      return next.index..<indexes.upperBound
    }
    return next.index..<min(indexes.upperBound, cells[place].id.index)
  }

  // MARK: Changing

  /// Adds an entry, notes what its frame does to the order, and returns its index.
  func insert(_ live: consuming LiveCell) -> Int {
    let (index, frame) = (lowerBound(of: live.id), live.frame)
    if index > 0 { noteOrder(cells[index &- 1].frame, frame) }
    if index < count { noteOrder(frame, cells[index].frame) }
    if !isWithinBreadth(frame) { suspectHiddenEntries() }
    return insert(live, at: index)
  }

  /// Adds an entry that is known to keep the order at an index, and to lie inside the breadth.
  @inline(__always)
  func insert(_ live: consuming LiveCell, at index: Int) -> Int {
    cells.insert(live, at: index)
    if unplacedEnd > index { unplacedEnd &+= 1 }
    includeInUnplaced(index)
    return index
  }

  func remove(at index: Int) -> LiveCell {
    if firstUnplaced > index { firstUnplaced &-= 1 }
    return cells.remove(at: index)
  }

  func replaceAll(with entries: some Sequence<LiveCell>) {
    cells.removeAll()
    for live in entries { cells.append(live) }
    (firstUnplaced, unplacedEnd) = (0, count)
    suspectHiddenEntries()
  }

  /// Changes a frame. Call it for ascending indexes, up to the last frame that has moved.
  @inline(__always)
  func setFrame(_ frame: LayoutRect, at index: Int) {
    if index > 0 { noteOrder(cells[index &- 1].frame, frame) }
    guard frame != cells[index].frame else { return }
    if frame.isEmpty || !isWithinBreadth(frame) { suspectHiddenEntries() }
    cells[index].frame = frame
    cells[index].isPlaced = false
    includeInUnplaced(index)
  }

  /// Makes the next sweep look at every entry.
  func forgetOrder(breadth: Double) {
    self.breadth = breadth
    suspectHiddenEntries()
  }

  var hasUnplaced: Bool { firstUnplaced < unplacedEnd }

  func markAllUnplaced() {
    for index in 0..<count { cells[index].isPlaced = false }
    (firstUnplaced, unplacedEnd) = (0, count)
  }

  /// Marks each entry that is not placed as placed, and passes it to `place`, which must not add or
  /// remove any.
  @inline(__always)
  func placeEach(_ place: (inout LiveCell) -> Void) {
    @inline(__always)
    func visit(_ live: inout LiveCell) {
      if !exchange(&live.isPlaced, with: true) { place(&live) }
    }
    var index = max(0, firstUnplaced)
    let end = min(count, unplacedEnd)
    while index < end {
      visit(&cells[index])
      index &+= 1
    }
    (firstUnplaced, unplacedEnd) = (0, 0)
  }

  @inline(__always)
  func removeFirst() -> LiveCell {
    (firstUnplaced, unplacedEnd) = (firstUnplaced &- 1, unplacedEnd &- 1)
    return cells.removeFirst()
  }

  /// Moves the entries outside `rect` to `swept`, after those at the ends have been removed.
  ///
  /// - Parameter held: Nil for a window whose frames all move together. Otherwise the items that stay
  ///   if they have an area.
  /// - Complexity: O(*n*).
  func sweep(outside rect: LayoutRect, except held: HeldItems?, into swept: RingBuffer<LiveCell>) {
    let canBeOrdered =
      held == nil && count > 0 && cells[0].isSequential && cells[count &- 1].isSequential
    if order > .unknown, !canBeOrdered {
      var index = 0
      // Taking many out of the middle one by one would be quadratic.
      while swept.count < 8 {
        guard index < count else { return }
        let span = cells[index].frame.along
        guard span.shows(in: rect.along) || held?.contains(cells[index].id) == true else {
          swept.append(remove(at: index))
          continue
        }
        if held == nil, order == .byStart, span.start >= rect.y { return }
        index &+= 1
      }
    }
    var stayCount = 0
    order = .full
    for index in 0..<count {
      let frame = cells[index].frame
      guard frame.shows(in: rect) || (held?.contains(cells[index].id) == true && !frame.isEmpty)
      else { continue }
      if !isWithinBreadth(frame) { suspectHiddenEntries() }
      if stayCount > 0 { noteOrder(cells[stayCount &- 1].frame, frame) }
      cells.swapAt(stayCount, index)
      stayCount &+= 1
    }
    swept.reserveCapacity(count)
    if hasUnplaced, stayCount < count { firstUnplaced = min(0, firstUnplaced) }
    while count > stayCount { swept.append(cells.removeLast()) }
  }

  /// Makes the next sweep look at all of every frame.
  private func suspectHiddenEntries() {
    order = .unknown
  }

  func checkInvariants() {
    for index in 0..<count {
      assert(index == 0 || cells[index - 1].id < cells[index].id, "The entries don't ascend.")
      assert(
        cells[index].isPlaced || (index >= firstUnplaced && index < unplacedEnd),
        "An entry would never be placed.")
      assert(cells[index].cell.map { $0.owner == .engine } ?? true, "A live cell is in the pool.")
    }
  }

  /// Only for a window whose frames all move together. No other's order is kept up or relied on.
  func checkOrder() {
    assert(
      !isOrdered
        || (0..<count).dropFirst().allSatisfy { ascends(cells[$0 - 1].frame, cells[$0].frame) },
      "The window is not as ordered as it says.")
  }

  @inline(__always)
  private func includeInUnplaced(_ index: Int) {
    if hasUnplaced {
      (firstUnplaced, unplacedEnd) = (min(firstUnplaced, index), max(unplacedEnd, index &+ 1))
    } else {
      (firstUnplaced, unplacedEnd) = (index, index &+ 1)
    }
  }

  @inline(__always)
  private func noteOrder(_ first: LayoutRect, _ second: LayoutRect) {
    if !ascends(first, second) { order = min(order, first.y <= second.y ? .byStart : .none) }
  }

  private func ascends(_ first: LayoutRect, _ second: LayoutRect) -> Bool {
    first.y <= second.y && first.maxY <= second.maxY
  }

  /// Rounding to pixels may take the last column a little beyond the breadth.
  private func isWithinBreadth(_ frame: LayoutRect) -> Bool {
    frame.x >= 0 && frame.x < breadth - .tolerance && frame.maxX <= breadth + 0.5
  }

  @inline(never)
  private func search(for id: ElementID) -> Int {
    guess(id) ?? (1..<count).partitionPoint { !(cells[$0].id < id) }
  }

  /// Returns the index of an entry, if no item is left out between it and the last.
  @inline(__always)
  private func guess(_ id: ElementID) -> Int? {
    let index = count &- 1 &- (cells[count &- 1].id.index &- id.index)
    return index >= 0 && index < count && cells[index].id == id ? index : nil
  }
}
