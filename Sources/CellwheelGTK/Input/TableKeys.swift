#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Passes a table the keys, and lets them into the controls of its cells and out again.
  final class TableKeys: KeyListener {
    private let table: TableEngine
    private let focus: KeyboardFocus
    private let keyboard: TableKeyboard
    private var keys: KeyController?

    init(table: TableEngine, widget: Widget, focus: KeyboardFocus, gesture: TableGesture) {
      (self.table, self.focus, keyboard) = (table, focus, TableKeyboard(table, gesture: gesture))
      keys = KeyController(in: widget, focus: focus, listener: self)
      focus.onEditorActivate = { [keyboard] in _ = keyboard.press(.enter) }
    }

    func press(_ key: KeyPress) -> Bool {
      guard let meaning = meaning(of: key) else { return false }
      guard
        focus.control == nil || table.editingPosition != nil || ![.enter, .space].contains(meaning)
      else { return false }
      if meaning == .space, focus.enterCell(activating: true) { return true }
      let modifiers = key.modifiers
      if keyboard.press(
        meaning, shift: modifiers.hasShift, control: modifiers.hasControl, alt: modifiers.hasAlt)
      {
        return true
      }
      return meaning == .escape
        ? focus.leaveControl()
        : [.enter, .f2].contains(meaning) && focus.enterCell(activating: meaning == .enter)
    }

    func press(inEditor key: KeyPress) -> Bool {
      let leaves = key.isEnter || key.isTab || key.direction == .up || key.direction == .down
      return (key.value == GDK_KEY_Escape || leaves && table.editingPosition != nil) && press(key)
    }

    /// A character that starts an edit takes the place of the cell's text.
    func type(_ character: Character) -> Bool {
      guard keyboard.type(character, at: monotonicTime) else { return false }
      focus.follow()
      guard table.editingPosition != nil, let text = focus.control,
        isInstance(text, of: gtk_editable_get_type())
      else { return true }
      gtk_editable_set_text(OpaquePointer(text), String(character))
      gtk_editable_set_position(OpaquePointer(text), -1)
      return true
    }

    private func meaning(of key: KeyPress) -> TableKeyboard.Key? {
      switch key.value {
      case _ where key.isEnter: .enter
      case _ where key.isTab: .tab
      case _ where key.isMenu: .menu
      case _ where key.isControlA: .selectAll
      case GDK_KEY_space where !keyboard.isTyping(at: monotonicTime): .space
      case GDK_KEY_Escape: .escape
      case GDK_KEY_F2: .f2
      case GDK_KEY_equal where key.modifiers.hasAlt: .fitColumn
      default: key.direction.map(TableKeyboard.Key.move)
      }
    }
  }
#endif
