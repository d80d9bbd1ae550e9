#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// One line of text that the reader can edit, as a table's editor.
  public final class GTKField: ReusableView, HasModel, GTKView {
    /// A `GtkEntry` with the CSS class `cellwheel-field`.
    public let widget: UnsafeMutablePointer<GtkWidget> = gtk_entry_new()

    /// The text, with whatever the reader has typed.
    public var model: String {
      get { String(cString: gtk_editable_get_text(OpaquePointer(widget))) }
      set { gtk_editable_set_text(OpaquePointer(widget), newValue) }
    }

    /// Creates an empty field.
    public init() {
      gtk_editable_set_width_chars(OpaquePointer(widget), 1)
      gtk_widget_add_css_class(widget, "cellwheel-field")
    }
  }
#endif
