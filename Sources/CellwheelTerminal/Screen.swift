/// A picture of the terminal, and the codes that turn one picture into the next.
final class Screen {
  private struct Spot: Equatable {
    /// Nil for the right half of a wide character.
    var glyph: TerminalText.Glyph? = .space
    var style: TerminalStyle = TerminalStyle()
  }

  let columns: Int
  let rows: Int
  private var spots: [Spot]

  init(columns: Int, rows: Int) {
    self.columns = columns
    self.rows = rows
    self.spots = Array(repeating: Spot(), count: columns * rows)
  }

  /// Puts a glyph that fits on the screen. A wide character that it covers in part is blanked.
  func put(_ glyph: TerminalText.Glyph, _ style: TerminalStyle, column: Int, row: Int) {
    let first = row * columns + column
    let last = first + glyph.width - 1
    if spots[first].glyph == nil { spots[first - 1].glyph = .space }
    if spots[last].glyph?.width == 2 { spots[last + 1].glyph = .space }
    spots[last] = Spot(glyph: nil, style: style)
    spots[first] = Spot(glyph: glyph, style: style)
  }

  /// The characters alone, without blanks at the ends of the lines.
  var plainText: String {
    (0..<rows).map { row in
      var line = spots[row * columns..<(row + 1) * columns].compactMap(\.glyph)
      while line.last == .space { line.removeLast() }
      return String(line.map(\.character)) + "\n"
    }.joined()
  }

  /// Returns the output that turns `shown` into this picture. With none it starts by clearing.
  func changes(since shown: Screen?) -> String {
    let isComparable = shown?.columns == columns && shown?.rows == rows
    var output = isComparable ? "" : "\u{1B}[0m\u{1B}[2J"
    var (cursor, style) = (-1, TerminalStyle())
    for (index, spot) in spots.enumerated() {
      guard let glyph = spot.glyph, spot != (isComparable ? shown?.spots[index] : Spot()) else {
        continue
      }
      if index != cursor || index % columns == 0 {
        output += "\u{1B}[\(index / columns + 1);\(index % columns + 1)H"
      }
      if spot.style != style { output += spot.style.escapeCode }
      output.append(glyph.character)
      style = spot.style
      // Terminals disagree on the widths of other characters, so the cursor is set again after one.
      cursor = glyph.character.isASCII ? index + 1 : -1
    }
    return style == TerminalStyle() ? output : output + TerminalStyle().escapeCode
  }
}
