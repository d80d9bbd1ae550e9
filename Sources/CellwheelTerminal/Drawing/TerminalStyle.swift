/// How text looks. Colours are indexes into the terminal's palette of 256.
public struct TerminalStyle: Hashable, Sendable {
  /// The colour of the text, or nil for the terminal's own.
  public var foreground: UInt8?
  /// The colour behind the text, or nil for the terminal's own.
  public var background: UInt8?
  /// Whether the text is bold.
  public var isBold: Bool
  /// Whether the two colours are swapped.
  public var isInverse: Bool

  /// Whether the text is underlined.
  public var isUnderlined: Bool

  /// Creates a style. By default it is plain.
  public init(
    foreground: UInt8? = nil, background: UInt8? = nil, isBold: Bool = false,
    isInverse: Bool = false, isUnderlined: Bool = false
  ) {
    self.isUnderlined = isUnderlined
    self.foreground = foreground
    self.background = background
    self.isBold = isBold
    self.isInverse = isInverse
  }

  var escapeCode: String {
    let parts = [
      "0", isBold ? "1" : nil, isUnderlined ? "4" : nil, isInverse ? "7" : nil,
      foreground.map { "38;5;\($0)" },
      background.map { "48;5;\($0)" },
    ]
    return "\u{1B}[\(parts.compactMap { $0 }.joined(separator: ";"))m"
  }
}
