/// A pane with one line of text input, as for a filter. Enter and Escape go to the window's `onKey`.
public final class TerminalFieldPane: TerminalPane {
  private let field: TerminalField = TerminalField()

  /// Creates a pane without text.
  public init() {
    super.init(showing: nil)
  }

  /// The text. Setting it does not call ``onChange``.
  public var text: String {
    get { field.model }
    set { field.model = newValue }
  }

  /// Called with the text whenever the reader has changed it.
  public var onChange: ((String) -> Void)? {
    get { field.onChange }
    set { field.onChange = newValue }
  }

  override var editor: (any TerminalEditor)? { field }

  override func handle(_ event: TerminalMouseEvent, clickCount: Int) {
    if event.action == .press { field.moveCursor(toColumn: event.column - area.columns.lowerBound) }
  }

  override func draw(on screen: Screen, hasKeyboard: Bool) {
    field.draw(on: TerminalCanvas(on: screen, in: area, hasKeyboard: hasKeyboard))
  }
}
