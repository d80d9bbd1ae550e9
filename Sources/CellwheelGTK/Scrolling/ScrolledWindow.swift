#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// What the list needs of the `GtkScrolledWindow` around it, which the adjustments do not say.
  final class ScrolledWindow {
    private var isTouched: Bool = false
    private let window: OpaquePointer
    private var handlers: [(object: gpointer, id: gulong)] = []

    /// Fails if a widget is in none. It must go when the widget is unmapped.
    init?(around widget: Widget) {
      guard let parent = gtk_widget_get_ancestor(widget, gtk_scrolled_window_get_type()) else {
        return nil
      }
      window = OpaquePointer(parent)
      for side in ["width", "height"] {
        let id = connect(window, "notify::propagate-natural-\(side)", to: self) { _, _ in
          gtk_widget_queue_resize(widget)
        }
        handlers.append((gpointer(parent), id))
      }
      for gesture in controllers(of: parent) {
        guard isInstance(gesture, of: gtk_gesture_drag_get_type()),
          !isInstance(gesture, of: gtk_gesture_pan_get_type())
        else { continue }
        for (signal, isHeld) in [("drag-begin", true), ("drag-end", false)] {
          let id = connect(OpaquePointer(gesture), signal, to: self) { this, _ in
            this.isTouched = isHeld
          }
          handlers.append((gesture, id))
        }
      }
    }

    deinit {
      for (object, id) in handlers where g_signal_handler_is_connected(object, id) != 0 {
        g_signal_handler_disconnect(object, id)
      }
    }

    /// Whether a finger or a scrollbar's thumb is scrolling it, however still that holds.
    var isHeld: Bool {
      isTouched
        || [gtk_scrolled_window_get_vscrollbar(window), gtk_scrolled_window_get_hscrollbar(window)]
          .contains {
            gtk_widget_get_state_flags($0).rawValue & GTK_STATE_FLAG_ACTIVE.rawValue != 0
          }
    }

    /// Returns whether the one around a widget asks for as much room as that would like.
    static func fits(_ widget: Widget, along axis: ScrollAxis) -> Bool {
      let propagates =
        axis == .vertical
        ? gtk_scrolled_window_get_propagate_natural_height
        : gtk_scrolled_window_get_propagate_natural_width
      return gtk_widget_get_ancestor(widget, gtk_scrolled_window_get_type()).map {
        propagates(OpaquePointer($0)) != 0
      } ?? false
    }

    /// Ends the coast after a flick. Turning kinetic scrolling off is the only call that does.
    func stopCoasting() {
      guard !isTouched else { return }
      let isKinetic = gtk_scrolled_window_get_kinetic_scrolling(window)
      gtk_scrolled_window_set_kinetic_scrolling(window, 1 - isKinetic)
      gtk_scrolled_window_set_kinetic_scrolling(window, isKinetic)
    }
  }
#endif
