/// Gives cells to the elements in the live area that have none.
///
/// They enter one at a time, outwards from the anchor, and each is measured before the next is
/// looked at. So only what ends up in view is measured.
final class Filler {
  /// What became of walking on by one item.
  private enum Step {
    case goesOn, reachedEdge, needsSearch, stopped
  }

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
  func fill(from lane: Lane, isChange: Bool) throws(LayoutGate.Closed) -> Bool {
    hasMoved = false
    if space.hasLooseElements { try fillLooseElements() }
    if !hasMoved, try !walkToEdges(), !hasMoved {
      try search(from: lane, isChange: isChange)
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

  /// Ends a layout in which nothing moves any more. Decorations between lines change no frame, so they come last.
  @inline(__always)
  func finish() throws(LayoutGate.Closed) {
    if space.stack.hasLineDecorations { try fillLineDecorations(in: uncovered) }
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

  /// Pinned sections, accessories and the lifted item show wherever their own places are.
  @inline(never)
  private func fillLooseElements() throws(LayoutGate.Closed) {
    try space.forEachLooseElement { id throws(LayoutGate.Closed) in
      if space.frame(of: id)?.shows(in: space.liveRect) == true { try fill(id) }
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
  private func search(from lane: Lane, isChange: Bool) throws(LayoutGate.Closed) {
    let position = space.position(of: lane)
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

  // MARK: Between lines

  /// - Complexity: O(lines in `area`).
  @inline(never)
  private func fillLineDecorations(in area: LayoutRect) throws(LayoutGate.Closed) {
    var isOpen = true
    space.forEachSection(in: area.along) { index, section, origin in
      guard isOpen else { return }
      let item = liveItem(near: area, inSection: index)
      section.forEachLineDecoration(
        in: item == nil ? space.liveRect : area, origin: origin, near: item, using: found
      ) { role, item in
        let id = ElementID(section: index, role: role, index: item)
        if !live.isFloating(id), let frame = section.frame(role, item, origin: origin),
          frame.shows(in: space.liveRect)
        {
          isOpen = (try? enter(id, frame: frame, of: section)) != nil
        }
        return isOpen
      }
    }
    guard isOpen else { throw LayoutGate.Closed() }
  }

  /// Returns the live item of a section that is nearest to a strip at one end of the live area.
  private func liveItem(near area: LayoutRect, inSection index: Int) -> Int? {
    let first = live.items.lowerBound(of: .start(of: index))
    let end = live.items.lowerBound(of: .start(of: index + 1))
    return first < end
      ? live.items.cells[area.y > space.liveRect.y ? end - 1 : first].id.index : nil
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
