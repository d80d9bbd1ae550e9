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

/// The seconds on a clock that only goes forwards.
var uptime: Double { ProcessInfo.processInfo.systemUptime }
