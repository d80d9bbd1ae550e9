/// The area of one cell. Whatever is drawn outside it, or outside its pane, is dropped.
public struct TerminalCanvas {
  private let screen: Screen
  private let area: Area
  /// The part of the screen that may be drawn in.
  private let clip: Area
  private let hasKeyboard: Bool

  init(on screen: Screen, in area: Area, clip: Area? = nil, hasKeyboard: Bool = false) {
    (self.screen, self.area, self.hasKeyboard) = (screen, area, hasKeyboard)
    self.clip = area.clamped(to: clip ?? area)
  }

  /// The number of columns.
  public var width: Int { area.columns.count }
  /// The number of rows.
  public var height: Int { area.rows.count }

  /// Fills the canvas with blanks in a style.
  public func fill(_ style: TerminalStyle) {
    forEachSpot { screen.put(.space, style, column: $0, row: $1) }
  }

  /// Writes one line of text. Control codes, line breaks included, are shown as text.
  public func write(
    _ text: String, column: Int = 0, row: Int = 0, style: TerminalStyle = TerminalStyle()
  ) {
    let row = area.rows.lowerBound &+ row
    guard
      clip.rows.contains(row),
      (-Int.max / 4..<width).contains(column)
    else { return }
    var next = area.columns.lowerBound + column
    for glyph in Glyph.glyphs(of: text) {
      let covered = next..<next + glyph.width
      let visible = covered.clamped(to: clip.columns)
      if visible == covered {
        screen.put(glyph, style, column: next, row: row)
      } else {
        // Part of a wide character cannot be drawn.
        for half in visible { screen.put(.space, style, column: half, row: row) }
      }
      next += glyph.width
    }
  }

  /// Puts the terminal's cursor here, if this is the canvas of an editor that has the keyboard.
  public func showCursor(column: Int, row: Int = 0) {
    let (column, row) = (area.columns.lowerBound &+ column, area.rows.lowerBound &+ row)
    if hasKeyboard, clip.contains(column: column, row: row) { screen.cursor = (column, row) }
  }

  /// Takes away what other cells have drawn here, apart from a section's background.
  func clear() {
    forEachSpot(screen.clear)
  }

  func restyle(_ change: (inout TerminalStyle) -> Void) {
    forEachSpot { screen.restyle(column: $0, row: $1, change) }
  }

  private func forEachSpot(_ body: (_ column: Int, _ row: Int) -> Void) {
    for row in clip.rows {
      for column in clip.columns { body(column, row) }
    }
  }
}
