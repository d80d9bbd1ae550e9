#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Moves the focus and the selection with the keys that no widget in a cell has used.
  final class KeyInput {
    private let engine: CollectionEngine
    private let widget: Widget
    private let adjustments: Adjustments
    private let controller: OpaquePointer = gtk_event_controller_key_new()

    init(engine: CollectionEngine, widget: Widget, adjustments: Adjustments) {
      self.engine = engine
      self.widget = widget
      self.adjustments = adjustments
      gtk_widget_add_controller(widget, controller)
      connect(controller, "key-pressed", to: self) { $0.press($1.integer(0)) }
    }

    /// Gives the engine's focus to the item whose widget has got GTK's. That keeps its cell out of
    /// the pool, so a text entry survives being scrolled away.
    func didFocus(_ cell: ReusableCell?) {
      guard let position = cell.flatMap(engine.position(of:)), position != engine.focusedPosition
      else { return }
      let isKeyboard =
        gtk_widget_get_state_flags(widget).rawValue & GTK_STATE_FLAG_ACTIVE.rawValue == 0
      engine.focus(at: position, scrolls: isKeyboard)
    }

    private func press(_ key: Int32) -> Bool {
      let modifiers = Modifiers(of: controller)
      if let direction = direction(of: key) { return move(direction, with: modifiers) }
      switch key {
      case GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter, GDK_KEY_space:
        guard let position = engine.focusedPosition else { return false }
        engine.click(position, with: modifiers) { engine.tap(at: position) }
      case GDK_KEY_a, GDK_KEY_A:
        guard modifiers.hasControl, engine.allowsMultipleSelection else { return false }
        if modifiers.hasShift { engine.deselectAll() } else { engine.selectAll() }
      case GDK_KEY_Escape:
        guard engine.liftedPosition != nil else { return false }
        engine.cancelMove()
      default: return false
      }
      return true
    }

    private func direction(of key: Int32) -> FocusDirection? {
      switch key {
      case GDK_KEY_Up, GDK_KEY_KP_Up: .up
      case GDK_KEY_Down, GDK_KEY_KP_Down: .down
      case GDK_KEY_Left, GDK_KEY_KP_Left: .left
      case GDK_KEY_Right, GDK_KEY_KP_Right: .right
      case GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up: .previousPage
      case GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down: .nextPage
      case GDK_KEY_Home, GDK_KEY_KP_Home: .start
      case GDK_KEY_End, GDK_KEY_KP_End: .end
      default: nil
      }
    }

    /// As in GTK's lists, the selection follows the focus. Shift extends it, and Control leaves it.
    private func move(_ direction: FocusDirection, with modifiers: Modifiers) -> Bool {
      guard !modifiers.hasAlt else {
        guard engine.onMove != nil, engine.focusedPosition != nil else { return false }
        engine.moveFocusedItem(direction)
        return true
      }
      let before = engine.focusedPosition
      if direction == .previousPage || direction == .nextPage {
        turnPage(direction)
      } else {
        engine.moveFocus(direction)
      }
      if direction == .start { engine.scroll(to: -.infinity) }
      if direction == .end { engine.scroll(to: .infinity) }
      guard let position = engine.focusedPosition, position != before else { return true }
      gtk_widget_grab_focus(widget)
      if modifiers.hasShift {
        engine.extendSelection(to: position)
      } else if !modifiers.hasControl {
        engine.performUpdates {
          engine.deselectAll()
          engine.select(at: position)
        }
      }
      return true
    }

    /// Scrolls by exactly a page. The focus stays where it is in the widget, and so on another item.
    private func turnPage(_ direction: FocusDirection) {
      let (focused, before) = (
        engine.focusedPosition.flatMap(engine.frame(at:)), engine.visibleRect
      )
      if direction == .nextPage ? engine.isAtEnd : engine.isAtStart {
        return engine.moveFocus(direction)
      }
      engine.scroll(by: direction == .nextPage ? adjustments.page : -adjustments.page)
      guard let focused else { return }
      let middle = LayoutPoint(
        x: focused.x + focused.width / 2 - before.x, y: focused.y + focused.height / 2 - before.y)
      if let next = engine.position(at: engine.contentPoint(middle))
        ?? engine.visiblePositions.first
      {
        engine.focus(at: next, scrolls: false)
      }
    }
  }
#endif
