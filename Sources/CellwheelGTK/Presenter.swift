#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Hears the engine, and lays the widget out when GTK asks.
  final class Presenter: CollectionHost {
    let children: Children
    let adjustments: Adjustments
    private let engine: CollectionEngine
    private let widget: Widget
    /// The size of an allocation that the engine has yet to hear of.
    private var allocatedSize: LayoutSize?
    private var clock: (object: OpaquePointer, handler: gulong)?
    private var tick: guint?
    private var lastFrameTime: Double?
    /// The desktop's settings as last seen. Only a change is passed on, so the app may overrule one.
    private var desktop: (isRightToLeft: Bool, allowsAnimation: Bool) = (false, true)

    init(engine: CollectionEngine, widget: Widget) {
      self.engine = engine
      self.widget = widget
      children = Children(of: widget)
      adjustments = Adjustments(engine: engine, widget: widget)
      connect(OpaquePointer(widget), "realize", to: self) { this, _ in
        this.follow(gtk_widget_get_frame_clock(widget))
      }
      connect(OpaquePointer(widget), "unrealize", to: self) { this, _ in this.follow(nil) }
      connect(OpaquePointer(widget), "notify::scale-factor", to: self) { this, _ in
        this.setNeedsLayout()
      }
    }

    /// A frame: shows what the engine has laid out, in a widget of this size.
    func allocate(width: Int32, height: Int32) {
      allocatedSize = LayoutSize(width: Double(width), height: Double(height))
      if clock == nil {
        updateEngine()
      } else if allocatedSize != engine.size {
        gdk_frame_clock_request_phase(clock?.object, GDK_FRAME_CLOCK_PHASE_LAYOUT)
      }
      adjustments.write()
      children.allocate(for: engine)
    }

    /// Tells the engine what an allocation has found. That runs the app's callbacks, which may change
    /// any widget, and GTK forbids that while it allocates. So this follows each layout, and if it
    /// changes anything, GTK lays out again before it paints.
    private func updateEngine() {
      guard let size = allocatedSize.take() else { return }
      followDesktop()
      if engine.size != size { engine.size = size }
      children.invalidateChangedSizes(in: engine)
    }

    private func follow(_ newClock: OpaquePointer?) {
      if let (object, handler) = clock { g_signal_handler_disconnect(gpointer(object), handler) }
      clock = newClock.map {
        ($0, connect($0, "layout", to: self, isLast: true) { this, _ in this.updateEngine() })
      }
    }

    func tearDown() {
      if engine.host === self { engine.host = nil }
      setNeedsFrames(false)
      adjustments.disconnectAll()
      children.removeAll()
    }

    private func followDesktop() {
      let old = desktop
      desktop = (
        gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL,
        cellwheel_animations_are_enabled(widget) != 0
      )
      if desktop.isRightToLeft != old.isRightToLeft {
        engine.layoutDirection = desktop.isRightToLeft ? .rightToLeft : .leftToRight
      }
      if desktop.allowsAnimation != old.allowsAnimation {
        engine.allowsAnimation = desktop.allowsAnimation
      }
      let scale = Double(gtk_widget_get_scale_factor(widget))
      if engine.scale != scale { engine.scale = scale }
    }

    private func setNeedsLayout() {
      gtk_widget_queue_allocate(widget)
    }

    // MARK: CollectionHost

    func adopt(_ cell: ReusableCell) { children.adopt(cell) }
    func discard(_ view: any CellView) { children.discard(view) }
    func attach(_ cell: ReusableCell) { children.attach(cell) }
    func place(_ cell: ReusableCell) { setNeedsLayout() }
    func setContentSize(_ size: LayoutSize) { setNeedsLayout() }

    func detach(_ cell: ReusableCell) {
      children.detach(cell)
      setNeedsLayout()
    }

    func setViewport(_ rect: LayoutRect, correction: Double) {
      adjustments.engineDidCorrect(by: correction)
      // Not at the next frame: a turn of the wheel before then would start from the old offset.
      adjustments.write()
      setNeedsLayout()
    }

    func setNeedsFrames(_ needsFrames: Bool) {
      if let tick = tick.take() { gtk_widget_remove_tick_callback(widget, tick) }
      lastFrameTime = nil
      guard needsFrames else { return }
      tick = onEachFrame(of: widget) { [weak self] time in
        guard let self else { return }
        let elapsed = time - (lastFrameTime ?? time - 1 / 60)
        lastFrameTime = time
        engine.advance(by: max(0, elapsed))
      }
    }
  }
#endif
