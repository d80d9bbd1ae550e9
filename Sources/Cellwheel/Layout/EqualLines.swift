/// Equal items in equal lines: a grid or a flow that needs no memory for each item.
final class EqualLines: SequentialLayout {
  let traits: LayoutTraits
  private let batches: Batches
  private let lines: EqualSpans
  /// The frame of the first item.
  private let first: LayoutRect
  /// The distance from one item of a line to the next.
  private let pitch: Double

  init(
    _ batches: Batches, first: LayoutRect, pitch: Double, lineSpacing: Double,
    rounding: FrameRounding
  ) {
    self.traits = LayoutTraits(rounding: rounding)
    self.batches = batches
    self.lines = EqualSpans(count: batches.count, length: first.height, spacing: lineSpacing)
    self.first = first
    self.pitch = pitch
  }

  var extent: Double { lines.total }

  func frame(at index: Int) -> LayoutRect {
    let (line, column) = index.quotientAndRemainder(dividingBy: batches.size)
    return first.offsetBy(x: Double(column) * pitch, y: lines.start(of: line))
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    guard !first.isEmpty else { return }
    found.insert(batches.items(in: lines.indices(from: rect.y, to: rect.maxY)))
  }
}

extension EqualLines {
  convenience init(
    columns: Columns, extent: Double, spacing: Double, rounding: FrameRounding,
    in context: LayoutContext
  ) {
    self.init(
      Batches(itemCount: context.itemCount, size: columns.count),
      first: columns.frame(column: 0, y: 0, height: extent), pitch: columns.pitch,
      lineSpacing: spacing, rounding: rounding)
  }
}
