/// A grid whose items take several columns, or size themselves, or both.
final class VariedGrid: SequentialLayout {
  private let columns: Columns
  private let spans: ((Int) -> Int)?
  private let grid: GridLines
  private let lines: ItemExtents
  /// The measurements, if the items size themselves. A line is as tall as its tallest.
  private let items: ItemExtents?

  /// - Complexity: O(measured items from the first changed line on), and O(*n*) to ask for spans.
  init(
    columns: Columns, spans: ((Int) -> Int)?, extent: Double, isEstimated: Bool, spacing: Double,
    in context: LayoutContext
  ) {
    let grid = GridLines(columns: columns, spans: spans, in: context)
    let previous = context.previous as? VariedGrid
    let items =
      isEstimated ? ItemExtents(estimate: extent, carrying: previous?.items, in: context) : nil
    var kept = 0
    if let previous, items != nil, previous.items?.estimate == extent {
      kept = grid.commonLineCount(with: previous.grid, prefix: context.commonPrefixCount)
      kept -= kept % ExtentTree.blockSize
    }
    let keptItems = grid.items(in: 0..<kept)
    (self.columns, self.spans, self.grid, self.items) = (columns, spans, grid, items)
    lines = ItemExtents(
      count: grid.count, estimate: extent, spacing: spacing,
      keeping: kept > 0 ? previous.map { ($0.lines, kept) } : nil
    ) { add in
      var last = -1
      items?.forEachMeasurement(in: keptItems.upperBound..<context.placeCount) { index, _ in
        guard case let line = grid.line(of: index), exchange(&last, with: line) != line else {
          return
        }
        add(line, items?.longest(in: grid.items(in: line..<line + 1)) ?? extent)
      }
    }
    // One that was hidden and has changed has its estimate again.
    previous?.items?.forEachHiddenItem(in: keptItems) { _ = resizeLine(of: $0) }
  }

  var traits: LayoutTraits { LayoutTraits(isSelfSizing: items != nil, rounding: .edges) }
  var extent: Double { lines.total }

  func frame(at index: Int) -> LayoutRect {
    let place = grid.place(of: index)
    var frame = columns.frame(
      column: Int(place.column), y: lines.start(of: Int(place.line)), height: lines[Int(place.line)]
    )
    frame.width += Double(place.span - 1) * columns.pitch
    return frame
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    lines.forEachRun(from: rect.y, to: rect.maxY) { found.insert(grid.items(in: $0)) }
  }

  func line(containing index: Int) -> LayoutLine? { line(of: itemsMeasured(with: index)) }

  func itemsMeasured(with index: Int) -> Range<Int> {
    let line = grid.line(of: index)
    return grid.items(in: line..<line + 1)
  }

  func accept(_ size: LayoutSize, at index: Int) -> Int? {
    items?.setMeasurement(size.height, at: index) == nil ? nil : resizeLine(of: index)
  }

  /// A new span moves every later item, so then the grid is prepared again.
  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool {
    if let spans, spans(index) != grid.place(of: index).span { return false }
    items?.invalidate(at: index)
    _ = resizeLine(of: index)
    return true
  }

  private func resizeLine(of index: Int) -> Int? {
    guard let longest = items?.longest(in: itemsMeasured(with: index)) else { return nil }
    return lines.setMeasurement(longest, at: grid.line(of: index))
      .map { grid.items(in: $0..<$0).lowerBound }
  }
}

extension ItemExtents {
  fileprivate func longest(in range: Range<Int>) -> Double { range.reduce(0) { max($0, self[$1]) } }
}
