import Foundation

/// What may be sent to the terminal.
struct TerminalAbilities {
  var hasColor: Bool = true
  var hasUnicode: Bool = true

  /// What the environment says. Where it names no locale, as in a container, UTF-8 is taken for granted.
  static var current: TerminalAbilities {
    let environment = ProcessInfo.processInfo.environment.filter { !$0.value.isEmpty }
    let locale = environment["LC_ALL"] ?? environment["LC_CTYPE"] ?? environment["LANG"] ?? "UTF-8"
    return TerminalAbilities(
      hasColor: environment["NO_COLOR"] == nil,
      hasUnicode: locale.uppercased().filter { $0 != "-" }.contains("UTF8"))
  }

  /// In other encodings, some bytes of UTF-8 are control codes.
  func text(of glyph: Glyph) -> String {
    hasUnicode || glyph.character.isASCII
      ? String(glyph.character) : String(repeating: "?", count: glyph.width)
  }
}
