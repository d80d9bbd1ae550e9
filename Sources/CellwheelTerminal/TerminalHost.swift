import Cellwheel

/// Shows an engine's cells in an ANSI terminal, above a status line, and passes it keys and clicks.
///
/// The arrows, Page Up, Page Down, Home and End move the focus, Enter taps or opens the focused item,
/// and q quits. Views draw themselves by conforming to ``TerminalView``.
public final class TerminalHost: BaseTerminalHost {
  /// The engine that is shown. The host sets its size.
  public let engine: CollectionEngine
  private let controls: ListControls

  /// Becomes the engine's host, at a size that holds until `run()` finds the terminal's own.
  public init(_ engine: CollectionEngine, columns: Int = 80, rows: Int = 24) {
    (self.engine, controls) = (engine, ListControls(engine))
    engine.autoscrollMargin = 2
    super.init(engine, controls: controls, columns: columns, rows: rows)
  }

  /// Whether the arrows and the page keys move the focus. If not, they scroll.
  public var arrowsMoveFocus: Bool {
    get { controls.arrowsMoveFocus }
    set { controls.arrowsMoveFocus = newValue }
  }

  /// Whether a move of the focus or a click selects that item alone, as on a desktop. If not, moves
  /// leave the selection as it is, and a click is a tap.
  public var selectionFollowsFocus: Bool {
    get { controls.selectionFollowsFocus }
    set { controls.selectionFollowsFocus = newValue }
  }
}
