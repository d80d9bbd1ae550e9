import Cellwheel

/// A window with one table, which fills it.
public final class TerminalTableHost: TerminalWindow {
  /// The table that is shown. The host sets its size.
  public let table: TableEngine

  /// Becomes the table's host, at a size that holds until `run()` finds the terminal's own.
  public init(_ table: TableEngine, columns: Int = 80, rows: Int = 24) {
    self.table = table
    super.init(columns: columns, rows: rows) { [pane = TerminalTablePane(table)] in
      [(pane, LayoutRect(x: 0, y: 0, width: $0.width, height: $0.height))]
    }
  }
}
