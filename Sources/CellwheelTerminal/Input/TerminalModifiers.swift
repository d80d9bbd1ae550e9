/// The modifier keys that were held with a key or the mouse.
public struct TerminalModifiers: OptionSet, Hashable, Sendable {
  /// The bits, as terminals number them.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  /// Shift. A terminal does not report it with a key that types a character.
  public static let shift: TerminalModifiers = TerminalModifiers(rawValue: 1)
  /// Alt, or Option.
  public static let alt: TerminalModifiers = TerminalModifiers(rawValue: 2)
  /// Control.
  public static let control: TerminalModifiers = TerminalModifiers(rawValue: 4)
}
