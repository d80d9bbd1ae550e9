import Cellwheel

// What lists and tables both make of input.
extension TerminalKey {
  private static let directions: [TerminalKey: FocusDirection] = [
    .up: .up, .down: .down, .left: .left, .right: .right,
    .pageUp: .previousPage, .pageDown: .nextPage, .home: .start, .end: .end,
  ]

  /// Where the key points, whatever its modifiers.
  var direction: FocusDirection? { Self.directions[with([])] }
}

extension TerminalMouseEvent {
  static let doubleClickTime: Double = 0.4

  /// The middle of its character cell.
  var point: LayoutPoint { LayoutPoint(x: Double(column) + 0.5, y: Double(row) + 0.5) }
}
