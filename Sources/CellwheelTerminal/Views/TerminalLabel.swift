import Cellwheel

/// One line of text, which ends in an ellipsis if it does not fit. Its last column stays blank, to part
/// it from the next cell.
public class TerminalLabel: ReusableView, HasModel, TerminalView {
  /// A label whose text is in the middle.
  public final class Centered: TerminalLabel {
    override var alignment: Double { 0.5 }
  }

  /// A label whose text is at the right, as suits numbers.
  public final class Trailing: TerminalLabel {
    override var alignment: Double { 1 }
  }

  /// The text.
  public var model: String = ""

  /// The share of the free room that lies before the text.
  var alignment: Double { 0 }

  /// Creates an empty label.
  public required init() {}

  /// Returns the width of the text and the blank, by one row.
  public func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
    LayoutSize(width: min(proposal.width, Double(TerminalText.width(of: model) + 1)), height: 1)
  }

  /// Draws the text.
  public func draw(on canvas: TerminalCanvas) {
    let room = max(1, canvas.width - 1)
    let text = TerminalText.truncate(model, to: room)
    canvas.write(text, column: Int(alignment * Double(room - TerminalText.width(of: text))))
  }
}
