/// Asks views for their sizes and passes them to the layouts.
///
/// Each method that measures returns whether frames or the window have changed, so that the pass
/// starts over.
final class Measurer {
  /// Whether a cell was bound only to be measured, and may be out of view.
  var hasBoundUnseenCells: Bool = false
  /// The number of the current call into the engine.
  var call: Int = 0
  private var firstMoved: ItemPosition = .footer(.max)
  private let space: ScrollSpace
  private let stage: Stage
  private let log: DiagnosticLog

  init(space: ScrollSpace, stage: Stage, log: DiagnosticLog) {
    self.space = space
    self.stage = stage
    self.log = log
  }

  /// Returns a position before which no frame has changed since this was last asked.
  func takeFirstMoved() -> ItemPosition {
    defer { firstMoved = .footer(.max) }
    return firstMoved
  }

  /// Measures a cell that has just been bound, and its line if it is the first of that to show.
  func measureEntering(_ position: ItemPosition, at index: Int, in section: PreparedSection) -> Bool
  {
    guard position.isItem else { return measure(at: index, in: stage.supplements, of: section) }
    let hasMoved = measure(at: index, in: stage.items, of: section)
    return measureLine(of: position, in: section, evenIfSeen: false) || hasMoved
  }

  /// Binds and measures a self-sizing item that has no cell, wherever it is.
  func measureIfAbsent(_ position: ItemPosition) -> Bool {
    guard let index = enterUnseen(position) else { return false }
    _ = measureEntering(position, at: index, in: space.stack.sections[position.section])
    return true
  }

  /// Returns whether a cell may be measured again in this call. It stops a view that invalidates
  /// its size whenever it is measured.
  func mayMeasureAgain(_ live: LiveCell) -> Bool {
    guard let done = live.cell?.measurements, done.call == call,
      done.count >= Limits.measuringPasses
    else { return true }
    log.report(
      .limitExceeded,
      "The size has not settled after \(Limits.measuringPasses) measurements. The last one stands.",
      section: live.position.section, item: live.position.itemIndex)
    return false
  }

  func doChore(at index: Int, in window: CellWindow) -> Bool {
    let (position, chore) = (window.cells[index].position, window.cells[index].chore)
    let section = space.stack.sections[position.section]
    window.cells[index].chore = .none
    if chore == .bindAndMeasure, let cell = window.cells[index].cell {
      section.content.rebind(cell, to: position.item)
    }
    guard section.isSelfSizing(position) else { return false }
    let hasMoved = measure(at: index, in: window, of: section)
    return measureLine(of: position, in: section, evenIfSeen: true) || hasMoved
  }

  /// Measures the neighbours that decide with this item where the next line starts. Left until
  /// they came into view, they would move what the reader is already looking at.
  private func measureLine(of position: ItemPosition, in section: PreparedSection, evenIfSeen: Bool)
    -> Bool
  {
    guard position.isItem else { return false }
    let line = section.layout.itemsMeasured(with: position.item).clamped(to: 0..<section.itemCount)
    guard line.count > 1 else { return false }
    func bound(_ item: Int) -> Int {
      stage.items.lowerBound(of: ItemPosition(section: position.section, item: item))
    }
    guard evenIfSeen || bound(line.upperBound) - bound(line.lowerBound) == 1 else { return false }
    var hasEntered = false
    for item in line.prefix(Limits.groupItems) {
      guard let index = enterUnseen(ItemPosition(section: position.section, item: item)) else {
        continue
      }
      _ = measure(at: index, in: stage.items, of: section)
      hasEntered = true
    }
    return hasEntered
  }

  private func enterUnseen(_ position: ItemPosition) -> Int? {
    let section = space.stack.sections[position.section]
    guard section.traits.isSelfSizing, !stage.isOutdated, stage.items.index(of: position) == nil,
      let frame = space.stack.frame(at: position), !frame.isEmpty
    else { return nil }
    hasBoundUnseenCells = true
    let index = stage.items.lowerBound(of: position)
    stage.enter(position, at: index, frame: frame, in: section)
    stage.items.forgetOrder()
    return index
  }

  private func measure(at index: Int, in window: CellWindow, of section: PreparedSection) -> Bool {
    guard let cell = window.cells[index].cell else { return false }
    cell.measurements = (call, cell.measurements.call == call ? cell.measurements.count + 1 : 1)

    let (position, frame) = (window.cells[index].position, window.cells[index].frame)
    let axis = space.viewport.axis
    var proposal = frame.size
    if section.traits.rounding != .exact {
      // A view that returns the proposal must not turn the rounding into a measurement.
      proposal.height =
        position.isItem
        ? section.layout.frame(at: position.item).height
        : section.supplement(position.item)?.extent ?? 0
    }
    let size = cell.view.sizeThatFits(proposal.oriented(along: axis))
      .checked("measured", section: position.section, item: position.itemIndex, log: log)

    let carouselOffset = section.carouselOffset
    guard var first = section.accept(size.oriented(along: axis), at: position, log: log) else {
      return false
    }
    space.stack.sectionDidResize(position.section, log: log)
    if section.isCarousel {
      holdCarousel(section, index: position.section, from: carouselOffset)
      first = .header(position.section)
    }
    firstMoved = min(firstMoved, first)
    stage.refreshFrames(from: first)
    return true
  }

  /// Keeps the first card that the reader has seen in its place, when one before it changes width.
  private func holdCarousel(_ section: PreparedSection, index: Int, from offset: Double) {
    let cells = stage.items.cells
    for entry in stage.items.lowerBound(of: .header(index))..<cells.count {
      guard cells[entry].position.section == index else { return }
      guard cells[entry].isAttached, offset > 0,
        let frame = section.itemFrame(cells[entry].position.item, origin: 0)
      else { continue }
      return section.scrollCarousel(to: section.carouselOffset + frame.x - cells[entry].frame.x)
    }
  }
}
