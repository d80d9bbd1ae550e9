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

    private let presenter: Presenter
    let pointer: PointerInput
    private let wheel: WheelInput
    let keys: KeyInput

    /// Creates a widget for an engine whose views conform to ``GTKView``.
    public init(_ engine: CollectionEngine) {
      precondition(gtk_is_initialized() != 0, "Call gtk_init() before creating a GTKHost.")
      ProcessSetUp.once
      self.engine = engine
      widget = WidgetClass.makeScrollable()
      presenter = Presenter(engine: engine, widget: widget)
      pointer = PointerInput(engine: engine, widget: widget, focus: presenter.focus)
      wheel = WheelInput(engine: engine, widget: widget)
      keys = KeyInput(
        engine: engine, widget: widget, focus: presenter.focus, gesture: pointer.gesture,
        adjustments: presenter.adjustments)
      gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN)
      gtk_widget_set_focusable(widget, 1)
      behavior.install(in: widget)
      tie(widget, to: self)
      presenter.adjustments.set(.hadjustment, to: nil)
      presenter.adjustments.set(.vadjustment, to: nil)
      engine.host = presenter
      // Views that were measured before now had no style.
      if engine.pool.statistics.created > 0 { engine.invalidateLayout() }
    }

    deinit {
      presenter.tearDown()
      untie(widget)
    }

    var children: Children { presenter.children }
    var focus: KeyboardFocus { presenter.focus }

    private var behavior: WidgetBehavior {
      WidgetBehavior(
        allocate: { [weak presenter] in presenter?.allocate(width: $0, height: $1) },
        measure: { [weak presenter] in presenter?.naturalLength(isVertical: $0) ?? 0 },
        moveFocus: { [weak presenter] in presenter?.focus.move($0) ?? false },
        snapshot: { [weak presenter] in presenter?.children.draw(on: $0) },
        didFocusChild: { [weak presenter] in presenter?.focus.didFocus($0) },
        property: { [weak presenter] in presenter?.adjustments[$0] },
        setProperty: { [weak presenter] in presenter?.adjustments.set($0, to: $1) },
        dispose: { [weak self] in self?.presenter.tearDown() })
    }
  }
#endif
