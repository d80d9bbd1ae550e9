import Cellwheel
import CellwheelTerminal

/// The base of the views that show their cell's state, so that all show it the same way.
class StatefulView: CellView {
  private(set) var state: CellState = []

  let drawsState: Bool = true

  required init() {}

  func didChangeState(to state: CellState) {
    self.state = state
  }

  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize { proposal }

  /// A mark that can be seen without colours.
  var marker: String { state.contains(.focused) ? ">" : state.contains(.selected) ? "*" : " " }

  func style(background: UInt8? = nil) -> TerminalStyle {
    TerminalStyle(
      foreground: background == nil ? nil : 16, background: background,
      isBold: state.contains(.selected),
      isInverse: !state.isDisjoint(with: [.focused, .highlighted]))
  }
}

/// Text that wraps, and is as tall as its lines.
final class Label: StatefulView, ReusableView, HasModel, TerminalView {
  var model: String = ""

  override func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
    LayoutSize(width: proposal.width, height: Double(lines(width: Int(proposal.width)).count))
  }

  func draw(on canvas: TerminalCanvas) {
    canvas.fill(style())
    for (row, line) in lines(width: canvas.width).enumerated() {
      canvas.write("\(row == 0 ? marker : " ") \(line)", row: row, style: style())
    }
  }

  private func lines(width: Int) -> [String] { TerminalText.wrap(model, width: width - 3) }
}

/// A header, a footer or a notice, between rules.
final class Banner: ReusableView, HasModel, TerminalView {
  var model: String = ""

  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
    LayoutSize(width: proposal.width, height: 1)
  }

  func draw(on canvas: TerminalCanvas) {
    let rule = String(repeating: "─", count: canvas.width)
    canvas.write("── \(model) \(rule)", style: TerminalStyle(isBold: true))
  }
}

/// A coloured box with some lines of text.
final class Card: StatefulView, ReusableView, HasModel, TerminalView {
  struct Model: Equatable {
    var text: String = ""
    var colour: UInt8 = 0
  }

  static let palette: [UInt8] = [217, 222, 157, 153, 183]

  var model: Model = Model()

  func draw(on canvas: TerminalCanvas) {
    let style = style(background: model.colour)
    let (right, bottom) = (canvas.width - 1, canvas.height - 1)
    let rule = String(repeating: "─", count: max(0, right - 1))
    canvas.fill(style)
    let lines = TerminalText.wrap(model.text, width: canvas.width - 4)
    for row in 0..<canvas.height {
      let line = lines.indices.contains(row - 1) ? lines[row - 1] : ""
      canvas.write("│\(row == 1 ? marker : " ")\(line)", row: row, style: style)
      canvas.write("│", column: right, row: row, style: style)
    }
    canvas.write("┌\(rule)┐", style: style)
    canvas.write("└\(rule)┘", row: bottom, style: style)
  }
}

typealias LabelCell = CollectionViewCell<Label, String>
typealias BannerCell = CollectionViewCell<Banner, String>
typealias CardCell = CollectionViewCell<Card, Card.Model>

/// Returns made-up text of a number of words, the same each time for a seed.
func sampleText(words count: Int, seed: Int) -> String {
  let words = "the wheel turns and each cell comes back to show a new row of a long list".split(
    separator: " ")
  let text = (0..<count).map { words[(abs(seed) * 7 + $0) % words.count] }.joined(separator: " ")
  return text.prefix(1).uppercased() + text.dropFirst() + "."
}
