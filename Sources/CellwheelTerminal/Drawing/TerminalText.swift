/// Measures and wraps text as a terminal shows it.
///
/// Control codes count as the text that stands for them, such as `^[`, because that is what a
/// canvas draws. A tab goes to the next multiple of eight columns.
public enum TerminalText {
  /// Returns the number of columns that `text` takes on one line.
  public static func width(of text: String) -> Int {
    Glyph.glyphs(of: text).reduce(0) { $0 + $1.width }
  }

  /// Returns one line as a canvas would show it, for printing outside a window. Nothing in it can drive the terminal.
  public static func printable(_ text: String) -> String {
    Glyph.glyphs(of: text).map(TerminalAbilities.current.text).joined()
  }

  /// Returns as much of a line as fits some columns, with an ellipsis if that is not all.
  static func truncate(_ text: String, to width: Int) -> String {
    // No character takes less than a column.
    var glyphs = Glyph.glyphs(of: text.prefix(max(0, width) + 1))
    var used = glyphs.reduce(0) { $0 + $1.width }
    guard used > width else { return String(glyphs.map(\.character)) }
    while used >= width, let last = glyphs.popLast() { used -= last.width }
    return String(glyphs.map(\.character)) + "…"
  }

  /// Breaks text into lines of at most `width` columns: at line breaks, at spaces, and within a
  /// word that is too long. There is always at least one line.
  ///
  /// - Complexity: O(*n*).
  public static func wrap(_ text: String, width: Int) -> [String] {
    text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
      .flatMap { wrap(Glyph.glyphs(of: $0), width: max(1, width)) }
  }

  private static func wrap(_ glyphs: [Glyph], width: Int) -> [String] {
    var lines: [String] = []
    var rest = glyphs[...]
    repeat {
      var (end, used) = (rest.startIndex, 0)
      while end < rest.endIndex, used == 0 || used + rest[end].width <= width {
        used += rest[end].width
        end += 1
      }
      var next = end
      let wordStart = rest[..<end].firstIndex { $0 != .space } ?? end
      if end < rest.endIndex, let space = rest[...end].lastIndex(of: .space), space > wordStart {
        (end, next) = (space, rest[space...].firstIndex { $0 != .space } ?? rest.endIndex)
      }
      lines.append(String(rest[..<end].map(\.character)))
      rest = rest[next...]
    } while !rest.isEmpty
    return lines
  }
}
