/// A picture of the terminal, and the codes that turn one picture into the next.
final class Screen {
  private struct Spot: Equatable {
    /// Nil for the later columns of a wide character.
    var glyph: Glyph? = .space
    var style: TerminalStyle = TerminalStyle()

    var isASCII: Bool { glyph?.character.isASCII == true }
  }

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

  func keepAsBackdrop() {
    backdrop = spots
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

  /// Returns the output that turns `shown` into this picture. With none it starts by clearing.
  func changes(since shown: Screen?, usesColor: Bool) -> String {
    let comparable = shown.flatMap { $0.columns == columns && $0.rows == rows ? $0 : nil }
    let old = comparable ?? Screen(columns: columns, rows: rows)
    var pen = Pen(output: comparable == nil ? "\u{1B}[0m\u{1B}[2J" : "", usesColor: usesColor)
    for row in 0..<rows where line(row) != old.line(row) {
      if line(row).allSatisfy(\.isASCII), old.line(row).allSatisfy(\.isASCII) {
        patch(row, from: old, with: &pen)
      } else {
        rewrite(row, with: &pen)
      }
    }
    pen.use(TerminalStyle())
    return pen.output
  }

  private func line(_ row: Int) -> ArraySlice<Spot> { spots[row * columns..<(row + 1) * columns] }

  private func patch(_ row: Int, from old: Screen, with pen: inout Pen) {
    var cursor = -1
    for (column, (spot, before)) in zip(line(row), old.line(row)).enumerated() where spot != before
    {
      if column != cursor { pen.move(column: column, row: row) }
      pen.write(spot.glyph, in: spot.style)
      cursor = column + 1
    }
  }

  /// Terminals disagree on the widths of other characters. Written in one run, from the left, none
  /// can overwrite another, wherever they land.
  private func rewrite(_ row: Int, with pen: inout Pen) {
    pen.move(column: 0, row: row)
    pen.use(TerminalStyle())
    pen.output += "\u{1B}[K"
    var spots = line(row)
    while spots.last == Spot() { spots.removeLast() }
    for (column, spot) in spots.enumerated() {
      pen.write(spot.glyph, in: spot.style)
      guard let glyph = spot.glyph, glyph.mayBeNarrower, column + glyph.width < columns else {
        continue
      }
      pen.move(column: column + glyph.width, row: row)
    }
  }
}

/// Collects output, and sends a style only when it changes.
private struct Pen {
  var output: String
  let usesColor: Bool
  var style: TerminalStyle = TerminalStyle()

  mutating func move(column: Int, row: Int) {
    output += "\u{1B}[\(row + 1);\(column + 1)H"
  }

  mutating func use(_ wanted: TerminalStyle) {
    let next =
      usesColor ? wanted : TerminalStyle(isBold: wanted.isBold, isInverse: wanted.isInverse)
    if next != style { output += next.escapeCode }
    style = next
  }

  mutating func write(_ glyph: Glyph?, in style: TerminalStyle) {
    guard let glyph else { return }
    use(style)
    output.append(glyph.character)
  }
}
