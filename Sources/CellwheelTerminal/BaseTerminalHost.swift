import Cellwheel

/// What ``TerminalHost`` and ``TerminalTableHost`` have in common: it draws an engine's cells in an ANSI
/// terminal, above a status line, and passes on keys and clicks.
public class BaseTerminalHost: CollectionHost {
  /// Gives the text of the bottom line, at each redraw.
  public var status: () -> String = { "" }
  /// Gets each key and each paste first, and returns true if it has dealt with it.
  ///
  /// If nothing uses an arrow, Home, End or a page key with modifiers, it comes again without them.
  public var onKey: ((TerminalKey) -> Bool)?
  /// Gets each use of the mouse first, and returns true if it has dealt with it.
  public var onMouse: ((TerminalMouseEvent) -> Bool)?

  private(set) var hasQuit: Bool = false
  private(set) var needsRedraw: Bool = true
  /// While a session runs, asks it for a frame.
  private var requestFrame: (() -> Void)?
  private var columns: Int = 0
  private var rows: Int = 0
  /// The attached cells, with the order in which they came, which settles equal z-indexes.
  private var cells: [ObjectIdentifier: (cell: ReusableCell, order: Int)] = [:]
  private var attachCount: Int = 0
  private var shown: Screen?
  private let controls: any TerminalControls
  let shownEngine: any HostedEngine

  init(_ engine: any HostedEngine, controls: any TerminalControls, columns: Int, rows: Int) {
    (shownEngine, self.controls) = (engine, controls)
    resize(columns: columns, rows: rows)
    engine.host = self
  }

  /// Returns the screen as plain text, with no escape codes.
  public func snapshot() -> String { draw().plainText }

  /// Acts as if the reader had pressed a key.
  public func send(_ key: TerminalKey) {
    setNeedsRedraw()
    if onKey?(key) == true || controls.press(key) { return }
    if key == .typing("q") { quit() }
    if key.direction != nil, !key.modifiers.isEmpty { send(key.with([])) }
  }

  /// Acts as if the reader had used the mouse.
  public func send(mouse event: TerminalMouseEvent) {
    setNeedsRedraw()
    if onMouse?(event) != true { controls.handle(event) }
  }

  /// Ends ``run()`` or ``runAsync()``.
  public func quit() {
    hasQuit = true
    requestFrame?()
  }

  /// Has the screen drawn with the next frame, after a change that the engine does not know of.
  public func setNeedsRedraw() {
    guard !needsRedraw else { return }
    needsRedraw = true
    requestFrame?()
  }

  // MARK: CollectionHost

  /// Starts drawing a cell.
  public func attach(_ cell: ReusableCell) {
    attachCount += 1
    cells[ObjectIdentifier(cell)] = (cell, attachCount)
  }

  /// Stops drawing a cell.
  public func detach(_ cell: ReusableCell) {
    cells[ObjectIdentifier(cell)] = nil
  }

  /// Has the screen drawn.
  public func setViewport(_ rect: LayoutRect, correction: Double) { setNeedsRedraw() }

  // MARK: For a session

  func begin(requestFrame: @escaping () -> Void) {
    (self.requestFrame, hasQuit) = (requestFrame, false)
  }

  func end() {
    requestFrame = nil
  }

  func resize(columns: Int, rows: Int) {
    (self.columns, self.rows) = (min(max(1, columns), 2_000), min(max(1, rows), 2_000))
    shown = nil
    shownEngine.size = LayoutSize(width: Double(self.columns), height: Double(self.rows - 1))
    setNeedsRedraw()
  }

  func handle(_ input: Input) {
    switch input {
    case .key(let key): send(key)
    case .mouse(let event): send(mouse: event)
    }
  }

  /// Returns the output that brings the terminal up to date, which is empty if nothing changed.
  func redraw(usesColor: Bool = true) -> String {
    let screen = draw()
    defer { (shown, needsRedraw) = (screen, false) }
    return screen.changes(since: shown, usesColor: usesColor)
  }

  private func draw() -> Screen {
    let (screen, view) = (Screen(columns: columns, rows: rows), shownEngine.visibleRect)
    // A cell gets the character cells whose middles it covers.
    let limit = Double(Int.max / 4)
    func edge(_ length: Double) -> Int { Int(max(-limit, min((length - 0.5).rounded(.up), limit))) }
    func area(of frame: LayoutRect) -> (columns: Range<Int>, rows: Range<Int>) {
      let (left, top) = (edge(frame.x - view.x), edge(frame.y - view.y))
      return (
        left..<max(left, edge(frame.maxX - view.x)), top..<max(top, edge(frame.maxY - view.y))
      )
    }
    let stacked = cells.values.sorted { ($0.cell.zIndex, $0.order) < ($1.cell.zIndex, $1.order) }
    // A terminal cannot fade, so a cell comes or goes halfway through its fade.
    for (cell, _) in stacked where cell.opacity >= 0.5 {
      let (columns, rows) = area(of: cell.frame)
      let clip = area(of: cell.clip ?? cell.frame)
      let canvas = TerminalCanvas(
        on: screen, columns: columns, rows: rows,
        clip: (clip.columns, clip.rows.clamped(to: 0..<self.rows - 1)))
      if cell.role != .separator { canvas.clear() }
      (cell.view as? any TerminalView)?.draw(on: canvas)
      if cell.role == .background { screen.keepAsBackdrop() }
    }
    let line = (columns: 0..<columns, rows: rows - 1..<rows)
    let bar = TerminalCanvas(on: screen, columns: line.columns, rows: line.rows, clip: line)
    bar.fill(TerminalStyle(isInverse: true))
    bar.write(status(), style: TerminalStyle(isInverse: true))
    return screen
  }
}

/// What keys and the mouse do to an engine, unless the app has taken them.
protocol TerminalControls: AnyObject {
  /// Returns whether the key does anything.
  func press(_ key: TerminalKey) -> Bool
  func handle(_ event: TerminalMouseEvent)
}
