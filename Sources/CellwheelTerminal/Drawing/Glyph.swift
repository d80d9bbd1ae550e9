import CellwheelCTerminal

/// A character as it is drawn, and the columns that are kept for it.
struct Glyph: Hashable {
  let character: Character
  let width: Int

  static let space: Glyph = Glyph(character: " ", width: 1)

  /// A longer cluster, which no script needs, is taken apart so that it can wrap.
  private static let widest: Int = 8
  private static let joiner: Unicode.Scalar = "\u{200D}"

  /// Whether some terminals draw it narrower than ``width``, and none wider: a flag, or an emoji
  /// with a skin tone or a variation selector.
  var mayBeNarrower: Bool {
    let scalars = character.unicodeScalars
    return scalars.count > 1 && Self.isEmoji(character) && !scalars.contains(Self.joiner)
  }

  /// Whether terminals give it one column, all alike: a Latin, Greek or Cyrillic letter, punctuation,
  /// an arrow or part of a box.
  var hasAgreedWidth: Bool {
    let scalars = character.unicodeScalars
    guard width == 1, scalars.count == 1, let value = scalars.first?.value else { return false }
    return value < 0x530 || (0x2010..<0x2200).contains(value) || (0x2500..<0x25A0).contains(value)
  }

  /// Returns the glyphs of one line. Control codes become text, and a tab becomes spaces.
  static func glyphs(of text: some StringProtocol) -> [Glyph] {
    var glyphs: [Glyph] = []
    var column = 0
    for character in text {
      let start = glyphs.count
      if character == "\t" {
        glyphs += repeatElement(.space, count: 8 - column % 8)
      } else {
        append(character, to: &glyphs)
      }
      for index in start..<glyphs.count { column += glyphs[index].width }
    }
    return glyphs
  }

  private static func append(_ character: Character, to glyphs: inout [Glyph]) {
    if let ascii = character.asciiValue, (0x20..<0x7F).contains(ascii) {
      return glyphs.append(Glyph(character: character, width: 1))
    }
    let scalars = character.unicodeScalars
    if let first = scalars.first, let standIn = standIn(for: first), scalars.count == 1 {
      glyphs += standIn.map { Glyph(character: $0, width: 1) }
      return
    }
    let width = width(of: character)
    if scalars.count > 1, width > widest || scalars.first.flatMap(standIn) != nil {
      for scalar in scalars { append(Character(scalar), to: &glyphs) }
    } else if scalars.first.map(Self.width) == 0 {
      // A mark with nothing to sit on gets a dotted circle, or, if it cannot sit, a space.
      let seated = "\u{25CC}\(character)"
      glyphs += seated.enumerated().map {
        Glyph(
          character: $1,
          width: $0 == 0 && seated.count == 1 ? width + 1 : max(1, Self.width(of: $1)))
      }
    } else {
      glyphs.append(Glyph(character: character, width: width))
    }
  }

  /// Most terminals add up the widths of the code points, but draw joined emoji as one.
  private static func width(of character: Character) -> Int {
    let scalars = character.unicodeScalars
    guard isEmoji(character) else { return scalars.reduce(0) { $0 + width(of: $1) } }
    let counted = scalars.indices.filter {
      $0 == scalars.startIndex || scalars[scalars.index(before: $0)] != joiner
    }
    return max(2, counted.reduce(0) { $0 + width(of: scalars[$1]) })
  }

  private static func width(of scalar: Unicode.Scalar) -> Int {
    let known = Int(cellwheel_width(scalar.value))
    // The C library may be older than the character.
    return known >= 0 ? known : scalar.properties.isEmojiPresentation ? 2 : 1
  }

  private static func isEmoji(_ character: Character) -> Bool {
    guard let first = character.unicodeScalars.first?.properties else { return false }
    return first.isEmojiPresentation
      || (first.isEmoji && character.unicodeScalars.contains("\u{FE0F}"))
  }

  /// Returns the text to show for a code point that would drive the terminal or take no column.
  private static func standIn(for scalar: Unicode.Scalar) -> String? {
    switch scalar.properties.generalCategory {
    case .control where scalar.isASCII: "^\(Unicode.Scalar(UInt8(scalar.value) ^ 0x40))"
    case .control, .format, .lineSeparator, .paragraphSeparator:
      "<\(String(scalar.value, radix: 16, uppercase: true))>"
    default: nil
    }
  }
}
