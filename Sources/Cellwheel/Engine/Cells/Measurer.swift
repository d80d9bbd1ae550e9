/// Asks views for their sizes and passes them to the layouts.
///
/// Each method returns whether frames or the window have changed, so that the pass starts over.
final class Measurer {
  /// Whether a cell was bound only to be measured, and may be out of view.
  var hasBoundUnseenCells: Bool = false
  private let space: ScrollSpace
  private let stage: Stage
  private let log: DiagnosticLog

  init(space: ScrollSpace, stage: Stage, log: DiagnosticLog) {
    self.space = space
    self.stage = stage
    self.log = log
  }

  /// Measures a cell that has just been bound, and its line if it is the first of that to show.
  func measureEntering(_ position: ItemPosition, at index: Int, call: Int) -> Bool {
    let hasMoved = measure(at: index, in: stage.window(for: position), call: call)
    return measureLine(of: position, evenIfSeen: false, call: call) || hasMoved
  }

  /// Binds and measures a self-sizing item that has no cell, wherever it is.
  func measureIfAbsent(_ position: ItemPosition, call: Int) -> Bool {
    guard let index = enterUnseen(position) else { return false }
    _ = measureEntering(position, at: index, call: call)
    return true
  }

  func doChore(at index: Int, in window: CellWindow, call: Int) -> Bool {
    let (position, chore) = (window.cells[index].position, window.cells[index].chore)
    let section = space.stack.sections[position.section]
    window.cells[index].chore = .none
    if chore == .bindAndMeasure, let cell = window.cells[index].cell {
      section.content.rebind(cell, to: position.item)
      window.cells[index].measurements = 0
    }
    guard section.isSelfSizing(position) else { return false }
    let hasMoved = measure(at: index, in: window, call: call)
    return measureLine(of: position, evenIfSeen: true, call: call) || hasMoved
  }

  /// Measures the neighbours that decide with this item where the next line starts. Left until
  /// they came into view, they would move what the reader is already looking at.
  private func measureLine(of position: ItemPosition, evenIfSeen: Bool, call: Int) -> Bool {
    guard position.isItem else { return false }
    let section = space.stack.sections[position.section]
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
      _ = measure(at: index, in: stage.items, call: call)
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
    defer { stage.items.forgetOrder() }
    return stage.enter(position, frame: frame, in: section)
  }

  private func measure(at index: Int, in window: CellWindow, call: Int) -> Bool {
    guard let cell = window.cells[index].cell else { return false }
    if window.cells[index].measuredInCall != call { window.cells[index].measurements = 0 }
    window.cells[index].measuredInCall = call
    window.cells[index].measurements += 1

    let (position, frame) = (window.cells[index].position, window.cells[index].frame)
    let (stack, axis) = (space.stack, space.viewport.axis)
    let section = stack.sections[position.section]
    var proposal = frame.size
    if section.traits.rounding != .exact {
      // A view that returns the proposal must not turn the rounding into a measurement.
      proposal.height =
        position.isItem
        ? section.layout.frame(at: position.item).height
        : section.supplement(position.item)?.extent ?? 0
    }
    var size = cell.view.sizeThatFits(proposal.oriented(along: axis))
    size.width = log.checked(
      size.width, "measured width", section: position.section, item: position.itemIndex)
    size.height = log.checked(
      size.height, "measured height", section: position.section, item: position.itemIndex)

    let carouselOffset = section.carouselOffset
    guard var first = section.accept(size.oriented(along: axis), at: position, log: log) else {
      return false
    }
    stack.sectionDidResize(position.section, log: log)
    if section.isCarousel {
      holdCarousel(section, index: position.section, from: carouselOffset)
      first = .header(position.section)
    }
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
