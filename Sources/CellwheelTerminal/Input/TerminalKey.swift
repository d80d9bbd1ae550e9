/// A key that the reader pressed. Later versions may add more.
public struct TerminalKey: Hashable, Sendable {
  private enum Code: Hashable {
    case up, down, left, right, pageUp, pageDown, home, end, enter, backspace, escape
    case tab, insert, delete, menu
    case function(Int)
    case paste(String)
    case character(Character)
  }

  private let code: Code
  /// The modifier keys that were held. A key with any differs from the plain one.
  public private(set) var modifiers: TerminalModifiers = []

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
  /// Tab. Shift-Tab is `.tab.with(.shift)`.
  public static let tab: TerminalKey = TerminalKey(code: .tab)
  /// Insert.
  public static let insert: TerminalKey = TerminalKey(code: .insert)
  /// Delete, which deletes forwards.
  public static let delete: TerminalKey = TerminalKey(code: .delete)

  /// The key that asks for a context menu.
  public static let menu: TerminalKey = TerminalKey(code: .menu)

  /// Returns a function key, from F1 to F12.
  public static func function(_ number: Int) -> TerminalKey { TerminalKey(code: .function(number)) }

  /// Returns what stands for pasting text, which is never taken for typing.
  public static func paste(_ text: String) -> TerminalKey { TerminalKey(code: .paste(text)) }

  /// Returns the key that types a character.
  public static func typing(_ character: Character) -> TerminalKey {
    TerminalKey(code: .character(character))
  }

  /// Returns the same key with other modifiers. Control-A is `.typing("a").with(.control)`.
  public func with(_ modifiers: TerminalModifiers) -> TerminalKey {
    TerminalKey(code: code, modifiers: modifiers)
  }

  /// The character that the key types, if any. With a modifier, it types none.
  public var character: Character? {
    if case .character(let character) = code, modifiers.isEmpty { character } else { nil }
  }

  /// The text, if this is a paste. Its lines end with `\n`.
  public var pastedText: String? {
    if case .paste(let text) = code { text } else { nil }
  }

  func adding(_ more: TerminalModifiers) -> TerminalKey { with(modifiers.union(more)) }

}

extension TerminalKey {
  /// Creates the key that sends one byte of ASCII.
  init(byte: UInt8) {
    switch byte {
    case 0x09: self = .tab
    case 0x0A, 0x0D: self = .enter
    case 0x08, 0x7F: self = .backspace
    case 0x00: self = .typing(" ").with(.control)
    case ..<0x20:
      self = .typing(Character(Unicode.Scalar(byte | (byte <= 26 ? 0x60 : 0x40)))).with(.control)
    default: self = .typing(Character(Unicode.Scalar(byte)))
    }
  }
}
