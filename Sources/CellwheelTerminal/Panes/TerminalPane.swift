import Cellwheel

/// A rectangle of a ``TerminalWindow``: a ``TerminalListPane``, a ``TerminalTablePane`` or a ``TerminalFieldPane``.
public class TerminalPane {
  /// Where it is on the screen.
  private(set) var area: Area = Area(columns: 0..<0, rows: 0..<0)
  /// The cells of its engine, if it has one.
  let cells: PaneCells?

  init(showing engine: (any HostedEngine)?) {
    cells = engine.map(PaneCells.init)
  }

  /// The text input that is open in it.
  var editor: (any TerminalEditor)? { nil }
  /// Whether Tab stays in it, although there are other panes.
  var usesTab: Bool { false }

  /// Returns whether a key does anything.
  func press(_ key: TerminalKey) -> Bool { false }

  func handle(_ event: TerminalMouseEvent, clickCount: Int) {}

  func draw(on screen: Screen, hasKeyboard: Bool) {
    cells?.draw(on: screen, in: area, hasKeyboard: hasKeyboard)
  }

  final func place(in new: Area, of window: TerminalWindow) {
    area = new
    cells?.window = window
    if cells?.engine.size != new.size { cells?.engine.size = new.size }
  }

  /// Returns the middle of an event's character cell, measured from the pane's corner.
  final func point(of event: TerminalMouseEvent) -> LayoutPoint {
    LayoutPoint(
      x: Double(event.column) - Double(area.columns.lowerBound) + 0.5,
      y: Double(event.row) - Double(area.rows.lowerBound) + 0.5)
  }
}
