/// A key that the reader pressed. Later versions may add more.
public struct TerminalKey: Hashable, Sendable {
  private enum Code: Hashable {
    case up, down, left, right, pageUp, pageDown, home, end, enter, backspace, escape
    case character(Character)
  }

  private let code: Code

  /// The up arrow.
  public static let up: TerminalKey = TerminalKey(code: .up)
  /// The down arrow.
  public static let down: TerminalKey = TerminalKey(code: .down)
  /// The left arrow.
  public static let left: TerminalKey = TerminalKey(code: .left)
  /// The right arrow.
  public static let right: TerminalKey = TerminalKey(code: .right)
  /// Page Up.
  public static let pageUp: TerminalKey = TerminalKey(code: .pageUp)
  /// Page Down.
  public static let pageDown: TerminalKey = TerminalKey(code: .pageDown)
  /// Home.
  public static let home: TerminalKey = TerminalKey(code: .home)
  /// End.
  public static let end: TerminalKey = TerminalKey(code: .end)
  /// Enter or Return.
  public static let enter: TerminalKey = TerminalKey(code: .enter)
  /// Backspace.
  public static let backspace: TerminalKey = TerminalKey(code: .backspace)
  /// Escape.
  public static let escape: TerminalKey = TerminalKey(code: .escape)

  /// Returns the key that types a character.
  public static func typing(_ character: Character) -> TerminalKey {
    TerminalKey(code: .character(character))
  }

  /// The character that the key types, if any.
  public var character: Character? {
    if case .character(let character) = code { character } else { nil }
  }
}
