#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// The rectangle that a mouse draws to select items, in the theme's look.
  struct Band {
    let widget: Widget = WidgetClass.makeBand()

    init(in parent: Widget) {
      gtk_widget_set_can_target(widget, 0)
      gtk_widget_set_parent(widget, parent)
      gtk_widget_set_child_visible(widget, 0)
    }

    /// A band may be longer than GTK's lengths allow, so it is cut off just out of view.
    func allocate(_ frame: LayoutRect?, in view: LayoutRect) {
      gtk_widget_set_child_visible(widget, frame == nil ? 0 : 1)
      guard let frame else { return }
      func edge(_ distance: Double, _ length: Double) -> Int32 {
        Int32(min(max(distance, -8), length + 8))
      }
      var least: (width: Int32, height: Int32) = (0, 0)
      gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &least.width, nil, nil, nil)
      gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, -1, &least.height, nil, nil, nil)
      let (left, top) = (edge(frame.x - view.x, view.width), edge(frame.y - view.y, view.height))
      var area = GtkAllocation(
        x: left, y: top, width: max(least.width, edge(frame.maxX - view.x, view.width) - left),
        height: max(least.height, edge(frame.maxY - view.y, view.height) - top))
      gtk_widget_size_allocate(widget, &area, -1)
    }

    func draw(on snapshot: OpaquePointer?) {
      if gtk_widget_get_child_visible(widget) != 0 {
        gtk_widget_snapshot_child(gtk_widget_get_parent(widget), widget, snapshot)
      }
    }
  }
#endif
