import Cellwheel
import CellwheelTerminal

/// A text file, one self-sizing row to a line. Only the lines in view are decoded and wrapped.
final class TextScreen: DemoScreen {
  let engine: CollectionEngine = CollectionEngine(size: .zero)
  let hasFocus: Bool = false
  private let file: TextFile

  init(_ file: TextFile) {
    self.file = file
    engine.allowsSelection = false
    engine.set(sections: [
      CollectionSection(
        id: "lines", items: file, itemID: \.id,
        cell: CollectionViewCell<LineView, TextFile.Row>.self,
        layout: .list(estimatedExtent: 1))
    ])
  }

  var hint: String { file.isEmpty ? "the file is empty, q quits" : "End goes to the end, q quits" }
}

/// A wrapped line, with its number in the margin.
private final class LineView: ReusableView, HasModel, TerminalView {
  var model: TextFile.Row = TextFile.Row(id: 0, number: nil, numberWidth: 0, text: "") {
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
