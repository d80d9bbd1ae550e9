/// Collects output for a terminal, and sends a style only when it changes.
struct Pen {
  var output: String = ""
  let abilities: TerminalAbilities
  private(set) var style: TerminalStyle = TerminalStyle()

  init(abilities: TerminalAbilities) {
    self.abilities = abilities
  }

  /// A pen without output, in the state that this one has reached.
  var continued: Pen {
    var next = Pen(abilities: abilities)
    next.style = style
    return next
  }

  mutating func append(_ next: Pen) {
    output += next.output
    style = next.style
  }

  mutating func move(column: Int, row: Int) {
    output += column == 0 ? "\u{1B}[\(row + 1)H" : "\u{1B}[\(row + 1);\(column + 1)H"
  }

  /// Moves some lines up, or down for a negative distance, by deleting or inserting lines at their top.
  mutating func scroll(_ rows: Range<Int>, by distance: Int) {
    output += "\u{1B}[\(rows.lowerBound + 1);\(rows.upperBound)r"
    move(column: 0, row: rows.lowerBound)
    output += "\u{1B}[\(abs(distance))\(distance > 0 ? "M" : "L")\u{1B}[r"
  }

  mutating func clearRestOfLine() {
    use(TerminalStyle())
    output += "\u{1B}[K"
  }

  mutating func use(_ wanted: TerminalStyle) {
    var next = wanted
    if !abilities.hasColor { (next.foreground, next.background) = (nil, nil) }
    if next != style { output += next.escapeCode }
    style = next
  }

  mutating func write(_ spot: Screen.Spot) {
    guard let glyph = spot.glyph else { return }
    use(spot.style)
    output += abilities.text(of: glyph)
  }
}
