import Cellwheel

/// A pane that shows a table, with a data grid's keys and the mouse.
public final class TerminalTablePane: TerminalPane {
  private static let keys: [TerminalKey: TableKeyboard.Key] = [
    .enter: .enter, .tab: .tab, .tab.with(.shift): .tab, .escape: .escape, .function(2): .f2,
    .typing(" "): .space,
    .menu: .menu, .function(10).with(.shift): .menu, .typing("a").with(.control): .selectAll,
    .typing("=").with(.alt): .fitColumn,
  ]

  /// The table that is shown. The pane sets its size.
  public let table: TableEngine

  private let gesture: TableGesture
  private let keyboard: TableKeyboard

  /// Becomes the table's host.
  public init(_ table: TableEngine) {
    // The last character of a header is its edge.
    (self.table, gesture) = (table, TableGesture(table, tolerance: 1))
    keyboard = TableKeyboard(table, gesture: gesture)
    table.leastScrollingRoom = 3
    super.init(showing: table)
  }

  override var editor: (any TerminalEditor)? { table.editorCell?.view as? any TerminalEditor }
  override var usesTab: Bool { table.editingPosition != nil }

  override func press(_ key: TerminalKey) -> Bool {
    if let character = key.character, character != " " || keyboard.isTyping(at: uptime) {
      return type(character)
    }
    // Quitting must not lose what has been typed.
    if key == .typing("q").with(.control) { return !table.commitEditing() }
    guard let meaning = key.direction.map(TableKeyboard.Key.move) ?? Self.keys[key] else {
      return false
    }
    return keyboard.press(
      meaning, shift: key.modifiers.contains(.shift), control: key.modifiers.contains(.control),
      alt: key.modifiers.contains(.alt))
  }

  private func type(_ character: Character) -> Bool {
    // As in a list, a name cannot start with the key that quits. A cell's new text can.
    let isTaken =
      character == "q" && !keyboard.isTyping(at: uptime)
      ? table.focusedPosition.map(table.beginEditing) == true : keyboard.type(character, at: uptime)
    guard isTaken else { return false }
    (editor as? TerminalField)?.model = ""
    _ = editor?.handle(.typing(character))
    return true
  }

  override func handle(_ event: TerminalMouseEvent, clickCount: Int) {
    let (point, isShifted) = (point(of: event), event.modifiers.contains(.shift))
    let rightwards: Double = table.layoutDirection == .rightToLeft ? -6 : 6
    switch (event.action, event.button) {
    case (.scrollUp, _) where !isShifted: table.scroll(by: LayoutPoint(x: 0, y: -3))
    case (.scrollDown, _) where !isShifted: table.scroll(by: LayoutPoint(x: 0, y: 3))
    case (.scrollUp, _), (.scrollLeft, _): table.scroll(by: LayoutPoint(x: -rightwards, y: 0))
    case (.scrollDown, _), (.scrollRight, _): table.scroll(by: LayoutPoint(x: rightwards, y: 0))
    case (.press, 0)
    where editor != nil && table.position(at: table.contentPoint(point)) == table.editingPosition:
      (editor as? TerminalField)?.moveCursor(
        toColumn: Int(table.contentPoint(point).x - (table.editorCell?.frame.x ?? 0)))
    case (.press, 0):
      gesture.press(
        at: point, isTouch: false, effect: event.modifiers.clickEffect ?? .follow,
        clickCount: clickCount)
    case (.press, 2) where table.hasContextMenu:
      table.requestContextMenu(at: table.contentPoint(point))
    case (.drag, 0): gesture.move(to: point)
    case (.release, 0): gesture.release(at: point)
    default: break
    }
  }
}
