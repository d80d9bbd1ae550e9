#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Keeps GTK's focus and the engine's on the same row, and says where Tab goes.
  ///
  /// The focused row's widget has GTK's focus, because that is how a screen reader hears of a move. No
  /// other row is focusable, because GTK puts every change of a focusable widget on the accessibility bus.
  final class KeyboardFocus {
    /// Called when Enter is pressed in the text of a table's editor, which keeps that key to itself.
    var onEditorActivate: () -> Void = {}

    private let engine: any ShownEngine
    private let widget: Widget
    private let children: Children
    /// The cell that had the engine's focus at the last look.
    private weak var followed: ReusableCell?
    private var focusableRow: Child?
    private var isFollowing: Bool = false

    init(engine: any ShownEngine, widget: Widget, children: Children) {
      (self.engine, self.widget, self.children) = (engine, widget, children)
    }

    /// The widget inside a cell that has GTK's focus, unless the list or a plain row has it.
    var control: Widget? {
      guard let focused, let child = children.child(around: focused),
        focused != child.widget || !child.speech.isPlain
      else { return nil }
      return focused
    }

    /// Whether text is being typed in a cell. An idle `GtkEditableLabel` is editable too, but has the focus itself.
    var isInEditor: Bool {
      isInstance(control, of: gtk_text_get_type())
        || isInstance(control, of: gtk_text_view_get_type())
    }

    /// Whether the keys are in a popover, whose events also pass through its parent.
    var isInPopover: Bool {
      focused.map { gtk_widget_get_native($0) != gtk_widget_get_native(widget) } ?? false
    }

    private var focused: Widget? { gtk_widget_get_root(widget).flatMap(gtk_root_get_focus) }
    private var row: Child? {
      engine.focusedCell.flatMap(children.child(of:)).flatMap { $0.cell == nil ? nil : $0 }
    }

    /// Takes GTK's focus, from another widget or from a control in a cell.
    func take() {
      guard let root = gtk_widget_get_root(widget) else { return }
      isFollowing = true
      defer { isFollowing = false }
      followed = engine.focusedCell
      let isEditor = followed?.role == .editor
      let (row, former) = (row, focusableRow.take())
      if let row, isEditor {
        if children.focused !== row { enterEditor(row) }
      } else if let row, row.speech.isPlain {
        focusableRow = row
        gtk_widget_set_focusable(row.widget, 1)
        // A label would refuse to grab the focus.
        gtk_root_set_focus(root, row.widget)
      } else if row.map({ !keepsArrows($0.widget) && gtk_widget_grab_focus($0.widget) != 0 })
        != true
      {
        gtk_root_set_focus(root, widget)
      }
      if let former, former !== focusableRow { gtk_widget_set_focusable(former.widget, 0) }
    }

    /// Brings GTK's focus to the engine's, if that has moved and the list has the keys, or if an editor has opened.
    func follow() {
      let (cell, focused) = (engine.focusedCell, focused)
      // A control that has been taken out of its cell leaves the keys to nobody.
      let isOrphaned =
        gtk_widget_get_focus_child(widget) != nil
        && focused.map { gtk_widget_get_mapped($0) == 0 } ?? true
      let hasMoved = cell !== followed && (children.focused != nil || cell?.role == .editor)
      if isOrphaned || hasMoved || focused == widget && cell != nil { take() }
      followed = cell
    }

    /// Gives the engine's focus to the item whose widget has got GTK's. That keeps its cell out of
    /// the pool, so a text entry survives being scrolled away.
    func didFocus(_ child: Widget) {
      guard !isFollowing, let cell = children.child(showing: child)?.cell else { return }
      let isKeyboard =
        gtk_widget_get_state_flags(widget).rawValue & GTK_STATE_FLAG_ACTIVE.rawValue == 0
      if engine.focus(cell, scrolls: isKeyboard) { followed = cell }
    }

    /// Has the window draw the focus, which it does by itself only for keys that move its own.
    func show() {
      guard let root = gtk_widget_get_root(widget).map(gpointer.init),
        isInstance(root, of: gtk_window_get_type())
      else { return }
      gtk_window_set_focus_visible(cast(root), 1)
    }

    // MARK: Controls in cells

    /// Moves GTK's focus for a key that nothing else has used, and returns whether it is still inside.
    ///
    /// Tab visits the focused row's controls, its open actions, and its section's header and footer.
    func move(_ direction: GtkDirectionType) -> Bool {
      let current = children.focused?.widget
      guard current != nil || focused == widget else {
        take()
        return true
      }
      guard direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD else {
        return true
      }
      let stops = ([engine.focusedCell] + engine.otherTabStops).compactMap {
        $0.flatMap(children.child(of:))?.widget
      }
      let index = current.flatMap(stops.firstIndex)
      let rest =
        direction == GTK_DIR_TAB_FORWARD
        ? Array(stops[(index ?? 0)...]) : stops.prefix(index.map { $0 + 1 } ?? 0).reversed()
      return rest.contains { gtk_widget_child_focus($0, direction) != 0 }
    }

    /// Offers an arrow to the controls of the cell that has the focus in it, as GTK's own lists do.
    func moveInsideCell(toward direction: FocusDirection) -> Bool {
      let arrows: [FocusDirection: GtkDirectionType] = [
        .up: GTK_DIR_UP, .down: GTK_DIR_DOWN, .left: GTK_DIR_LEFT, .right: GTK_DIR_RIGHT,
      ]
      guard let before = control, let arrow = arrows[direction], let cell = children.focused else {
        return false
      }
      // The row itself would take the focus back from its control.
      if cell === focusableRow { gtk_widget_set_focusable(cell.widget, 0) }
      defer { if cell === focusableRow { gtk_widget_set_focusable(cell.widget, 1) } }
      return gtk_widget_child_focus(cell.widget, arrow) != 0 && focused != before
    }

    /// Gives the keys to the first control in the focused cell, and returns whether there is one.
    func enterCell(activating: Bool) -> Bool {
      guard control == nil, let row, gtk_widget_child_focus(row.widget, GTK_DIR_TAB_FORWARD) != 0,
        let control
      else { return false }
      if activating, !isInEditor { gtk_widget_activate(control) }
      return true
    }

    /// Gives the keys back to the cell, and returns whether a control in it had them.
    func leaveControl() -> Bool {
      guard let before = control else { return false }
      take()
      return control != before
    }

    /// Returns whether a cell's widget would keep the arrows to itself, if it had the focus.
    private func keepsArrows(_ widget: Widget) -> Bool {
      [
        gtk_entry_get_type(), gtk_text_get_type(), gtk_text_view_get_type(),
        gtk_spin_button_get_type(), gtk_range_get_type(),
      ].contains { isInstance(widget, of: $0) }
    }

    private func enterEditor(_ editor: Child) {
      if gtk_widget_grab_focus(editor.widget) == 0 {
        gtk_widget_child_focus(editor.widget, GTK_DIR_TAB_FORWARD)
      }
      guard let text = control, isInstance(text, of: gtk_text_get_type()),
        g_object_get_data(cast(text), "cellwheel-listener") != gpointer(widget)
      else { return }
      g_object_set_data(cast(text), "cellwheel-listener", widget)
      connect(OpaquePointer(text), "activate", to: self) { this, _ in
        guard this.control == text, this.children.focused?.cell?.role == .editor else { return }
        this.onEditorActivate()
        this.follow()
      }
    }
  }
#endif
