/// A grid whose lines are as tall as their tallest measurement.
final class MeasuredGrid: PreparedLayout {
  private let columns: Columns
  private let batches: Batches
  private let estimate: Double
  private var extents: [Double]
  private let lines: PrefixSums

  init(columns: Columns, estimate: Double, spacing: Double, in context: LayoutContext) {
    let batches = Batches(itemCount: context.itemCount, size: columns.count)
    let extents = context.carryOverExtents(
      (context.previous as? MeasuredGrid).map { ($0.extents, $0.estimate) }, estimate: estimate)
    self.columns = columns
    self.batches = batches
    self.estimate = estimate
    self.extents = extents
    self.lines = PrefixSums(
      (0..<batches.count).map { extents[batches.items(in: $0)].max() ?? 0 }, spacing: spacing)
  }

  var traits: LayoutTraits { LayoutTraits(isSelfSizing: true, rounding: .edges) }
  var extent: Double { lines.total }

  func frame(at index: Int) -> LayoutRect {
    let (line, column) = index.quotientAndRemainder(dividingBy: columns.count)
    return columns.frame(column: column, y: lines.start(of: line), height: lines.lengths[line])
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    lines.forEachRun(from: rect.y, to: rect.maxY) { found.insert(batches.items(in: $0)) }
  }

  func itemsMeasured(with index: Int) -> Range<Int> { batches.items(in: index / columns.count) }

  func accept(_ size: LayoutSize, at index: Int) -> Int? {
    extents[index] = size.height
    let line = itemsMeasured(with: index)
    let tallest = extents[line].max() ?? 0
    return lines.setLength(tallest, at: index / columns.count) ? line.lowerBound : nil
  }

  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool {
    if extents[index] == 0 { _ = accept(LayoutSize(width: 0, height: estimate), at: index) }
    return true
  }
}
