// Short names for the few GTK calls that the screens repeat.
#if GTK
  import Cellwheel
  import CellwheelGTK

  typealias Widget = UnsafeMutablePointer<GtkWidget>

  extension Widget {
    /// Views the widget as the subclass that it is.
    func cast<Subclass>() -> UnsafeMutablePointer<Subclass> {
      UnsafeMutableRawPointer(self).assumingMemoryBound(to: Subclass.self)
    }

    /// Adds CSS classes.
    func styled(_ names: String...) -> Widget {
      for name in names { gtk_widget_add_css_class(self, name) }
      return self
    }

    func setStyle(_ name: String, _ isOn: Bool) {
      (isOn ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(self, name)
    }

    /// Has it take the spare width of its row.
    func expanding() -> Widget {
      gtk_widget_set_hexpand(self, 1)
      return self
    }

    /// Has it cut its content to its round corners.
    func clipped() -> Widget {
      gtk_widget_set_overflow(self, GTK_OVERFLOW_HIDDEN)
      return self
    }

    /// Sets the text of a label. It is never read as markup.
    func setText(_ text: String) {
      gtk_label_set_text(OpaquePointer(self), text)
    }

    /// Calls `action` for a signal, such as "clicked".
    @discardableResult
    func on(_ signal: String, _ action: @escaping () -> Void) -> Widget {
      connectSignal(signal, of: self, action)
      return self
    }
  }

  func label(_ text: String = "") -> Widget {
    let label: Widget = gtk_label_new(text)
    gtk_label_set_xalign(OpaquePointer(label), 0)
    gtk_label_set_ellipsize(OpaquePointer(label), PANGO_ELLIPSIZE_END)
    return label
  }

  func button(_ title: String, _ action: @escaping () -> Void) -> Widget {
    gtk_button_new_with_label(title).on("clicked", action)
  }

  func row(spacing: Int32 = 0, _ children: Widget...) -> Widget {
    box(GTK_ORIENTATION_HORIZONTAL, spacing, children)
  }

  func column(spacing: Int32 = 0, _ children: Widget...) -> Widget {
    box(GTK_ORIENTATION_VERTICAL, spacing, children)
  }

  /// Returns the strip above a screen's list.
  func bar(_ children: Widget...) -> Widget {
    box(GTK_ORIENTATION_HORIZONTAL, 8, children).styled("bar")
  }

  func scrolled(_ host: GTKHost) -> Widget { scrolled(host.widget) }

  func scrolled(_ content: Widget) -> Widget {
    let window: Widget = gtk_scrolled_window_new()
    gtk_scrolled_window_set_child(OpaquePointer(window), content)
    gtk_widget_set_vexpand(window, 1)
    return window.expanding()
  }

  private func box(_ orientation: GtkOrientation, _ spacing: Int32, _ children: [Widget]) -> Widget
  {
    let box: Widget = gtk_box_new(orientation, spacing)
    for child in children { gtk_box_append(box.cast(), child) }
    return box
  }
#endif
