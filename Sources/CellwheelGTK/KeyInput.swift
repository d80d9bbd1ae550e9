#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Passes the engine the keys that no widget in a cell has a use for.
  final class KeyInput {
    /// Moves the focused item for a key, if a group around the engine does that.
    var moveInGroup: ((FocusDirection) -> Void)?
    private let engine: CollectionEngine
    private let focus: KeyboardFocus
    private let gesture: PointerGesture
    private let adjustments: Adjustments
    private let controller: OpaquePointer = gtk_event_controller_key_new()
    private var hasUsedKey: Bool = false
    private var typeAhead: TypeAhead = TypeAhead()

    init(
      engine: CollectionEngine, widget: Widget, focus: KeyboardFocus, gesture: PointerGesture,
      adjustments: Adjustments
    ) {
      (self.engine, self.focus) = (engine, focus)
      (self.gesture, self.adjustments) = (gesture, adjustments)
      gtk_widget_add_controller(widget, controller)
      connect(controller, "key-pressed", to: self) { this, arguments in
        this.hasUsedKey = !this.focus.isInEditor && this.press(arguments.integer(0))
        if this.hasUsedKey { this.focus.show() }
        return this.hasUsedKey
      }
      // The window hides the focus again if its own has not moved by the time that the key comes up.
      connect(controller, "key-released", to: self) { this, _ in
        if this.hasUsedKey { this.focus.show() }
      }
    }

    private func press(_ key: Int32) -> Bool {
      let modifiers = Modifiers(of: controller)
      if let direction = direction(of: key) {
        typeAhead.forget()
        return move(direction, with: modifiers)
      }
      switch key {
      case GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter:
        typeAhead.forget()
        return focus.control == nil && engine.confirmFocusedItem(selection: modifiers.clickEffect)
      case GDK_KEY_space where !typeAhead.isTyping(at: monotonicTime):
        guard focus.control == nil, let position = engine.focusedPosition else { return false }
        return engine.tap(at: position, selection: modifiers.clickEffect)
      case GDK_KEY_Menu: return requestMenu()
      case GDK_KEY_F10: return modifiers.hasShift && requestMenu()
      case GDK_KEY_Escape: return cancel()
      default:
        return modifiers.hasControl
          ? selectAll(isClearing: modifiers.hasShift) : !modifiers.hasAlt && type(key)
      }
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
        guard moveInGroup != nil || engine.answersMoves, engine.focusedPosition != nil else {
          return false
        }
        (moveInGroup ?? engine.moveFocusedItem)(direction)
        return true
      }
      if modifiers.hasControl, engine.swipeFocusedItem(direction) { return true }
      if direction == .previousPage || direction == .nextPage {
        engine.turnPage(
          by: direction == .nextPage ? adjustments.page : -adjustments.page,
          selection: modifiers.moveEffect)
      } else {
        engine.moveFocus(direction, selection: modifiers.moveEffect)
      }
      return true
    }

    /// The key is matched by its place, so that it works in any alphabet.
    private func selectAll(isClearing: Bool) -> Bool {
      let held = GdkModifierType(
        rawValue: GDK_CONTROL_MASK.rawValue | (isClearing ? GDK_SHIFT_MASK.rawValue : 0))
      let event = gtk_event_controller_get_current_event(controller)
      guard engine.allowsMultipleSelection, event != nil,
        gdk_key_event_matches(event, guint(GDK_KEY_a), held) != GDK_KEY_MATCH_NONE
      else { return false }
      if isClearing { engine.deselectAll() } else { engine.selectAll() }
      return true
    }

    private func type(_ key: Int32) -> Bool {
      guard let scalar = Unicode.Scalar(gdk_keyval_to_unicode(guint(truncatingIfNeeded: key))),
        scalar.properties.generalCategory != .control
      else { return false }
      // The engine's callbacks may run GTK's loop, and so bring another key.
      var next = typeAhead
      defer { typeAhead = next }
      return next.type(Character(scalar), at: monotonicTime, in: engine)
    }

    private func requestMenu() -> Bool {
      guard engine.onContextMenu != nil else { return false }
      engine.requestContextMenu()
      return true
    }

    private func cancel() -> Bool {
      guard gesture.isDragging || engine.liftedPosition != nil || engine.swipedPosition != nil
      else { return false }
      gesture.cancel()
      engine.cancelMove()
      engine.closeSwipe()
      return true
    }
  }
#endif
