import Cellwheel

/// A window with one list, which fills it.
///
/// The arrows, Page Up, Page Down, Home and End move the focus, Enter taps or opens the focused item,
/// and q quits. Views draw themselves by conforming to ``TerminalView``.
public final class TerminalHost: TerminalWindow {
  private let pane: TerminalListPane

  /// Becomes the engine's host, at a size that holds until `run()` finds the terminal's own.
  public init(_ engine: CollectionEngine, columns: Int = 80, rows: Int = 24) {
    pane = TerminalListPane(engine)
    super.init(columns: columns, rows: rows) { [pane] in
      [(pane, LayoutRect(x: 0, y: 0, width: $0.width, height: $0.height))]
    }
  }

  /// The engine that is shown. The host sets its size.
  public var engine: CollectionEngine { pane.engine }

  /// As ``TerminalListPane/arrowsMoveFocus``.
  public var arrowsMoveFocus: Bool {
    get { pane.arrowsMoveFocus }
    set { pane.arrowsMoveFocus = newValue }
  }

  /// As ``TerminalListPane/selectionFollowsFocus``.
  public var selectionFollowsFocus: Bool {
    get { pane.selectionFollowsFocus }
    set { pane.selectionFollowsFocus = newValue }
  }
}
