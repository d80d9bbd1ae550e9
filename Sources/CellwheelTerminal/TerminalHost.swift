import Cellwheel

/// Shows an engine's cells in an ANSI terminal, above a status line, and passes it keys and clicks.
///
/// The arrows move the focus, Enter taps the focused item, and q quits. Page Up, Page Down, Home,
/// End and the wheel scroll. Views draw themselves by conforming to ``TerminalView``.
public final class TerminalHost: CollectionHost {
  /// The engine that is shown. The host sets its size.
  public let engine: CollectionEngine
  /// Gives the text of the bottom line, at each redraw.
  public var status: () -> String = { "" }
  /// Whether the arrows move the focus. If not, they scroll by one line.
  public var arrowsMoveFocus: Bool = true
  /// Gets each key first, and returns true if it has dealt with it.
  public var onKey: ((TerminalKey) -> Bool)?

  var hasQuit: Bool = false
  private var columns: Int = 0
  private var rows: Int = 0
  /// The attached cells, with the order in which they came, which settles equal z-indexes.
  private var cells: [ObjectIdentifier: (cell: ReusableCell, order: Int)] = [:]
  private var attachCount: Int = 0
  private var shown: Screen?

  /// Becomes the engine's host, at a size that holds until ``run()`` finds the terminal's own.
  public init(_ engine: CollectionEngine, columns: Int = 80, rows: Int = 24) {
    self.engine = engine
    resize(columns: columns, rows: rows)
    engine.host = self
  }

  /// Returns the screen as plain text, with no escape codes.
  public func snapshot() -> String { draw().plainText }

  /// Acts as if the reader had pressed a key.
  public func send(_ key: TerminalKey) {
    if onKey?(key) == true { return }
    switch key {
    case .up: move(.up, step: -1)
    case .down: move(.down, step: 1)
    case .left: move(.left, step: -1)
    case .right: move(.right, step: 1)
    case .pageUp: scroll { engine.scroll(by: -pageLength) }
    case .pageDown: scroll { engine.scroll(by: pageLength) }
    case .home: scroll { engine.scroll(to: -.infinity) }
    case .end: scroll { engine.scroll(to: .infinity) }
    case .enter: if let position = engine.focusedPosition { engine.tap(at: position) }
    case .typing("q"): hasQuit = true
    default: break
    }
  }

  /// Starts drawing a cell.
  public func attach(_ cell: ReusableCell) {
    attachCount += 1
    cells[ObjectIdentifier(cell)] = (cell, attachCount)
  }

  /// Stops drawing a cell.
  public func detach(_ cell: ReusableCell) {
    cells[ObjectIdentifier(cell)] = nil
  }

  func resize(columns: Int, rows: Int) {
    (self.columns, self.rows) = (min(max(1, columns), 2_000), min(max(1, rows), 2_000))
    shown = nil
    engine.size = LayoutSize(width: Double(self.columns), height: Double(self.rows - 1))
  }

  func handle(_ input: Input) {
    switch input {
    case .key(let key): send(key)
    case .wheel(let steps): scroll { engine.scroll(by: Double(3 * steps)) }
    case .press(let column, let row): engine.press(at: point(column: column, row: row))
    case .release(let column, let row): engine.release(at: point(column: column, row: row))
    }
  }

  /// Returns the output that brings the terminal up to date, which is empty if nothing changed.
  func redraw() -> String {
    let screen = draw()
    defer { shown = screen }
    return screen.changes(since: shown)
  }

  private var pageLength: Double { Double(engine.axis == .vertical ? max(1, rows - 2) : columns) }

  private func move(_ direction: FocusDirection, step: Double) {
    if arrowsMoveFocus { return engine.moveFocus(direction) }
    let isVertical = direction == .up || direction == .down
    guard isVertical == (engine.axis == .vertical) else { return }
    engine.scroll(by: !isVertical && engine.layoutDirection == .rightToLeft ? -step : step)
  }

  /// Scrolls, and drops a focus that is left behind, so that the next arrow starts on this screen.
  private func scroll(_ body: () -> Void) {
    body()
    if let focused = engine.focusedPosition, !engine.visiblePositions.contains(focused) {
      engine.clearFocus()
    }
  }

  /// Returns the middle of a character cell in content coordinates. The status line is far outside.
  private func point(column: Int, row: Int) -> LayoutPoint {
    let view = engine.visibleRect
    return LayoutPoint(
      x: view.x + Double(column) + 0.5, y: row < rows - 1 ? view.y + Double(row) + 0.5 : .infinity)
  }

  private func draw() -> Screen {
    let (screen, view) = (Screen(columns: columns, rows: rows), engine.visibleRect)
    // A cell gets the character cells whose middles it covers.
    let limit = Double(Int.max / 4)
    func edge(_ length: Double) -> Int { Int(max(-limit, min((length - 0.5).rounded(.up), limit))) }
    let stacked = cells.values.sorted { ($0.cell.zIndex, $0.order) < ($1.cell.zIndex, $1.order) }
    for (cell, _) in stacked {
      let (left, top) = (edge(cell.frame.x - view.x), edge(cell.frame.y - view.y))
      let canvas = TerminalCanvas(
        on: screen, left: left, top: top, width: edge(cell.frame.maxX - view.x) - left,
        height: edge(cell.frame.maxY - view.y) - top, bottomLimit: rows - 1)
      canvas.fill(TerminalStyle())
      (cell.view as? any TerminalView)?.draw(on: canvas)
    }
    let bar = TerminalCanvas(
      on: screen, left: 0, top: rows - 1, width: columns, height: 1, bottomLimit: rows)
    bar.fill(TerminalStyle(isInverse: true))
    bar.write(status(), style: TerminalStyle(isInverse: true))
    return screen
  }
}
