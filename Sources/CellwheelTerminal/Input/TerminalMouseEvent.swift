/// A use of the mouse.
public struct TerminalMouseEvent: Hashable, Sendable {
  /// What the mouse did. Later versions may add more.
  public struct Action: Hashable, Sendable {
    private let name: String

    /// A button went down.
    public static let press: Action = Action(name: "press")
    /// The mouse moved with a button down.
    public static let drag: Action = Action(name: "drag")
    /// A button came up.
    public static let release: Action = Action(name: "release")
    /// The wheel turned up.
    public static let scrollUp: Action = Action(name: "scrollUp")
    /// The wheel turned down.
    public static let scrollDown: Action = Action(name: "scrollDown")
    /// The wheel turned left.
    public static let scrollLeft: Action = Action(name: "scrollLeft")
    /// The wheel turned right.
    public static let scrollRight: Action = Action(name: "scrollRight")
  }

  /// What the mouse did.
  public let action: Action
  /// The column of the terminal, from zero.
  public let column: Int
  /// The row of the terminal, from zero.
  public let row: Int
  /// The button: 0 for the left, 1 for the middle and 2 for the right. For the wheel it is 0.
  public let button: Int
  /// The modifier keys that were held.
  public let modifiers: TerminalModifiers

  /// Creates an event, as for a test.
  public init(
    _ action: Action, column: Int, row: Int, button: Int = 0, modifiers: TerminalModifiers = []
  ) {
    self.action = action
    self.column = column
    self.row = row
    self.button = button
    self.modifiers = modifiers
  }
}
