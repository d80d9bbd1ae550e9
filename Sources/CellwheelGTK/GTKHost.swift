#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Shows an engine in a GTK 4 widget, and passes it the pointer and the keys.
  ///
  /// Create it after `gtk_init()`, on the main thread. The host and its widget keep each other
  /// alive: both go once the widget has left its parent and you hold the host no more.
  public final class GTKHost {
    /// The engine that it shows. The host sets its size, scale and layout direction.
    public let engine: CollectionEngine
    /// A `GtkScrollable`, to put in a `GtkScrolledWindow`. Like any new widget, it is floating.
    public let widget: UnsafeMutablePointer<GtkWidget>

    let presenter: WidgetPresenter
    let pointer: PointerInput
    private let wheel: WheelInput
    let keys: ListKeys

    /// Creates a widget for an engine whose views conform to ``GTKView``.
    public init(_ engine: CollectionEngine) {
      self.engine = engine
      presenter = WidgetPresenter(engine: engine)
      widget = presenter.widget
      pointer = PointerInput(engine: engine, widget: widget, focus: presenter.focus)
      wheel = WheelInput(engine: engine, widget: widget)
      keys = ListKeys(
        engine: engine, widget: widget, focus: presenter.focus, gesture: pointer.gesture,
        adjustments: presenter.adjustments)
      presenter.install(for: self)
    }

    deinit {
      presenter.uninstall()
    }

    /// Puts an item's place in your app's words, such as "3 of 18", where GTK does not tell screen readers.
    /// By default they hear the numbers alone.
    public var describePlace: (CellPlace) -> String {
      get { presenter.describePlace }
      set { presenter.describePlace = newValue }
    }

    var children: Children { presenter.children }
    var focus: KeyboardFocus { presenter.focus }

  }

  extension GTKHost: PresenterOwner {}
#endif
