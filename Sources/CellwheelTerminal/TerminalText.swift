/// Measures and wraps text as a terminal shows it.
///
/// Control codes count as the text that stands for them, such as `^[`, because that is what a
/// canvas draws. A tab goes to the next multiple of eight columns.
public enum TerminalText {
  /// What fills one or two columns.
  struct Glyph: Equatable {
    let character: Character
    let width: Int

    static let space: Glyph = Glyph(character: " ", width: 1)
  }

  /// Returns the number of columns that `text` takes on one line.
  public static func width(of text: String) -> Int {
    glyphs(of: text).reduce(0) { $0 + $1.width }
  }

  /// Breaks text into lines of at most `width` columns: at line breaks, at spaces, and within a
  /// word that is too long. There is always at least one line.
  public static func wrap(_ text: String, width: Int) -> [String] {
    text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
      .flatMap { wrap(glyphs(of: String($0)), width: max(1, width)) }
  }

  static func glyphs(of text: String) -> [Glyph] {
    var glyphs: [Glyph] = []
    var column = 0
    for character in text {
      let start = glyphs.count
      if character == "\t" {
        glyphs += repeatElement(.space, count: 8 - column % 8)
      } else if let standIn = standIn(for: character) {
        glyphs += standIn.map { Glyph(character: $0, width: 1) }
      } else {
        glyphs.append(Glyph(character: character, width: isWide(character) ? 2 : 1))
      }
      for index in start..<glyphs.count { column += glyphs[index].width }
    }
    return glyphs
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
      let wordStart = rest.firstIndex { $0 != .space } ?? end
      if end < rest.endIndex, let space = rest[...end].lastIndex(of: .space), space > wordStart {
        (end, next) = (space, rest[space...].firstIndex { $0 != .space } ?? rest.endIndex)
      }
      lines.append(String(rest[..<end].map(\.character)))
      rest = rest[next...]
    } while !rest.isEmpty
    return lines
  }

  /// Returns the text to show for a character that would drive the terminal or take no column.
  private static func standIn(for character: Character) -> String? {
    if let ascii = character.asciiValue, ascii >= 0x20, ascii < 0x7F { return nil }
    switch character.unicodeScalars.first?.properties.generalCategory {
    case .control, .format, .lineSeparator, .paragraphSeparator:
      return character.unicodeScalars.map { scalar in
        scalar.isASCII
          ? "^\(Unicode.Scalar(UInt8(scalar.value) ^ 0x40))"
          : "<\(String(scalar.value, radix: 16, uppercase: true))>"
      }.joined()
    // A mark with nothing to sit on gets a dotted circle.
    case .nonspacingMark, .enclosingMark: return "\u{25CC}\(character)"
    default: return nil
    }
  }

  /// The blocks of wide East Asian characters.
  private static let wideRanges: [ClosedRange<UInt32>] = [
    0x1100...0x115F, 0x2329...0x232A, 0x2E80...0x303E, 0x3041...0x4DBF, 0x4E00...0xA4CF,
    0xA960...0xA97F, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE10...0xFE19, 0xFE30...0xFE6F,
    0xFF00...0xFF60, 0xFFE0...0xFFE6, 0x16FE0...0x1B2FF, 0x1F200...0x1F2FF, 0x20000...0x3FFFD,
  ]

  private static func isWide(_ character: Character) -> Bool {
    guard !character.isASCII, let first = character.unicodeScalars.first else { return false }
    return first.properties.isEmojiPresentation
      || (first.properties.isEmoji && character.unicodeScalars.contains("\u{FE0F}"))
      || wideRanges.contains { $0.contains(first.value) }
  }
}
