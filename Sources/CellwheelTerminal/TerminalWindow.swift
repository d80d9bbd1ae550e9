import Cellwheel

/// Shows panes in an ANSI terminal, above a status line, and passes them keys and clicks.
///
/// One pane has the keyboard. Tab and a click move it, and the wheel scrolls the pane under the pointer.
public class TerminalWindow {
  /// Returns the panes that show, each with its frame, given the room above the status line.
  public typealias Layout = (LayoutSize) -> [(pane: TerminalPane, frame: LayoutRect)]

  /// Gives the text of the bottom line, at each redraw.
  public var status: () -> String = { "" }
  /// Draws what lies between the panes, such as titles and rules, at each redraw.
  public var onDraw: ((TerminalCanvas) -> Void)?
  /// Gets each key and each paste before the panes do, and returns true if it has dealt with it. Only a
  /// text input that has the keyboard comes earlier.
  ///
  /// If nothing uses an arrow, Home, End or a page key with modifiers, it comes again without them.
  public var onKey: ((TerminalKey) -> Bool)?
  /// Gets each use of the mouse first, and returns true if it has dealt with it.
  public var onMouse: ((TerminalMouseEvent) -> Bool)?
  /// The pane that has the keyboard. If that does not show, the first pane takes it.
  public var focusedPane: TerminalPane? {
    didSet { setNeedsRedraw() }
  }

  private(set) var hasQuit: Bool = false
  private(set) var needsRedraw: Bool = true
  private(set) var panes: [TerminalPane] = []
  /// While a session runs, asks it for a frame.
  private var requestFrame: (() -> Void)?
  private var columns: Int = 0
  private var rows: Int = 0
  private var shown: Screen?
  /// The pane in which a button went down. It hears the mouse until that comes up.
  private var pressedPane: TerminalPane?
  private var clicks: ClickCounter = ClickCounter()
  private let layout: Layout

  /// Creates a window at a size that holds until `run()` finds the terminal's own.
  ///
  /// It calls `layout` before each key and each redraw, so that can depend on your state.
  public init(columns: Int = 80, rows: Int = 24, layout: @escaping Layout) {
    self.layout = layout
    resize(columns: columns, rows: rows)
  }

  /// Returns the screen as plain text, with no escape codes.
  public func snapshot() -> String { draw().plainText }

  /// Acts as if the reader had pressed a key.
  public func send(_ key: TerminalKey) {
    setNeedsRedraw()
    layOut()
    let pane = focusedPane
    if pane?.editor?.handle(key) == true || onKey?(key) == true { return }
    if key.with([]) == .tab, panes.count > 1, pane?.usesTab != true,
      let index = panes.firstIndex(where: { $0 === pane })
    {
      focusedPane =
        panes[(index + (key.modifiers.contains(.shift) ? panes.count - 1 : 1)) % panes.count]
      return
    }
    if pane?.press(key) == true { return }
    if key == .typing("q") && pane?.editor == nil || key == .typing("q").with(.control) { quit() }
    if key == .typing("l").with(.control) { shown = nil }
    if key.direction != nil, !key.modifiers.isEmpty { send(key.with([])) }
  }

  /// Acts as if the reader had used the mouse.
  public func send(mouse event: TerminalMouseEvent) {
    setNeedsRedraw()
    layOut()
    guard onMouse?(event) != true else { return }
    let under = panes.last { $0.area.contains(column: event.column, row: event.row) }
    var clickCount = 1
    if event.action == .press {
      (pressedPane, focusedPane) = (under, under ?? focusedPane)
      clickCount = clicks.count(
        at: LayoutPoint(x: Double(event.column), y: Double(event.row)), time: uptime,
        within: (0.4, 1))
    }
    let pane =
      event.action == .release ? pressedPane.take() : event.action == .drag ? pressedPane : under
    pane?.handle(event, clickCount: clickCount)
  }

  /// Ends ``run()`` or ``runAsync()``.
  public func quit() {
    hasQuit = true
    requestFrame?()
  }

  /// Has the screen drawn with the next frame, after a change that no engine knows of.
  public func setNeedsRedraw() {
    guard !needsRedraw else { return }
    needsRedraw = true
    requestFrame?()
  }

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
    layOut()
    setNeedsRedraw()
  }

  func handle(_ input: Input) {
    switch input {
    case .key(let key): send(key)
    case .mouse(let event): send(mouse: event)
    }
  }

  /// Returns the output that brings the terminal up to date, which is empty if nothing changed.
  func redraw(for abilities: TerminalAbilities = TerminalAbilities()) -> String {
    let screen = draw()
    defer { (shown, needsRedraw) = (screen, false) }
    return ScreenUpdate(from: shown, to: screen, abilities: abilities).output(
      scrollingAnyOf: panes.map(\.area))
  }

  private var room: Area { Area(columns: 0..<columns, rows: 0..<rows - 1) }

  private func layOut() {
    let placed = layout(room.size)
    panes = placed.map(\.pane)
    for (pane, frame) in placed { pane.place(in: Area(frame).clamped(to: room), of: self) }
    if !panes.contains(where: { $0 === focusedPane }), focusedPane !== panes.first {
      focusedPane = panes.first
    }
  }

  private func draw() -> Screen {
    layOut()
    let screen = Screen(columns: columns, rows: rows)
    onDraw?(TerminalCanvas(on: screen, in: room))
    for pane in panes { pane.draw(on: screen, hasKeyboard: pane === focusedPane) }
    let bar = TerminalCanvas(on: screen, in: Area(columns: 0..<columns, rows: rows - 1..<rows))
    bar.fill(TerminalStyle(isInverse: true))
    bar.write(status(), style: TerminalStyle(isInverse: true))
    return screen
  }
}
