/// Finds the positions that may be in view and have no cell.
final class GapFinder {
  /// The items `first...last` of a section that starts at `origin`.
  struct Gap {
    let section: Int
    let first: Int
    let last: Int
    let origin: Double
  }

  /// The result of the last search, ascending.
  let gaps: RingBuffer<Gap> = RingBuffer()
  private let found: ItemCollector = ItemCollector()
  private let items: CellWindow
  private let supplements: CellWindow
  private let log: DiagnosticLog

  init(items: CellWindow, supplements: CellWindow, log: DiagnosticLog) {
    self.items = items
    self.supplements = supplements
    self.log = log
    gaps.reserveCapacity(64)
  }

  /// - Complexity: O(sections in view) while their visible items are contiguous.
  @inline(__always)
  func search(_ stack: SectionStack, in rect: LayoutRect) {
    gaps.removeAll()
    stack.forEachSection(in: rect) { index, section, origin in
      guard gaps.count <= Limits.liveCells else { return }
      if section.header != nil { addIfMissing(.header(index), origin: origin) }
      section.collectItems(in: rect, origin: origin, into: found)
      if let stray = found.strayIndex { reportStray(stray, section: index) }
      for run in 0..<found.runs.count { addGaps(in: found.runs[run], index, origin: origin) }
      if section.footer != nil { addIfMissing(.footer(index), origin: origin) }
    }
  }

  @inline(__always)
  private func addGaps(in run: Range<Int>, _ section: Int, origin: Double) {
    var index = items.lowerBound(of: ItemPosition(section: section, item: run.lowerBound))
    let end = items.lowerBound(of: ItemPosition(section: section, item: run.upperBound))
    var next = run.lowerBound
    while index < end {
      let item = items.cells[index].position.item
      if item > next {
        gaps.append(Gap(section: section, first: next, last: item - 1, origin: origin))
      }
      let last = items.cells[end - 1].position.item
      let isContiguous = last &- item == end &- 1 &- index
      next = (isContiguous ? last : item) &+ 1
      index = isContiguous ? end : index &+ 1
    }
    if next < run.upperBound {
      gaps.append(Gap(section: section, first: next, last: run.upperBound - 1, origin: origin))
    }
  }

  private func addIfMissing(_ position: ItemPosition, origin: Double) {
    guard supplements.index(of: position) == nil else { return }
    gaps.append(
      Gap(section: position.section, first: position.item, last: position.item, origin: origin))
  }

  private func reportStray(_ item: Int, section: Int) {
    log.report(
      .unknownPosition, "The layout found an item that the section does not have. It is ignored.",
      section: section, item: item)
  }
}
