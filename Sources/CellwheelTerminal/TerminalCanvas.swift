import Cellwheel

/// A cell view that can draw itself in a terminal, where a point is one character cell.
public protocol TerminalView: CellView {
  /// Draws the view. The canvas starts blank, or with its section's background, and has the cell's size.
  func draw(on canvas: TerminalCanvas)
}

/// The area of one cell. Whatever is drawn outside it, or off the screen, is dropped.
public struct TerminalCanvas {
  /// The number of columns.
  public let width: Int
  /// The number of rows.
  public let height: Int

  private let screen: Screen
  private let left: Int
  private let top: Int
  /// The rows and the columns of the canvas that may be drawn in.
  private let shownRows: Range<Int>
  private let shownColumns: Range<Int>

  /// Creates a canvas over part of a screen, of which only `clip` may be drawn in.
  init(
    on screen: Screen, columns: Range<Int>, rows: Range<Int>,
    clip: (columns: Range<Int>, rows: Range<Int>)
  ) {
    self.screen = screen
    (left, top, width, height) = (columns.lowerBound, rows.lowerBound, columns.count, rows.count)
    let across = clip.columns.clamped(to: 0..<screen.columns)
    shownColumns = (across.lowerBound - left..<across.upperBound - left).clamped(to: 0..<width)
    shownRows = (clip.rows.lowerBound - top..<clip.rows.upperBound - top).clamped(to: 0..<height)
  }

  /// Fills the canvas with blanks in a style.
  public func fill(_ style: TerminalStyle) {
    forEachSpot { screen.put(.space, style, column: $0, row: $1) }
  }

  /// Takes away what other cells have drawn here, apart from a section's background.
  func clear() {
    forEachSpot(screen.clear)
  }

  private func forEachSpot(_ body: (_ column: Int, _ row: Int) -> Void) {
    for row in shownRows {
      for column in shownColumns { body(left + column, top + row) }
    }
  }

  /// Writes one line of text. Control codes, line breaks included, are shown as text.
  public func write(
    _ text: String, column: Int = 0, row: Int = 0, style: TerminalStyle = TerminalStyle()
  ) {
    guard shownRows.contains(row), column < width else { return }

    var next = column
    for glyph in Glyph.glyphs(of: text) {
      let covered = next..<next + glyph.width
      let visible = covered.clamped(to: shownColumns)
      if visible == covered {
        screen.put(glyph, style, column: left + next, row: top + row)
      } else {
        // Part of a wide character cannot be drawn.
        for half in visible { screen.put(.space, style, column: left + half, row: top + row) }
      }
      next += glyph.width
    }
  }
}
