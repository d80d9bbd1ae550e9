#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// One line of text, which ends in an ellipsis if it does not fit. It is never read as markup.
  public class GTKLabel: ReusableView, HasModel, GTKView {
    /// A label whose text is in the middle.
    public final class Centered: GTKLabel {
      override var alignment: Float { 0.5 }
    }

    /// A label whose text is at the trailing side, as suits numbers.
    public final class Trailing: GTKLabel {
      override var alignment: Float { 1 }
    }

    /// A `GtkLabel` with the CSS class `cellwheel-label`.
    public let widget: UnsafeMutablePointer<GtkWidget> = gtk_label_new(nil)

    /// The text.
    public var model: String = "" {
      didSet { gtk_label_set_text(OpaquePointer(widget), model) }
    }

    var alignment: Float { 0 }

    /// Creates an empty label.
    public required init() {
      gtk_label_set_xalign(OpaquePointer(widget), alignment)
      gtk_label_set_ellipsize(OpaquePointer(widget), PANGO_ELLIPSIZE_END)
      gtk_label_set_single_line_mode(OpaquePointer(widget), 1)
      gtk_widget_add_css_class(widget, "cellwheel-label")
    }
  }
#endif
