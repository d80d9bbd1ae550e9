/// Gives cells to the elements in the live area that have none.
///
/// They enter one at a time, outwards from the anchor, and each is measured before the next is
/// looked at. So only what ends up in view is measured.
final class Filler {
  /// What became of walking on by one item.
  private enum Step {
    case goesOn, reachedEdge, needsSearch, stopped
  }

  /// How many lines without length are stepped over in search of the next separator.
  private static let hiddenLines: Int = 1_000

  private let space: ScrollSpace
  private let live: LiveCells
  private let measurer: Measurer
  private let gate: LayoutGate
  private let log: DiagnosticLog
  private let missing: MissingElements
  private let found: ItemCollector = ItemCollector()
  /// A stretch along the axis in which everything has a cell.
  private var covered: Interval = .nowhere
  /// Whether nothing is missing between the first live item and the last.
  private var isWhole: Bool = false
  /// Whether a measurement has moved anything in this round.
  private var hasMoved: Bool = false

  init(live: LiveCells, measurer: Measurer, gate: LayoutGate, log: DiagnosticLog) {
    self.space = live.space
    self.live = live
    self.measurer = measurer
    self.gate = gate
    self.log = log
    self.missing = MissingElements(live: live, gate: gate, log: log)
  }

  func forgetCoverage() {
    (covered, isWhole) = (.nowhere, false)
  }

  /// Fills the live area, and returns whether a measurement has moved anything.
  @inline(__always)
  func fill(from carousel: Int?, isChange: Bool) throws(LayoutGate.Closed) -> Bool {
    hasMoved = false
    if space.stack.hasLooseItems { try fillLooseItems() }
    if !hasMoved, try !walkToEdges(), !hasMoved {
      try search(from: carousel, isChange: isChange)
    }
    if !hasMoved, measurer.hasOpenLines { hasMoved = try measurer.completeLines() }
    if hasMoved { uncoverMoved() }
    return hasMoved
  }

  /// Gives one element its cell, wherever it is.
  @inline(never)
  func fill(_ id: ElementID) throws(LayoutGate.Closed) {
    guard !live.contains(id), let frame = space.frame(of: id), !frame.isEmpty else { return }
    try enter(id, frame: frame, of: space.section(at: id.section))
    forgetCoverage()
  }

  /// Ends a layout in which nothing moves any more. Separators change no frame, so they come last.
  @inline(__always)
  func finish() throws(LayoutGate.Closed) {
    if space.stack.hasSeparators { try fillSeparators(in: uncovered.along) }
    (covered, isWhole) = (space.liveRect.along, true)
  }

  /// Gives an element its cell, and measures it. Every cell that is shown enters here.
  @inline(__always)
  private func enter(
    _ id: ElementID, frame: LayoutRect, of section: PreparedSection, end: Int = 0,
    growsBackwards: Bool = false
  ) throws(LayoutGate.Closed) {
    guard !live.isFloating(id) else { return }
    guard live.count < Limits.liveCells else { throw reportTooManyCells(at: id) }
    let index = live.enter(id, frame: frame, of: section, end: end)
    if section.isSelfSizing(id.role),
      try measurer.measureEntering(
        at: index, in: live.window(for: id, of: section), of: section,
        growsBackwards: growsBackwards)
    {
      hasMoved = true
    }
    try gate.pass(spending: 1)
  }

  /// Pinned sections, swipe actions and the lifted item show wherever their own places are.
  @inline(never)
  private func fillLooseItems() throws(LayoutGate.Closed) {
    for banner in space.stack.banners
    where space.frame(of: .item(0, in: banner))?.shows(in: space.liveRect) == true {
      try fill(.item(0, in: banner))
    }
    for index in 0..<space.swipedRows.count {
      guard let id = space.swipedRows[index].actions,
        space.frame(of: id)?.shows(in: space.liveRect) == true
      else { continue }
      try fill(id)
    }
    guard let lifted = (space.stack.lifted?.item).map(ElementID.item) else { return }
    let hadCell = live.contains(lifted)
    try fill(lifted)
    live.float(lifted)
    // A new cell is measured for its own section. The one that it visits needs its size too.
    guard !hadCell, live.contains(lifted), space.stack.standIn(for: lifted) != lifted else {
      return
    }
    live.requestMeasuring(lifted)
    hasMoved = true
  }

  // MARK: Walking on from the ends

  /// Whether only what follows the last live item or precedes the first can be missing.
  @inline(__always)
  var canWalk: Bool {
    guard isWhole, live.items.isOrdered, live.items.count > 0 else { return false }
    guard space.stack.overhang > 0, covered != .nowhere else { return true }
    // A rounded frame can show before its section does, whose background and pinned header then
    // have no cells yet.
    let overhang = space.stack.overhang + .tolerance
    return live.items.cells[0].frame.maxY - overhang > covered.start
      && live.items.cells[live.items.count - 1].frame.y + overhang < covered.end
  }

  /// Returns whether walking has filled the live area.
  @inline(__always)
  private func walkToEdges() throws(LayoutGate.Closed) -> Bool {
    let area = space.liveRect.along
    guard canWalk, try walk(by: 1, to: area.end), !hasMoved else { return false }
    return try walk(by: -1, to: area.start)
  }

  /// Goes on from the live item at one end, as far as that side of the live area.
  ///
  /// - Parameter step: 1 for the last item, or -1 for the first.
  /// - Returns: False if that side is not among the items of a layout that fills its lines in order.
  @inline(__always)
  private func walk(by step: Int, to side: Double) throws(LayoutGate.Closed) -> Bool {
    if side >= covered.start, side <= covered.end { return true }
    let index = step > 0 ? live.items.count &- 1 : 0
    guard live.items.cells[index].isSequential else { return false }
    let (last, frame) = (live.items.cells[index].id, live.items.cells[index].frame)
    // Frames of other sections, and rounded ones, may reach this far out of their place.
    let edge = side + Double(step) * space.stack.overhang
    if step > 0 ? frame.maxY >= edge : frame.y <= edge { return true }
    let outcome = walk(from: last.position, step: step, edge: edge)
    guard outcome != .stopped else { throw LayoutGate.Closed() }
    return outcome == .reachedEdge
  }

  @inline(never)
  private func walk(from last: ItemPosition, step: Int, edge: Double) -> Step {
    withBorrowed(space.section(at: last.section)) { section in
      let origin = space.stack.origin(of: last.section)
      let distance = edge - (origin + section.bodyStart)
      var (next, outcome) = (last, Step.goesOn)
      guard distance >= 0, distance <= section.bodyExtent else { return .needsSearch }
      while outcome == .goesOn {
        next.item &+= step
        outcome = walk(to: next, of: section, origin: origin, step: step, edge: edge)
      }
      return outcome
    }
  }

  /// Gives a cell to the item beyond one end of the live items, if it is in view.
  @inline(__always)
  private func walk(
    to position: ItemPosition, of section: PreparedSection, origin: Double, step: Int, edge: Double
  ) -> Step {
    guard position.item >= 0, position.item < section.itemCount else { return .reachedEdge }
    let frame = section.placed(section.layout.frame(at: position.item), origin: origin)
    // Hidden items are left to the search, which leaps over them.
    guard !frame.isEmpty else { return .needsSearch }
    let area = space.liveRect.along
    if step > 0 ? frame.along.isAfter(area) : frame.along.isBefore(area) { return .reachedEdge }
    do { try enter(.item(position), frame: frame, of: section, end: step) } catch {
      return .stopped
    }
    // In a list, an item that reaches the edge is the last.
    guard frame.width == section.room, !hasMoved else { return .goesOn }
    return (step > 0 ? frame.maxY >= edge : frame.y <= edge) ? .reachedEdge : .goesOn
  }

  // MARK: Searching

  /// Asks the layouts what is missing, and fills that forwards from the anchor and then backwards.
  @inline(never)
  private func search(from carousel: Int?, isChange: Bool) throws(LayoutGate.Closed) {
    let position = space.position(of: carousel)
    isWhole = false
    // Walking adds a few cells at most, and then a jump replaces them all.
    defer { live.placer.record.reserveCapacity(2 * live.count) }
    let split = missing.find(in: uncovered, around: position)
    let growsBackwards = position.holdsPlace && !isChange && !position.movesForward
    for index in split..<missing.runs.count {
      guard try fill(missing.runs[index], step: 1, growsBackwards: growsBackwards) else { return }
    }
    for index in (0..<split).reversed() {
      guard try fill(missing.runs[index], step: -1, growsBackwards: position.holdsPlace) else {
        return
      }
    }
  }

  /// Returns whether the runs that are left still hold.
  private func fill(_ run: MissingElements.Run, step: Int, growsBackwards: Bool)
    throws(LayoutGate.Closed) -> Bool
  {
    var id = run.first
    let section = space.section(at: id.section)
    if step < 0 { id.index += run.count - 1 }
    let origin = space.stack.origin(of: id.section)
    for _ in 0..<run.count {
      defer { id.index &+= step }
      let frame = id.isItem ? section.itemFrame(id.index, origin: origin) : space.frame(of: id)
      if let frame, frame.shows(in: space.liveRect) {
        try enter(id, frame: frame, of: section, growsBackwards: growsBackwards)
        continue
      }
      if frame == nil { reportInvalidFrame(of: id, in: section) } else if hasMoved { return false }
      try gate.pass(spending: 1)
    }
    return true
  }

  /// The part of the live area in which cells may be missing.
  private var uncovered: LayoutRect {
    var strip = space.liveRect
    guard covered.overlap(with: strip.along) > 0 else { return strip }
    if case let end = strip.maxY, covered.start <= strip.y {
      strip.y = min(covered.end, end) - 2 * .tolerance
      strip.height = end - strip.y
    } else if covered.end >= strip.maxY {
      strip.height = covered.start + 2 * .tolerance - strip.y
    }
    return strip
  }

  /// What lies above all that has moved is as covered as it was, if the screen has stayed still.
  @inline(never)
  private func uncoverMoved() {
    let (moved, top) = (measurer.takeHighestMoved(), space.liveRect.y)
    covered =
      moved > top && covered.start <= top
      ? Interval(from: covered.start, to: min(covered.end, moved)) : .nowhere
  }

  // MARK: Separators

  /// - Complexity: O(lines in `area`).
  @inline(never)
  private func fillSeparators(in area: Interval) throws(LayoutGate.Closed) {
    var stop: LayoutGate.Closed?
    space.forEachSection(in: area) { index, section, origin in
      guard stop == nil, let thickness = section.separators?.extent,
        let first = line(near: area, of: section, at: index, origin: origin)
      else { return }
      let local = area.shifted(by: -(origin + section.bodyStart))
      let margin = thickness + section.overhang
      do throws(LayoutGate.Closed) {
        try fillSeparators(from: first, in: index, step: -1) { $0.start + margin > local.start }
        try fillSeparators(from: first, in: index, step: 1) { $0.end - margin < local.end }
      } catch { stop = error }
    }
    if let stop { throw stop }
  }

  /// Returns a line from which to start: that of the nearest live item, if the section has one.
  private func line(near area: Interval, of section: PreparedSection, at index: Int, origin: Double)
    -> LayoutLine?
  {
    let first = live.items.lowerBound(of: .start(of: index))
    let end = live.items.lowerBound(of: .start(of: index + 1))
    var item: Int?
    if first < end {
      item = live.items.cells[area.start > space.liveRect.y ? end - 1 : first].id.index
    } else {
      section.collectItems(
        in: space.liveRect.grown(by: space.liveRect.height), origin: origin, into: found)
      item = found.runs.isEmpty ? nil : found.runs[0].lowerBound
    }
    return (item.flatMap(section.order.place(of:)) ?? section.order.gap).flatMap(section.line)
  }

  /// Fills the separator before each line, going on for as long as the next could be in the area.
  private func fillSeparators(
    from first: LayoutLine, in index: Int, step: Int, while goesOn: (LayoutLine) -> Bool
  ) throws(LayoutGate.Closed) {
    let section = space.section(at: index)
    var (line, hidden) = (first, 0)
    while hidden < Self.hiddenLines {
      let (start, end) = (line.items.lowerBound, line.items.upperBound)
      let id = ElementID(section: index, role: .separator, index: section.order.item(at: start))
      if !live.isFloating(id), let frame = space.stack.frame(of: id),
        frame.shows(in: space.liveRect)
      {
        try enter(id, frame: frame, of: section)
      }
      guard goesOn(line), let next = section.line(containing: step > 0 ? end : start - 1) else {
        return
      }
      (line, hidden) = (next, next.extent > 1e-3 ? 0 : hidden + 1)
    }
  }

  // MARK: Bad input

  @inline(never)
  private func reportInvalidFrame(of id: ElementID, in section: PreparedSection) {
    log.reportInvalid(section.layout.frame(at: id.index), section: id.section, item: id.index)
  }

  @inline(never)
  private func reportTooManyCells(at id: ElementID) -> LayoutGate.Closed {
    log.report(
      .limitExceeded, "More than \(Limits.liveCells) cells are in view. The rest are left empty.",
      section: id.section, item: id.itemIndex)
    return LayoutGate.Closed()
  }
}
