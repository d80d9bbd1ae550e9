/// Equal items in equal lines: a grid or a flow that needs no memory for each item.
final class EqualLines: SequentialLayout {
  let traits: LayoutTraits
  private let batches: Batches
  private let lines: EqualSpans
  /// The frame of the first item.
  private let first: LayoutRect
  /// The distance from one item of a line to the next.
  private let pitch: Double
  /// The same for the last line, and how much further in that starts.
  private let lastLine: (shift: Double, pitch: Double)

  init(
    _ batches: Batches, first: LayoutRect, pitch: Double, lineSpacing: Double,
    rounding: FrameRounding, lastLine: (shift: Double, pitch: Double)? = nil
  ) {
    self.lastLine = lastLine ?? (0, pitch)
    self.traits = LayoutTraits(rounding: rounding)
    self.batches = batches
    self.lines = EqualSpans(count: batches.count, length: first.height, spacing: lineSpacing)
    self.first = first
    self.pitch = pitch
  }

  var extent: Double { lines.total }

  func frame(at index: Int) -> LayoutRect {
    let (line, column) = index.quotientAndRemainder(dividingBy: batches.size)
    let x =
      line == lines.count - 1
      ? lastLine.shift + Double(column) * lastLine.pitch : Double(column) * pitch
    return first.offsetBy(x: x, y: lines.start(of: line))
  }

  func line(containing index: Int) -> LayoutLine? {
    line(of: batches.items(in: index / batches.size))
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
      Batches(itemCount: context.placeCount, size: columns.count),
      first: columns.frame(column: 0, y: 0, height: extent), pitch: columns.pitch,
      lineSpacing: spacing, rounding: rounding)
  }
}
