/// The lines of one axis that are in view, ascending. A scroll changes it only at the ends of those
/// that scroll.
///
/// Each line has a *slot* in the storage of cells, which it keeps for as long as it shows.
final class ShownLines {
  struct Line {
    var index: Int
    var slot: Int
    var own: Interval
    var zone: Int
    /// Where it shows in content coordinates, and the part of that which nothing frozen covers.
    var shown: Interval = .nowhere
    var clear: Interval = .nowhere
    /// Whether its cells have yet to be bound, to be placed, and to be measured again.
    var isNew: Bool = true
    var needsPlacing: Bool = true
    var needsMeasuring: Bool = false

    var layer: Int { ShownLines.layer(ofZone: zone) }
  }

  /// Returns 1 for a frozen zone, whose cells lie above the others, and otherwise 0.
  static func layer(ofZone zone: Int) -> Int { ~zone & 1 }

  /// The index of a line that an edit has removed.
  private static let gone: Int = .min

  let lines: RingBuffer<Line> = RingBuffer()
  /// The slots of the lines that have left, until ``releaseSlots()``.
  let left: RingBuffer<Int> = RingBuffer()
  private(set) var slotCount: Int = 0
  /// Whether lines have been left out, because there were too many.
  private(set) var isCutShort: Bool = false
  /// Whether any line may be new, or need placing.
  private(set) var isTouched: Bool = false
  private let freeSlots: RingBuffer<Int> = RingBuffer()
  /// The ranks of the lines that scroll.
  private var middle: Range<Int> = 0..<0
  /// During a change: the lines from before it, ascending. Each that shows again is taken out.
  @exclusivity(unchecked) private var carried: [(index: Int, line: Line?)] = []
  private let axis: TableAxis

  init(of axis: TableAxis) {
    self.axis = axis
  }

  var count: Int { lines.count }

  /// Returns the ranks of the lines that have some indexes.
  func ranks(of indexes: Range<Int>) -> Range<Int> {
    let first = (0..<count).partitionPoint { lines[$0].index >= indexes.lowerBound }
    return first..<(first..<count).partitionPoint { lines[$0].index >= indexes.upperBound }
  }

  func rank(of index: Int) -> Int? { ranks(of: index..<index + 1).first }

  /// Returns the indexes from the first to the last line of a zone that is in view.
  func indexes(inZone zone: Int) -> Range<Int> {
    let ranks = zone == 0 ? 0..<middle.lowerBound : zone == 1 ? middle : middle.upperBound..<count
    return ranks.isEmpty
      ? 0..<0 : lines[ranks.lowerBound].index..<lines[ranks.upperBound - 1].index + 1
  }

  /// Gives the lines their indexes after an edit. They are out of order until the next change is laid out.
  func follow(_ map: IndexMap) {
    for rank in 0..<count where lines[rank].index >= 0 {
      lines[rank].index = map.destination(of: lines[rank].index)?.index ?? Self.gone
    }
  }

  /// Brings the lines in line with the viewport, and returns whether any has entered or left.
  ///
  /// - Parameter isChange: Whether anything but the offset has changed.
  func update(isChange: Bool, limit: Int) -> Bool {
    let (window, before) = (axis.reach, (count, left.count))
    if isChange { startAfresh(limit: limit) }
    while !middle.isEmpty, lines[middle.lowerBound].own.end <= window.start {
      remove(at: middle.lowerBound)
    }
    while !middle.isEmpty, lines[middle.upperBound - 1].own.start >= window.end {
      remove(at: middle.upperBound - 1)
    }
    if middle.isEmpty {
      _ = add(
        axis.firstScrollingLine(after: window.start), at: middle.lowerBound, in: window,
        limit: limit)
    }
    while !middle.isEmpty, lines[middle.upperBound - 1].own.end < window.end,
      add(
        axis.lengths.shownLine(from: lines[middle.upperBound - 1].index + 1, step: 1),
        at: middle.upperBound, in: window, limit: limit)
    {}
    while !middle.isEmpty, lines[middle.lowerBound].own.start > window.start,
      add(
        axis.lengths.shownLine(from: lines[middle.lowerBound].index - 1, step: -1),
        at: middle.lowerBound, in: window, limit: limit)
    {}
    if isChange {
      for (_, line) in carried { if let line { left.append(line.slot) } }
      carried.removeAll(keepingCapacity: true)
    }
    let hasChanged = isChange || (count, left.count) != before
    isTouched = isTouched || hasChanged || axis.hasFrozenLines
    guard isChange || axis.hasFrozenLines else { return hasChanged }
    // A scroll moves the frozen lines, and changes what they cover of those next to them.
    let whole = axis.window
    let inner = isChange ? 0..<0 : middle.dropFirst().dropLast()
    for rank in 0..<count
    where !inner.contains(rank) || lines[rank].clear.length < lines[rank].shown.length {
      locate(&lines[rank], in: whole)
    }
    return hasChanged
  }

  func didPlace() {
    guard exchange(&isTouched, with: false) else { return }
    for rank in 0..<count { (lines[rank].isNew, lines[rank].needsPlacing) = (false, false) }
  }

  func releaseSlots() {
    while !left.isEmpty { freeSlots.append(left.removeLast()) }
  }

  /// Gives each line its rank as its slot.
  func renumberSlots() {
    for rank in 0..<count { lines[rank].slot = rank }
    left.removeAll()
    freeSlots.removeAll()
    slotCount = count
  }

  /// Returns the part of an interval in a zone that nothing frozen covers, in content coordinates.
  func clearPart(of shown: Interval, inZone zone: Int, window: Interval) -> Interval {
    let start =
      zone == 1 && axis.frozenLength.leading > 0 ? max(shown.start, window.start) : shown.start
    let end = zone == 1 && axis.frozenLength.trailing > 0 ? min(shown.end, window.end) : shown.end
    return axis.outward(
      start == shown.start && end == shown.end ? shown : Interval(from: start, to: max(start, end)))
  }

  private func startAfresh(limit: Int) {
    while !lines.isEmpty {
      let line = lines.removeFirst()
      carried.append((line.index, line))
    }
    if !zip(carried, carried.dropFirst()).allSatisfy({ $0.index <= $1.index }) {
      carried.sort { $0.index < $1.index }
    }
    isCutShort = false
    if axis.headerLength > 0, limit > 0 { lines.append(line(at: TableAxis.header)) }
    appendFrozenLines(axis.zone(0), limit: limit)
    middle = count..<count
    appendFrozenLines(axis.zone(2), limit: limit)
  }

  private func appendFrozenLines(_ indexes: Range<Int>, limit: Int) {
    var next = indexes.lowerBound
    while count < limit, let index = axis.lengths.shownLine(from: next, step: 1),
      index < indexes.upperBound
    {
      lines.append(line(at: index))
      next = index + 1
    }
  }

  /// Adds a line that scrolls, and returns whether it is in view.
  private func add(_ index: Int?, at rank: Int, in window: Interval, limit: Int) -> Bool {
    guard let index, axis.scrolling.contains(index), case let own = axis.interval(of: index),
      own.start < window.end, own.end > window.start, window.length > 0
    else { return false }
    guard count < limit else {
      isCutShort = limit > 0
      return false
    }
    var line = line(at: index, own: own)
    locate(&line, in: axis.window)
    lines.insert(line, at: rank)
    middle = middle.lowerBound..<middle.upperBound + 1
    return true
  }

  private func remove(at rank: Int) {
    left.append(lines.remove(at: rank).slot)
    middle = middle.dropLast()
  }

  /// Returns the line from before a change, or else a new one.
  private func line(at index: Int, own: Interval? = nil) -> Line {
    let (own, zone) = (own ?? axis.interval(of: index), axis.zone(of: index))
    let place = carried.indices.partitionPoint { carried[$0].index >= index }
    if place < carried.count, carried[place].index == index, var line = carried[place].line.take() {
      (line.own, line.needsPlacing, line.zone) = (own, line.needsPlacing || line.zone != zone, zone)
      return line
    }
    if freeSlots.isEmpty { freeSlots.append(exchange(&slotCount, with: slotCount + 1)) }
    return Line(index: index, slot: freeSlots.removeLast(), own: own, zone: zone)
  }

  private func locate(_ line: inout Line, in window: Interval) {
    let interval = line.own.shifted(by: axis.shift(ofZone: line.zone))
    let (shown, clear) = (
      axis.outward(interval), clearPart(of: interval, inZone: line.zone, window: window)
    )
    guard shown != line.shown || clear != line.clear else { return }
    (line.shown, line.clear, line.needsPlacing) = (shown, clear, true)
  }
}
