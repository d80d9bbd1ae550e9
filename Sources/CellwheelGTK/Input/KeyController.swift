#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// A key that has gone down, while its event is being handled.
  struct KeyPress {
    let value: Int32
    fileprivate let controller: OpaquePointer

    var modifiers: Modifiers { Modifiers(of: controller) }
    var isEnter: Bool { [GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_ISO_Enter].contains(value) }
    var isTab: Bool { [GDK_KEY_Tab, GDK_KEY_KP_Tab, GDK_KEY_ISO_Left_Tab].contains(value) }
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

  /// What hears the keys that no widget in a cell has a use for. Each method returns whether it has used one.
  protocol KeyListener: AnyObject {
    func press(_ key: KeyPress) -> Bool
    /// Hears a key that a text editor in a cell has not used.
    func press(inEditor key: KeyPress) -> Bool
    func type(_ character: Character) -> Bool
  }

  /// Offers keys to a listener, which must own it, and shows the focus if one is used.
  final class KeyController {
    private unowned let listener: any KeyListener
    private let focus: KeyboardFocus
    /// It makes characters of keys, also of a dead key and a letter.
    private let inputMethod: UnsafeMutablePointer<GtkIMContext> = gtk_im_context_simple_new()
    private var typed: String = ""
    private var hasUsedKey: Bool = false

    init(in widget: Widget, focus: KeyboardFocus, listener: any KeyListener) {
      (self.listener, self.focus) = (listener, focus)
      let controller: OpaquePointer = gtk_event_controller_key_new()
      gtk_widget_add_controller(widget, controller)
      connect(OpaquePointer(inputMethod), "commit", to: self) { $0.typed += $1.text(0) }
      connect(controller, "key-pressed", to: self) { this, arguments in
        this.hasUsedKey = this.press(KeyPress(value: arguments.integer(0), controller: controller))
        guard this.hasUsedKey else { return false }
        // At once, because the next key may come before the next frame.
        focus.follow()
        focus.show()
        return true
      }
      // The window hides the focus again if its own has not moved by the time that the key comes up.
      connect(controller, "key-released", to: self) { this, _ in if this.hasUsedKey { focus.show() }
      }
    }

    deinit {
      g_object_unref(inputMethod)
    }

    private func press(_ key: KeyPress) -> Bool {
      let modifiers = key.modifiers
      guard !modifiers.hasOther, !focus.isInPopover else { return false }
      guard !focus.isInEditor else { return listener.press(inEditor: key) }
      let isPlain = !modifiers.hasControl && !modifiers.hasAlt
      if isPlain && !modifiers.hasShift && key.direction.map(focus.moveInsideCell) == true
        || listener.press(key)
      {
        gtk_im_context_reset(inputMethod)
        return true
      }
      guard isPlain,
        gtk_im_context_filter_keypress(
          inputMethod, gtk_event_controller_get_current_event(key.controller)) != 0
      else { return false }
      let text = exchange(&typed, with: "")
      return text.isEmpty || text.map(listener.type).contains(true)
    }
  }
#endif
