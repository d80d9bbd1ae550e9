#if GTK
  import CellwheelCGTK

  /// What the list needs of the `GtkScrolledWindow` around it, which the adjustments do not say.
  final class ScrolledWindow {
    /// Whether a finger is scrolling it, however still that holds.
    private(set) var isHeld: Bool = false
    private let window: OpaquePointer
    private var handlers: [(object: gpointer, id: gulong)] = []

    /// Fails if a widget's parent is not one. It must not outlive that parent.
    init?(around widget: Widget) {
      guard let parent = gtk_widget_get_parent(widget),
        isInstance(parent, of: gtk_scrolled_window_get_type())
      else { return nil }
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
            this.isHeld = isHeld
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

    /// Returns whether it asks for as much room as its content would like.
    func fitsContent(isVertical: Bool) -> Bool {
      (isVertical
        ? gtk_scrolled_window_get_propagate_natural_height
        : gtk_scrolled_window_get_propagate_natural_width)(window) != 0
    }

    /// Ends the coast after a flick. Turning kinetic scrolling off is the only call that does.
    func stopCoasting() {
      guard !isHeld else { return }
      let isKinetic = gtk_scrolled_window_get_kinetic_scrolling(window)
      gtk_scrolled_window_set_kinetic_scrolling(window, 1 - isKinetic)
      gtk_scrolled_window_set_kinetic_scrolling(window, isKinetic)
    }
  }
#endif
