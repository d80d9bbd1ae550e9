import Cellwheel
import Foundation

// What lists and tables both make of input.
extension TerminalKey {
  private static let directions: [TerminalKey: FocusDirection] = [
    .up: .up, .down: .down, .left: .left, .right: .right,
    .pageUp: .previousPage, .pageDown: .nextPage, .home: .start, .end: .end,
  ]

  /// Where the key points, whatever its modifiers.
  var direction: FocusDirection? { Self.directions[with([])] }
}

extension TerminalModifiers {
  /// What they make a click do to the selection, if anything.
  var clickEffect: SelectionEffect? {
    contains(.shift) ? .extend : contains(.control) ? .toggle : nil
  }
}

/// Counts the presses that come soon after each other in one place.
struct ClickCounter {
  private static let patience: Double = 0.4

  private(set) var count: Int = 0
  private var last: (press: TerminalMouseEvent, time: Double)?

  mutating func count(_ press: TerminalMouseEvent) {
    let isRepeat = last.map { $0.press == press && uptime - $0.time <= Self.patience } ?? false
    (count, last) = (isRepeat ? count + 1 : 1, (press, uptime))
  }
}

/// The seconds on a clock that only goes forwards.
var uptime: Double { ProcessInfo.processInfo.systemUptime }
