#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// The modifier keys of a controller's current event.
  struct Modifiers {
    let hasControl: Bool
    let hasShift: Bool
    let hasAlt: Bool
    /// Super, Meta or Hyper, with which a key is for the window or the desktop.
    let hasOther: Bool

    init(of controller: OpaquePointer) {
      let state = gtk_event_controller_get_current_event_state(controller).rawValue
      hasControl = state & GDK_CONTROL_MASK.rawValue != 0
      hasShift = state & GDK_SHIFT_MASK.rawValue != 0
      hasAlt = state & GDK_ALT_MASK.rawValue != 0
      hasOther =
        state & (GDK_SUPER_MASK.rawValue | GDK_META_MASK.rawValue | GDK_HYPER_MASK.rawValue) != 0
    }

    /// What a click does to the selection, and what an arrow does.
    var clickEffect: SelectionEffect { hasShift ? .extend : hasControl ? .toggle : .follow }
    var moveEffect: SelectionEffect { hasShift ? .extend : hasControl ? .keep : .follow }
  }

  /// The seconds on a clock that only goes forwards.
  var monotonicTime: Double { Double(g_get_monotonic_time()) / 1e6 }
#endif
