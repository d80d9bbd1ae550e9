import Cellwheel
import CellwheelTerminal

/// One screen of the demo.
protocol DemoScreen: AnyObject {
  /// The engine, with its content.
  var engine: CollectionEngine { get }
  /// The end of the status line: the screen's own keys, or what has just happened.
  var hint: String { get }
  /// What has gone wrong, which takes the whole status line.
  var problem: DemoError? { get }
  /// Whether the arrows move the focus, or else scroll.
  var hasFocus: Bool { get }
  /// Returns whether the key was the screen's own.
  func handle(_ key: TerminalKey) -> Bool
}

extension DemoScreen {
  var problem: DemoError? { nil }
  var hasFocus: Bool { true }
  func handle(_ key: TerminalKey) -> Bool { false }
}

/// What the demo runs.
protocol Playable: AnyObject {
  var host: TerminalWindow { get }
}

/// Puts a screen in a terminal host, with the status line.
final class Player: Playable {
  let host: TerminalWindow
  private let screen: any DemoScreen
  private var diagnostic: String?

  init(_ screen: any DemoScreen) {
    self.screen = screen
    let host = TerminalHost(screen.engine)
    self.host = host
    host.arrowsMoveFocus = screen.hasFocus
    host.onKey = screen.handle
    host.status = { [unowned self] in status }
    screen.engine.onDiagnostic = { [unowned self] in diagnostic = $0.message }
  }

  private var status: String {
    if let problem = screen.problem { return " \(problem)" }
    let engine = screen.engine
    let items = (0..<engine.numberOfSections).reduce(0) { $0 + engine.numberOfItems(inSection: $1) }
    let statistics = engine.pool.statistics
    let counts = [(items, "item"), (statistics.inUse, "live view"), (statistics.reused, "reuse")]
      .map { "\($0) \($1)\($0 == 1 ? "" : "s")" }
    return " \(counts.joined(separator: ", ")) | \(diagnostic ?? screen.hint)"
  }
}
