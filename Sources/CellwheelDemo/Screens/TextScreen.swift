import Cellwheel
import CellwheelTerminal
import Foundation

/// A text, one self-sizing row to a line. Only the lines in view are decoded and wrapped.
final class TextScreen: DemoScreen, CollectionDataSource {
  private typealias Cell = CollectionViewCell<LineView, TextLines.Row>

  let engine: CollectionEngine = CollectionEngine(size: .zero)
  let hasFocus: Bool = false
  private var lines: TextLines = TextLines()
  private(set) var problem: DemoError?
  private var isGrowing: Bool = false

  /// Shows a file, or with "-" standard input.
  ///
  /// - Parameter isLive: Whether the screen will stay, so that it can show text that comes later.
  init(path: String, decoder: TextDecoder?, follows: Bool, isLive: Bool) throws {
    let source = try TextSource(path: path)
    guard !isLive || isatty(source.handle.fileDescriptor) == 0 else {
      throw source.failure("is the terminal, which gives the keys. Pipe text in, or name a file.")
    }
    isGrowing = isLive && (follows || (path == "-" && !source.isFile))

    if source.isFile || !isGrowing {
      let text =
        try decoder.map { try source.readAll(with: $0, isLast: !isGrowing) }
        ?? source.readAll(isLast: !isGrowing)
      guard lines.append(text) else { throw source.tooManyLines }
    }
    engine.allowsSelection = false
    engine.pool.register(Cell.self)
    engine.dataSource = self
    engine.reloadData()
    if follows {
      engine.anchoring = .end
      engine.scroll(to: .infinity)
    }
    guard isGrowing, let decoder = decoder ?? TextDecoder(named: nil) else { return }
    // The demo makes and shows its screens on the main thread, where the stream delivers.
    nonisolated(unsafe) let screen = self
    TextStream(source: source, decoder: decoder).start { text, problem in
      let fits = screen.append(text)
      screen.problem = fits ? problem ?? screen.problem : source.tooManyLines
      return fits
    }
  }

  var hint: String {
    guard lines.isEmpty else { return "End goes to the end, q quits" }
    return isGrowing ? "no text yet, q quits" : "the file is empty, q quits"
  }

  func numberOfItems(inSection section: Int) -> Int { lines.count }
  func layout(forSection section: Int) -> any SectionLayout { .list(estimatedExtent: 1) }

  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(Cell.self)
    cell.model = lines[position.item]
    return cell
  }

  private func append(_ text: String) -> Bool {
    let (count, last, numberWidth) = (lines.count, lines.last, lines.numberWidth)
    let fits = lines.append(text)
    // A wider margin changes every row. Otherwise only the last can have grown.
    let changed =
      numberWidth != lines.numberWidth
      ? engine.visiblePositions
      : count > 0 && last != lines[count - 1] ? [ItemPosition(section: 0, item: count - 1)] : []
    engine.performBatchEdits {
      $0.reconfigureItems(at: changed)
      $0.insertItems(at: (count..<lines.count).lazy.map { ItemPosition(section: 0, item: $0) })
    }
    return fits
  }
}

/// A wrapped line, with its number in the margin.
private final class LineView: ReusableView, HasModel, TerminalView {
  var model: TextLines.Row = TextLines.Row() {
    didSet { wrapped = nil }
  }
  private var wrapped: (width: Int, lines: [String])?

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
