/// A grid whose lines are as tall as their tallest measurement.
final class MeasuredGrid: SequentialLayout {
  private let columns: Columns
  private let batches: Batches
  private let items: ItemExtents
  private let lines: ItemExtents

  /// - Complexity: O(measured items).
  init(columns: Columns, estimate: Double, spacing: Double, in context: LayoutContext) {
    let batches = Batches(itemCount: context.placeCount, size: columns.count)
    let items = ItemExtents(
      estimate: estimate, carrying: (context.previous as? MeasuredGrid)?.items, in: context)
    self.columns = columns
    self.batches = batches
    self.items = items
    self.lines = ItemExtents(count: batches.count, estimate: estimate, spacing: spacing) { add in
      batches.forEachMeasured(in: items) { add($0, items.longest(in: batches.items(in: $0))) }
    }
  }

  var traits: LayoutTraits { LayoutTraits(isSelfSizing: true, rounding: .edges) }
  var extent: Double { lines.total }

  func frame(at index: Int) -> LayoutRect {
    let (line, column) = index.quotientAndRemainder(dividingBy: columns.count)
    return columns.frame(column: column, y: lines.start(of: line), height: lines[line])
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    lines.forEachRun(from: rect.y, to: rect.maxY) { found.insert(batches.items(in: $0)) }
  }

  func line(containing index: Int) -> LayoutLine? { line(of: itemsMeasured(with: index)) }

  func itemsMeasured(with index: Int) -> Range<Int> { batches.items(in: index / columns.count) }

  func accept(_ size: LayoutSize, at index: Int) -> Int? {
    items.setMeasurement(size.height, at: index) == nil ? nil : resizeLine(of: index)
  }

  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool {
    items.invalidate(at: index)
    _ = resizeLine(of: index)
    return true
  }

  private func resizeLine(of index: Int) -> Int? {
    lines.setMeasurement(items.longest(in: itemsMeasured(with: index)), at: index / columns.count)
      .map { $0 * columns.count }
  }
}

extension ItemExtents {
  func longest(in range: Range<Int>) -> Double { range.reduce(0) { max($0, self[$1]) } }
}

extension Batches {
  /// Calls `body`, in order, with each batch in which an item has a measurement.
  func forEachMeasured(in extents: ItemExtents, _ body: (Int) -> Void) {
    var last = -1
    extents.forEachMeasurement(in: 0..<itemCount) { index, _ in
      if exchange(&last, with: index / size) != index / size { body(last) }
    }
  }
}
