import Cellwheel
import Foundation

/// One run of a host in a terminal: it passes on input, and draws at most sixty frames a second.
final class Session {
  private static let frameTime: DispatchTimeInterval = .microseconds(16_667)

  private let host: TerminalWindow
  private let terminal: Terminal
  private let abilities: TerminalAbilities = .current
  private var parser: InputParser = InputParser()
  private var lastInput: DispatchTime = .now()
  private var nextFrame: DispatchTime = .now()
  /// When the engine's motion was last moved on.
  private var lastAdvance: DispatchTime?

  /// Takes over the terminal, or fails if there is none. Call ``step()`` after each `wake`.
  init?(_ host: TerminalWindow, wake: @escaping @Sendable () -> Void) {
    guard let terminal = Terminal(wake: wake) else { return nil }
    (self.host, self.terminal) = (host, terminal)
    host.begin { [unowned self] in terminal.setAlarm(nextFrame) }
  }

  func end() {
    host.end()
    terminal.restore()
  }

  /// Does what is due, sets an alarm for what comes next, and returns whether to go on.
  func step() -> Bool {
    let events = terminal.takeEvents()
    if events.contains(.continued), !events.contains(.ended) { terminal.resume() }
    for event in events {
      switch event {
      case .bytes(let bytes):
        lastInput = .now()
        handle(parser.parse(bytes))
      case .resized, .continued:
        let size = terminal.size
        host.resize(columns: size.columns, rows: size.rows)
      case .ended: return false
      }
    }
    if inputDeadline <= .now() { handle(parser.giveUp()) }
    guard !host.hasQuit else { return false }
    if wantsFrame, nextFrame <= .now(), !drawFrame() { return false }
    terminal.setAlarm(min(inputDeadline, wantsFrame ? nextFrame : .distantFuture))
    return !host.hasQuit
  }

  private var wantsFrame: Bool { host.needsRedraw || !movingEngines.isEmpty }
  private var movingEngines: [any HostedEngine] {
    host.panes.compactMap { $0.cells?.engine }.filter { $0.isAnimating }
  }

  private var inputDeadline: DispatchTime {
    parser.patience.map { lastInput + $0 } ?? .distantFuture
  }

  private func handle(_ inputs: [Input]) {
    for input in inputs where !host.hasQuit { host.handle(input) }
  }

  private func drawFrame() -> Bool {
    let now = DispatchTime.now()
    nextFrame = now + Self.frameTime
    let elapsed = lastAdvance.map { Double(now.uptimeNanoseconds - $0.uptimeNanoseconds) / 1e9 }
    for engine in movingEngines { engine.advance(by: elapsed ?? 1 / 60) }
    lastAdvance = movingEngines.isEmpty ? nil : now
    let output = host.redraw(for: abilities)
    // Between these two codes, a terminal that knows them shows nothing half drawn.
    return output.isEmpty || terminal.write("\u{1B}[?2026h\(output)\u{1B}[?2026l")
  }
}
