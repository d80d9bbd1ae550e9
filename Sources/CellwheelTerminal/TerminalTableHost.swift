import Cellwheel

/// Shows a table in an ANSI terminal, above a status line, with a spreadsheet's keys and the mouse.
///
/// Views draw themselves by conforming to ``TerminalView``. The key q quits.
public final class TerminalTableHost: BaseTerminalHost {
  /// The table that is shown. The host sets its size.
  public let table: TableEngine

  /// Becomes the table's host, at a size that holds until `run()` finds the terminal's own.
  public init(_ table: TableEngine, columns: Int = 80, rows: Int = 24) {
    self.table = table
    table.leastScrollingRoom = 3
    super.init(table, controls: TableControls(table), columns: columns, rows: rows)
  }
}
