import Cellwheel
import CellwheelTerminal

/// A text, one self-sizing row to a line. Only the lines in view are made into strings and wrapped.
final class TextPager: CollectionDataSource {
  private typealias Cell = CollectionViewCell<LineView, TextLines.Row>

  let engine: CollectionEngine = CollectionEngine(size: .zero)
  private(set) var lines: TextLines = TextLines()

  init() {
    engine.allowsSelection = false
    engine.pool.register(Cell.self)
    engine.dataSource = self
    engine.reloadData()
  }

  func clear() {
    lines = TextLines()
    engine.reloadData()
    engine.scroll(to: 0)
  }

  /// Returns false, having added what fits, if there are too many lines.
  func append(_ text: String) -> Bool {
    let (count, last, numberWidth) = (lines.count, lines.last, lines.numberWidth)
    let fits = lines.append(text)
    guard count > 0 else {
      engine.reloadData()
      return fits
    }
    // A wider margin changes every row. Otherwise only the last can have grown.
    let changed =
      numberWidth != lines.numberWidth
      ? engine.visiblePositions
      : last != lines[count - 1] ? [ItemPosition(section: 0, item: count - 1)] : []
    engine.performBatchEdits {
      $0.reconfigureItems(at: changed)
      $0.insertItems(at: (count..<lines.count).lazy.map { ItemPosition(section: 0, item: $0) })
    }
    return fits
  }

  func numberOfItems(inSection section: Int) -> Int { lines.count }
  func layout(forSection section: Int) -> any SectionLayout { .list(estimatedExtent: 1) }

  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(Cell.self)
    cell.model = lines[position.item]
    return cell
  }
}

/// A wrapped line, with its number in the margin.
private final class LineView: ReusableView, HasModel, TerminalView {
  var model: TextLines.Row = TextLines.Row() {
    didSet { wrapped = nil }
  }
  private var wrapped: (width: Int, lines: [String])?

  /// A click may focus a line, which is nothing to a reader of text.
  var drawsState: Bool { true }

  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
    LayoutSize(width: proposal.width, height: Double(lines(width: Int(proposal.width)).count))
  }

  func draw(on canvas: TerminalCanvas) {
    if let number = model.number.map(String.init) {
      canvas.write(
        number, column: model.numberWidth - number.count, style: TerminalStyle(foreground: 244))
    }
    for (row, line) in lines(width: canvas.width).enumerated() {
      canvas.write(line, column: model.numberWidth + 1, row: row)
    }
  }

  private func lines(width: Int) -> [String] {
    if let wrapped, wrapped.width == width { return wrapped.lines }
    let lines = TerminalText.wrap(model.text, width: width - model.numberWidth - 1)
    wrapped = (width, lines)
    return lines
  }
}
