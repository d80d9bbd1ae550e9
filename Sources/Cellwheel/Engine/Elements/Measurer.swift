/// Asks views for their sizes, passes them to the layouts, and has the anchors followed.
///
/// Each method that measures returns whether the pass needs another round: because something has
/// moved, or because binding again has replaced a cell, which must still leave the screen.
final class Measurer {
  /// How often a lifted item's size has packed another section anew, for the test kit.
  private(set) var repackingsByVisitors: Int = 0
  private var highestMoved: Double = .infinity
  /// Items that are measured together, of which some may be out of view.
  private let openLines: RingBuffer<PositionSet.Run> = RingBuffer()
  private let lineSizes: RingBuffer<(id: ElementID, size: LayoutSize)> = RingBuffer()
  private let space: ScrollSpace
  private let live: LiveCells
  private let gate: LayoutGate
  private let link: EngineLink
  private let log: DiagnosticLog

  init(live: LiveCells, gate: LayoutGate, link: EngineLink, log: DiagnosticLog) {
    self.space = live.space
    self.live = live
    self.gate = gate
    self.link = link
    self.log = log
  }

  /// Returns a place along the axis above which nothing has moved since this was last asked.
  func takeHighestMoved() -> Double { exchange(&highestMoved, with: .infinity) }

  /// Counts a request to measure an element again, and returns whether to grant it.
  ///
  /// It stops a view that invalidates its size whenever it is measured. Requests that come in the same
  /// round of calls did not cause each other, so they count as one.
  func mayMeasureAgain(_ id: ElementID, in round: CallRound) -> Bool {
    guard let cell = live.cell(of: id) else { return true }
    let (last, count) = cell.invalidations
    if last != round.number {
      cell.invalidations = (round.number, last < round.first ? 1 : count + 1)
    }
    guard cell.invalidations.count >= Limits.measuringPasses else { return true }
    log.report(
      .limitExceeded,
      "The size has not settled after \(Limits.measuringPasses) measurements. The last one stands.",
      section: id.section, item: id.itemIndex)
    return false
  }

  /// Measures a cell that has just been bound. One that turns out to have no area is recycled.
  @inline(never)
  func measureEntering(
    at index: Int, in window: CellWindow, of section: PreparedSection, growsBackwards: Bool
  ) throws(LayoutGate.Closed) -> Bool {
    let (id, offset, highest) = (window.cells[index].id, space.offset, highestMoved)
    openLine(of: id, in: section, evenIfSeen: false)
    guard let size = try size(at: index, in: window, of: section, as: id),
      accept(size, for: id, in: section, growsBackwards: growsBackwards)
    else { return false }
    if id.isItem, section.measurementsOnlyPushDown, !growsBackwards, offset == space.offset {
      highestMoved = min(highest, window.cells[index].frame.y)
    }
    if size.isEmpty, space.stack.frame(of: id)?.isEmpty != false {
      live.placer.remove(window.remove(at: index), survives: true)
    }
    return true
  }

  /// Binds and measures the cells that stay in view and whose item or room has changed.
  @inline(never)
  func performPendingWork() throws(LayoutGate.Closed) -> Bool {
    var hasMoved = false
    gate.charge(live.count)
    try live.performPendingWork { window, index, work throws(LayoutGate.Closed) in
      let id = space.stack.standIn(for: window.cells[index].id)
      let section = space.section(at: id.section)
      guard work > .measure || section.isSelfSizing(id.role) else { return true }
      try gate.pass()
      let isInView = space.frame(of: id)?.shows(in: space.liveRect) == true
      let isHeld = (window === live.floating && id.isItem) || live.binder.heldItems.contains(id)
      guard isInView || isHeld || id == space.position.anchor.id else { return false }
      live.refresh(at: index, in: window)
      guard section.isSelfSizing(id.role) else { return true }
      // Where items share lines by their widths, one far away would take the packed lines there.
      guard isInView || !isHeld || section.layout.measuringWidth == nil else { return false }
      openLine(of: id, in: section, evenIfSeen: true)
      if let size = try size(at: index, in: window, of: section, as: id),
        accept(size, for: id, in: section, growsBackwards: false)
      {
        hasMoved = true
        if id.index == section.itemCount, !section.isSequential { repackingsByVisitors &+= 1 }
      }
      return true
    }
    try gate.pass()
    return hasMoved || live.hasLeavingCells
  }

  // MARK: Lines

  var hasOpenLines: Bool { !openLines.isEmpty }

  /// Has the line of every live item completed, since a change may have put new items in it.
  func openAllLines() {
    openLines.removeAll()
    for index in 0..<live.items.count {
      let id = live.items.cells[index].id
      let section = space.section(at: id.section)
      if section.traits.isSelfSizing { openLine(of: id, in: section, evenIfSeen: true) }
    }
    if let line = lineOfGap { openLines.append(line) }
  }

  /// The items that share a line with a drag's gap, if that is in view.
  private var lineOfGap: PositionSet.Run? {
    guard let lifted = space.stack.lifted?.item else { return nil }
    let gap = space.stack.standIn(for: .item(lifted))
    let section = space.section(at: gap.section)
    guard section.traits.isSelfSizing, space.frame(of: gap)?.shows(in: space.liveRect) == true
    else { return nil }
    let items = section.layout.itemsMeasured(with: gap.index).clamped(to: 0..<section.itemCount)
    return PositionSet.Run(section: gap.section, items: items)
  }

  /// Measures the items out of view that decide, with one in view, where the next line starts. Left
  /// until they came into view, they would move what the reader is already looking at.
  @inline(never)
  func completeLines() throws(LayoutGate.Closed) -> Bool {
    var hasMoved = false
    while !openLines.isEmpty {
      let line = openLines[0]
      let section = space.section(at: line.section)
      // All are measured before any is passed on, so that the line is laid out once.
      lineSizes.removeAll()
      if live.count(in: line) > 0 || line == lineOfGap {
        for item in line.items.prefix(Limits.groupItems) {
          try measureUnseen(.item(item, in: line.section), in: section)
        }
      }
      // If the gate has closed, the line is still open for the next layout.
      _ = openLines.removeFirst()
      var first: ElementID?
      while !lineSizes.isEmpty {
        let (id, size) = lineSizes.removeFirst()
        guard let moved = section.accept(size, for: id, growsBackwards: false) else { continue }
        first = min(moved, first ?? moved)
      }
      guard let first else { continue }
      didResize(from: first, in: section)
      hasMoved = true
    }
    try gate.pass()
    return hasMoved || live.hasLeavingCells
  }

  @inline(__always)
  private func openLine(of id: ElementID, in section: PreparedSection, evenIfSeen: Bool) {
    guard id.isItem, case let items = section.layout.itemsMeasured(with: id.index),
      items.upperBound &- items.lowerBound != 1
    else { return }
    let line = PositionSet.Run(section: id.section, items: items.clamped(to: 0..<section.itemCount))
    let last = openLines.isEmpty ? nil : openLines[openLines.count - 1]
    // Another live item has opened the same line, unless items share lines by their widths.
    guard last?.covers(line) != true,
      evenIfSeen || live.count(in: line) == 1 || section.layout.measuringWidth != nil
    else { return }
    if let last, line.covers(last) { _ = openLines.removeLast() }
    openLines.append(line)
  }

  private func measureUnseen(_ id: ElementID, in section: PreparedSection)
    throws(LayoutGate.Closed)
  {
    try gate.pass()
    if let (window, index) = live.entry(of: id) {
      // A cell that is out of view has put its work off.
      guard window.cells[index].pendingWork != .none else { return }
      live.refresh(at: index, in: window)
      guard let size = try size(at: index, in: window, of: section, as: id) else { return }
      return lineSizes.append((id, size))
    }
    guard let frame = space.stack.frame(of: id), !frame.isEmpty,
      let cell = live.binder.dequeueCell(for: id, of: section)
    else { return }
    defer { live.placer.remove(LiveCell(frame: frame, cell: cell, id: id), survives: true) }
    lineSizes.append((id, try size(of: cell, for: id, frame: frame, in: section)))
  }

  // MARK: Measuring

  /// Returns the size of a live cell, or nil if it has no view. If the gate closes, it is measured later.
  private func size(
    at index: Int, in window: CellWindow, of section: PreparedSection, as id: ElementID
  ) throws(LayoutGate.Closed) -> LayoutSize? {
    guard let cell = window.cells[index].cell else { return nil }
    do {
      return try size(of: cell, for: id, frame: window.cells[index].frame, in: section)
    } catch {
      live.requestMeasuring(at: index, in: window)
      throw error
    }
  }

  private func size(
    of cell: ReusableCell, for id: ElementID, frame: LayoutRect, in section: PreparedSection
  ) throws(LayoutGate.Closed) -> LayoutSize {
    try gate.pass(spending: LayoutGate.measurement)
    // A toolkit may style only the views that its host has adopted.
    cell.offer(to: link)
    let axis = space.viewport.axis
    var proposal = frame.size
    if id.isItem, let width = section.layout.measuringWidth { proposal.width = width }
    if section.traits.rounding != .exact {
      // A view that returns the proposal must not turn the rounding into a measurement.
      proposal.height =
        id.isItem
        ? section.layout.frame(at: id.index).height : section.supplement(id.role)?.extent ?? 0
    }
    let size = cell.view.sizeThatFits(proposal.oriented(along: axis))
      .checked("measured", section: id.section, item: id.itemIndex, log: log)
    try gate.pass()
    return size.oriented(along: axis)
  }

  @inline(__always)
  private func accept(
    _ size: LayoutSize, for id: ElementID, in section: PreparedSection, growsBackwards: Bool
  ) -> Bool {
    guard let first = section.accept(size, for: id, growsBackwards: growsBackwards) else {
      return false
    }
    didResize(from: first, in: section)
    return true
  }

  private func didResize(from first: ElementID, in section: PreparedSection) {
    highestMoved = -.infinity
    space.sectionDidResize(from: first)
    // A carousel's new offset moves the items before the measured one too.
    live.invalidateFrames(from: section.isCarousel ? .start(of: first.section) : first)
  }
}
