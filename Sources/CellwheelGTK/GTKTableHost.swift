#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Shows a table in a GTK 4 widget, and passes it the pointer and the keys.
  ///
  /// Create it after `gtk_init()`, on the main thread. The host and its widget keep each other
  /// alive: both go once the widget has left its parent and you hold the host no more.
  public final class GTKTableHost {
    /// The table that it shows. The host sets its size, scale and layout direction.
    public let table: TableEngine
    /// A `GtkScrollable`, to put in a `GtkScrolledWindow`. Like any new widget, it is floating.
    public let widget: UnsafeMutablePointer<GtkWidget>

    let presenter: WidgetPresenter
    private let input: TableInput

    /// Creates a widget for a table whose views conform to ``GTKView``.
    public init(_ table: TableEngine) {
      self.table = table
      presenter = WidgetPresenter(engine: table)
      widget = presenter.widget
      input = TableInput(table: table, widget: widget, focus: presenter.focus)
      presenter.install(for: self)
    }

    deinit {
      presenter.uninstall()
    }
  }

  extension GTKTableHost: PresenterOwner {}
#endif
