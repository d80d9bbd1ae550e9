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
    private let pointer: TableInput
    private let keys: TableKeys

    /// Creates a widget for a table whose views conform to ``GTKView``.
    public init(_ table: TableEngine) {
      self.table = table
      presenter = WidgetPresenter(engine: table)
      widget = presenter.widget
      pointer = TableInput(table: table, widget: widget, focus: presenter.focus)
      keys = TableKeys(
        table: table, widget: widget, focus: presenter.focus, gesture: pointer.gesture)
      presenter.install(for: self)
    }

    deinit {
      presenter.uninstall()
    }

    /// Puts a cell's place in your app's words, such as "row 5, column 3", for screen readers. By default
    /// they hear the numbers alone.
    public var describePlace: (CellPlace) -> String {
      get { presenter.describePlace }
      set { presenter.describePlace = newValue }
    }
  }

  extension GTKTableHost: PresenterOwner {}
#endif
