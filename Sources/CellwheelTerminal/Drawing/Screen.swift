/// A picture of the terminal.
final class Screen {
  struct Spot: Hashable {
    /// Nil for the later columns of a wide character.
    var glyph: Glyph? = .space
    var style: TerminalStyle = TerminalStyle()
  }

  /// Where the cursor shows, if anywhere.
  var cursor: (column: Int, row: Int)?
  let columns: Int
  let rows: Int
  private var spots: [Spot]
  /// What sections' backgrounds have drawn, which shows wherever other cells draw nothing.
  private var backdrop: [Spot]?

  init(columns: Int, rows: Int) {
    self.columns = columns
    self.rows = rows
    self.spots = Array(repeating: Spot(), count: columns * rows)
  }

  // MARK: Drawing

  /// Puts a glyph that fits on the screen. A wide character that it covers in part is blanked.
  func put(_ glyph: Glyph, _ given: TerminalStyle, column: Int, row: Int) {
    let first = row * columns + column
    let end = first + glyph.width
    var (before, after, style) = (first, end, given)
    while spots[before].glyph == nil { before -= 1 }
    while after < spots.count, spots[after].glyph == nil { after += 1 }
    for index in before..<after { spots[index].glyph = .space }
    style.background = style.background ?? backdrop?[first].style.background
    for index in first..<end {
      spots[index] = Spot(glyph: index == first ? glyph : nil, style: style)
    }
  }

  /// Puts the backdrop, or else a blank.
  func clear(column: Int, row: Int) {
    let spot = backdrop?[row * columns + column] ?? Spot()
    put(
      spot.glyph.flatMap { $0.width == 1 ? $0 : nil } ?? .space, spot.style, column: column,
      row: row)
  }

  func restyle(column: Int, row: Int, _ change: (inout TerminalStyle) -> Void) {
    change(&spots[row * columns + column].style)
  }

  func keepAsBackdrop() {
    backdrop = spots
  }

  func dropBackdrop() {
    backdrop = nil
  }

  // MARK: Output

  /// The characters alone, without blanks at the ends of the lines.
  var plainText: String {
    (0..<rows).map { row in
      var glyphs = line(row).compactMap(\.glyph)
      while glyphs.last == .space { glyphs.removeLast() }
      return String(glyphs.map(\.character)) + "\n"
    }.joined()
  }

  func line(_ row: Int) -> ArraySlice<Spot> { spots[row * columns..<(row + 1) * columns] }
}
