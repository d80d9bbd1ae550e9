#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// A key that has gone down, while its event is being handled.
  struct KeyPress {
    let value: Int32
    fileprivate let controller: OpaquePointer

    var modifiers: Modifiers { Modifiers(of: controller) }
    var isEnter: Bool { [GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter].contains(value) }
    var isMenu: Bool { value == GDK_KEY_Menu || value == GDK_KEY_F10 && modifiers.hasShift }

    /// With or without Shift. The key is matched by its place, so that it works in any alphabet.
    var isControlA: Bool {
      let held = GdkModifierType(
        rawValue: GDK_CONTROL_MASK.rawValue | (modifiers.hasShift ? GDK_SHIFT_MASK.rawValue : 0))
      return gtk_event_controller_get_current_event(controller).map {
        gdk_key_event_matches($0, guint(GDK_KEY_a), held) != GDK_KEY_MATCH_NONE
      } ?? false
    }

    var direction: FocusDirection? {
      switch value {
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

  }

  /// Offers each key that no editor in a cell has a use for, and shows the focus if it is used.
  final class KeyController {
    private var hasUsedKey: Bool = false

    init(in widget: Widget, focus: KeyboardFocus, use: @escaping (KeyPress) -> Bool) {
      let controller: OpaquePointer = gtk_event_controller_key_new()
      gtk_widget_add_controller(widget, controller)
      connect(controller, "key-pressed", to: self) { this, arguments in
        this.hasUsedKey =
          !focus.isInEditor && use(KeyPress(value: arguments.integer(0), controller: controller))
        if this.hasUsedKey { focus.show() }
        return this.hasUsedKey
      }
      // The window hides the focus again if its own has not moved by the time that the key comes up.
      connect(controller, "key-released", to: self) { this, _ in if this.hasUsedKey { focus.show() }
      }
    }
  }
#endif
