/// A flow whose views size themselves.
///
/// Where a line breaks depends on every item before it, and most have never been measured. So only
/// a stretch of lines around the reader is *packed*. It grows at both ends as items are measured,
/// and lines in it stay as they are. Items outside it lie in equal lines of the estimated size. A
/// measurement far away starts a new stretch there.
final class MeasuredFlow: PreparedLayout {
  private struct Line {
    var items: Range<Int>
    /// Only differences count: the first line is where the estimated lines before it end.
    var y: Double = 0
    var height: Double = 0
    /// The widths of the items that have an area, and their number.
    var width: Double = 0
    var shownCount: Int = 0
    /// Whether an item at its end, or start, is there only to be seen and measured.
    var isOpen: Bool = false
  }

  /// How many items that were measured before are packed at once.
  private static let reach: Int = 1_000
  /// How far from the stretch an item may be for those between to be measured with it.
  private static let nearness: Int = 64

  private let room: Double
  private let count: Int
  private let estimate: LayoutSize
  private let lineSpacing: Double
  private let leastGap: Double
  private let alignment: FlowAlignment
  private let estimatedLineLength: Int
  private let widths: ItemExtents
  private let heights: ItemExtents
  private let lines: RingBuffer<Line> = RingBuffer()
  /// An item and its x, from which the next in its line is found.
  private var lastPlaced: (index: Int, x: Double) = (-1, 0)

  init(
    estimate: LayoutSize, lineSpacing: Double, leastGap: Double, alignment: FlowAlignment,
    in context: LayoutContext
  ) {
    let previous = context.previous as? MeasuredFlow
    (room, count) = (context.room, context.placeCount)
    self.estimate = LayoutSize(width: min(estimate.width, room), height: estimate.height)
    (self.lineSpacing, self.leastGap, self.alignment) = (lineSpacing, leastGap, alignment)
    let fitting = (room + leastGap + .tolerance) / (estimate.width + leastGap)
    estimatedLineLength = max(1, fitting.truncated(atMost: count))
    widths = ItemExtents(estimate: estimate.width, carrying: previous?.widths, in: context)
    heights = ItemExtents(estimate: estimate.height, carrying: previous?.heights, in: context)
    lines.reserveCapacity(min(count, Limits.sections))
    if let previous, let history = context.history { carryLines(of: previous, history: history) }
  }

  var traits: LayoutTraits { LayoutTraits(isSelfSizing: true, rounding: .origin) }
  var measuringWidth: Double? { room }

  var extent: Double {
    max(0, packedEnd + estimatedLength(of: count - packed.upperBound) - lineSpacing)
  }

  func frame(at index: Int) -> LayoutRect {
    guard let rank = rank(containing: index) else {
      let line = estimatedLine(containing: index)
      let x = Double(index - line.items.lowerBound) * (estimate.width + leastGap)
      return LayoutRect(x: x, y: line.start, width: estimate.width, height: estimate.height)
    }
    let line = lines[rank]
    let (start, gap) = alignment.arrange(
      count: line.shownCount, spare: room - used(by: line), leastGap: leastGap,
      isLast: line.items.upperBound == count)
    var (next, x) =
      line.items.contains(lastPlaced.index) && lastPlaced.index <= index
      ? lastPlaced : (line.items.lowerBound, start)
    while next < index {
      if case let size = size(of: next, in: line), !size.isEmpty { x += size.width + gap }
      next += 1
    }
    lastPlaced = (index, x)
    let size = size(of: index, in: line)
    return LayoutRect(
      x: x, y: top(of: line) + (line.height - size.height) / 2, width: size.width,
      height: size.height)
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    func collect(_ items: Range<Int>, from start: Double) {
      let batches = Batches(itemCount: items.count, size: estimatedLineLength)
      let run = batches.items(
        in: EqualSpans(count: batches.count, length: estimate.height, spacing: lineSpacing)
          .indices(from: rect.y - start, to: rect.maxY - start))
      found.insert(items.lowerBound + run.lowerBound..<items.lowerBound + run.upperBound)
    }
    collect(0..<packed.lowerBound, from: 0)
    let first = (0..<lines.count).partitionPoint { top(of: lines[$0]) + lines[$0].height > rect.y }
    let end = (first..<lines.count).partitionPoint { top(of: lines[$0]) > rect.maxY }
    if first < end { found.insert(lines[first].items.lowerBound..<lines[end - 1].items.upperBound) }
    collect(packed.upperBound..<count, from: packedEnd)
  }

  func line(containing index: Int) -> LayoutLine? {
    guard let rank = rank(containing: index) else { return estimatedLine(containing: index) }
    return LayoutLine(
      items: lines[rank].items, start: top(of: lines[rank]), extent: lines[rank].height)
  }

  func itemsMeasured(with index: Int) -> Range<Int> {
    guard isNearButOutside(index) else { return index..<index + 1 }
    return index < packed.lowerBound
      ? index..<packed.lowerBound + 1 : packed.upperBound - 1..<index + 1
  }

  func accept(_ size: LayoutSize, at index: Int) -> Int? {
    accept(size, at: index, growsBackwards: false)
  }

  func accept(_ size: LayoutSize, growingBackwardsAt index: Int) -> Int? {
    accept(size, at: index, growsBackwards: true)
  }

  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool {
    guard measuredSize(at: index)?.isEmpty == true else { return true }
    widths.invalidate(at: index)
    heights.invalidate(at: index)
    if let rank = rank(containing: index) { packForwards(replacingFrom: rank, through: index) }
    return true
  }

  // MARK: Packing

  private func accept(_ size: LayoutSize, at index: Int, growsBackwards: Bool) -> Int? {
    let isWider = widths.setMeasurement(size.width, at: index) != nil
    let isChanged = heights.setMeasurement(size.height, at: index) != nil || isWider
    if let rank = rank(containing: index) {
      guard isChanged else { return nil }
      let isAtOpenStart =
        rank == 0 && lines[0].isOpen && index == packed.lowerBound && lines[0].items.count > 1
      guard isAtOpenStart || (growsBackwards && rank < lines.count - 1) else {
        // A narrower item may now fit on the line before.
        let first =
          index == lines[rank].items.lowerBound && rank > 0 && !growsBackwards ? rank - 1 : rank
        let moved = lines[first].items.lowerBound
        packForwards(replacingFrom: first, through: max(packed.upperBound, index + Self.reach))
        return moved
      }
      packBackwards(from: lines[rank].items.upperBound, replacing: rank + 1)
    } else if !lines.isEmpty, index == packed.upperBound, !lines[lines.count - 1].isOpen {
      packForwards(replacingFrom: lines.count - 1, through: index + Self.reach)
    } else if !lines.isEmpty, index == packed.lowerBound - 1, !lines[0].isOpen {
      packBackwards(from: packed.lowerBound, replacing: 0)
    } else if isNearButOutside(index) {
      // It gets its line once the items between have been measured.
      return nil
    } else {
      beginStretch(at: index)
    }
    return 0
  }

  private func beginStretch(at index: Int) {
    lines.removeAll()
    lines.append(Line(items: index..<index))
    packForwards(replacingFrom: 0, through: index + Self.reach)
    packBackwards(from: index, replacing: 0)
  }

  /// Packs lines from the start of one, up to `limit` or to an item that has not been measured.
  private func packForwards(replacingFrom rank: Int, through limit: Int) {
    var (next, y) = (lines[rank].items.lowerBound, lines[rank].y)
    while lines.count > rank { _ = lines.removeLast() }
    lastPlaced.index = -1
    while next < count, next <= limit {
      var line = Line(items: next..<next, y: y)
      while next < count, !line.isOpen, add(next, to: &line) {
        next += 1
        line.items = line.items.lowerBound..<next
      }
      lines.append(line)
      if line.isOpen { return }
      y += pitch(of: line)
    }
  }

  /// Packs lines that end at `end`, in place of the first few, back to an item not yet measured.
  private func packBackwards(from end: Int, replacing replaced: Int) {
    var y = replaced < lines.count ? lines[replaced].y : 0
    for _ in 0..<replaced { _ = lines.removeFirst() }
    lastPlaced.index = -1
    var first = end
    while first > 0, first > end - Self.reach {
      var line = Line(items: first..<first)
      while first > 0, !line.isOpen, add(first - 1, to: &line) {
        first -= 1
        line.items = first..<line.items.upperBound
      }
      y -= pitch(of: line)
      line.y = y
      lines.insert(line, at: 0)
      if line.isOpen { return }
    }
  }

  /// Adds an item to a line if it fits. One that has not been measured fits wherever any room is
  /// left, so that it shows and is measured before the line is taken to be full.
  private func add(_ index: Int, to line: inout Line) -> Bool {
    let left = line.shownCount > 0 ? room - used(by: line) - leastGap : room
    guard let size = measuredSize(at: index) else {
      guard left > 0 || line.shownCount == 0 else { return false }
      line.isOpen = true
      line.width += min(estimate.width, left)
      line.height = line.shownCount > 0 ? line.height : estimate.height
      line.shownCount += 1
      return true
    }
    guard !size.isEmpty else { return true }
    guard size.width <= left + .tolerance || line.shownCount == 0 else { return false }
    (line.width, line.height) = (line.width + size.width, max(line.height, size.height))
    line.shownCount += 1
    return true
  }

  /// Keeps the lines that an update has not touched, up to the first that it has.
  private func carryLines(of old: MeasuredFlow, history: LayoutContext.History) {
    guard !old.lines.isEmpty, count > 0 else { return }
    let map = history.map
    // Only a page that is new may lie before the stretch. An item that has moved there joins it.
    let keepsStart = history.holdsStart || (old.packed.lowerBound == 0 && map.firstInsertion != 0)
    let start = keepsStart ? 0 : min(count - 1, map.place(of: old.packed.lowerBound))
    let shift = start - old.packed.lowerBound
    let run = map.runs.first { $0.old + $0.count > old.packed.lowerBound }
    let isAlike = old.room == room && old.leastGap == leastGap && old.lineSpacing == lineSpacing
    if let run, run.old <= old.packed.lowerBound, run.new - run.old == shift, isAlike {
      for rank in 0..<old.lines.count {
        var line = old.lines[rank]
        guard line.items.upperBound <= run.old + run.count else { break }
        line.items = line.items.lowerBound + shift..<line.items.upperBound + shift
        // An item that measured zero and has changed is to be measured again.
        guard
          line.isOpen || line.items.count == line.shownCount
            || line.items.allSatisfy({ measuredSize(at: $0) != nil })
        else { break }
        lines.append(line)
      }
    }
    if lines.isEmpty { lines.append(Line(items: start..<start)) }
    let end = map.place(of: old.packed.upperBound - 1)
    packForwards(replacingFrom: lines.count - 1, through: max(end, packed.upperBound))
  }

  // MARK: Finding

  /// The items of the packed lines.
  private var packed: Range<Int> {
    lines.isEmpty ? 0..<0 : lines[0].items.lowerBound..<lines[lines.count - 1].items.upperBound
  }

  /// Where the first line after the packed ones starts.
  private var packedEnd: Double {
    lines.isEmpty ? 0 : top(of: lines[lines.count - 1]) + pitch(of: lines[lines.count - 1])
  }

  private func isNearButOutside(_ index: Int) -> Bool {
    !lines.isEmpty && !packed.contains(index) && index >= packed.lowerBound - Self.nearness
      && index < packed.upperBound + Self.nearness
  }

  private func rank(containing index: Int) -> Int? {
    packed.contains(index)
      ? (0..<lines.count).partitionPoint { lines[$0].items.upperBound > index } : nil
  }

  private func top(of line: Line) -> Double {
    estimatedLength(of: packed.lowerBound) + (line.y - lines[0].y)
  }

  private func pitch(of line: Line) -> Double {
    line.shownCount > 0 ? line.height + lineSpacing : 0
  }

  private func used(by line: Line) -> Double {
    line.width + Double(max(0, line.shownCount - 1)) * leastGap
  }

  private func estimatedLength(of items: Int) -> Double {
    Double(Batches(itemCount: items, size: estimatedLineLength).count)
      * (estimate.height + lineSpacing)
  }

  private func estimatedLine(containing index: Int) -> LayoutLine {
    let isBefore = index < packed.lowerBound
    let items = isBefore ? 0..<packed.lowerBound : packed.upperBound..<count
    let rank = (index - items.lowerBound) / estimatedLineLength
    let first = items.lowerBound + rank * estimatedLineLength
    return LayoutLine(
      items: first..<min(items.upperBound, first + estimatedLineLength),
      start: (isBefore ? 0 : packedEnd) + Double(rank) * (estimate.height + lineSpacing),
      extent: estimate.height)
  }

  private func measuredSize(at index: Int) -> LayoutSize? {
    guard let width = widths.measurement(at: index), let height = heights.measurement(at: index)
    else { return nil }
    return LayoutSize(width: min(width, room), height: height)
  }

  /// An item that waits to be measured is as tall as its line, so that it shows whenever that does.
  private func size(of index: Int, in line: Line) -> LayoutSize {
    if let size = measuredSize(at: index) { return size }
    let others = line.items.reduce(0) { sum, other in
      sum + (measuredSize(at: other).map { $0.isEmpty ? 0 : $0.width } ?? 0)
    }
    return LayoutSize(width: line.width - others, height: line.height)
  }
}
