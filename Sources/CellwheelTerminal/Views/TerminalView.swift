import Cellwheel

/// A cell view that can draw itself in a terminal, where a point is one character cell.
public protocol TerminalView: CellView {
  /// Whether the view shows by itself that it is selected or focused. The default is false, and then
  /// the pane draws it inverse while it is selected, and bold and underlined while it has the focus.
  var drawsState: Bool { get }

  /// Draws the view. The canvas starts blank, or with its section's background, and has the cell's size.
  func draw(on canvas: TerminalCanvas)
}

extension TerminalView {
  /// The pane shows the state.
  public var drawsState: Bool { false }
}

/// A view that takes keys while it is a table's editor.
public protocol TerminalEditor: TerminalView {
  /// Returns whether it has used a key. Leave Enter, Tab and Escape to the table.
  func handle(_ key: TerminalKey) -> Bool
}
