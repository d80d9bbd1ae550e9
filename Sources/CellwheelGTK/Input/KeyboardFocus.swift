#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Keeps GTK's focus and the engine's on the same row, and says where Tab goes.
  ///
  /// The focused row's widget has GTK's focus, because that is how a screen reader hears of a move.
  final class KeyboardFocus {
    private let engine: any ShownEngine
    private let widget: Widget
    private let children: Children
    /// The cell that had the engine's focus at the last look.
    private weak var followed: ReusableCell?
    private var isFollowing: Bool = false

    init(engine: any ShownEngine, widget: Widget, children: Children) {
      (self.engine, self.widget, self.children) = (engine, widget, children)
    }

    /// The widget inside a cell that has GTK's focus, unless the list or a plain row has it.
    var control: Widget? {
      guard let focused = gtk_widget_get_root(widget).flatMap(gtk_root_get_focus),
        focused != widget,
        children.child(showing: focused)?.isPlain != true
      else { return nil }
      return focused
    }

    var isInEditor: Bool {
      isInstance(control, of: gtk_editable_get_type())
        || isInstance(control, of: gtk_text_view_get_type())
    }

    /// Takes GTK's focus, from another widget or from a control in a cell.
    func take() {
      isFollowing = true
      defer { isFollowing = false }
      followed = focusedCell
      let row = followed.flatMap(children.child(of:))
      // A label would refuse to grab the focus.
      guard let root = gtk_widget_get_root(widget) else { return }
      gtk_root_set_focus(root, row.flatMap { $0.isPlain && $0.isShown ? $0.widget : nil } ?? widget)
    }

    /// After a layout: brings GTK's focus to the engine's, if that has moved and the list has the keys.
    func follow() {
      let isOnList = gtk_widget_is_focus(widget) != 0
      guard
        isOnList
          || focusedCell !== followed
            && gtk_widget_get_focus_child(widget).flatMap(children.child(showing:)) != nil
      else { return }
      if !isOnList || focusedCell != nil { take() }
    }

    /// Gives the engine's focus to the item whose widget has got GTK's. That keeps its cell out of
    /// the pool, so a text entry survives being scrolled away.
    func didFocus(_ child: Widget) {
      guard !isFollowing, let cell = children.child(showing: child)?.cell else { return }
      let isKeyboard =
        gtk_widget_get_state_flags(widget).rawValue & GTK_STATE_FLAG_ACTIVE.rawValue == 0
      if engine.focus(cell, scrolls: isKeyboard) { followed = cell }
    }

    /// Moves GTK's focus for a key that nothing else has used, and returns whether it is still inside.
    ///
    /// Tab visits the focused row's controls, its open actions, and its section's header and footer.
    func move(_ direction: GtkDirectionType) -> Bool {
      let current = gtk_widget_get_focus_child(widget)
      guard current != nil || gtk_widget_is_focus(widget) != 0 else {
        take()
        return true
      }
      guard direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD else {
        return true
      }
      let stops = ([focusedCell] + engine.otherTabStops).compactMap {
        $0.flatMap(children.child(of:))?.widget
      }
      let index = current.flatMap(stops.firstIndex)
      let rest =
        direction == GTK_DIR_TAB_FORWARD
        ? Array(stops[(index ?? 0)...]) : stops.prefix(index.map { $0 + 1 } ?? 0).reversed()
      return rest.contains { gtk_widget_child_focus($0, direction) != 0 }
    }

    /// Has the window draw the focus, which it does by itself only for keys that move its own.
    func show() {
      guard let root = gtk_widget_get_root(widget).map(gpointer.init),
        isInstance(root, of: gtk_window_get_type())
      else { return }
      gtk_window_set_focus_visible(cast(root), 1)
    }

    private var focusedCell: ReusableCell? { engine.focusedCell }
  }
#endif
