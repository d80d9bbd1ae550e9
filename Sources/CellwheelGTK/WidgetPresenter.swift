#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// A host, as its widget knows it.
  protocol PresenterOwner: AnyObject {
    var presenter: WidgetPresenter { get }
  }

  /// Hears the engine, and lays the widget out when GTK asks.
  final class WidgetPresenter: CollectionHost {
    let children: Children
    let adjustments: Adjustments
    let focus: KeyboardFocus
    let engine: any ShownEngine
    let widget: Widget
    /// Says a cell's place in words.
    var describePlace: (CellPlace) -> String = { $0.figures }
    /// The size of an allocation that the engine has yet to hear of.
    private var allocatedSize: LayoutSize?
    private var settingsHandler: (object: OpaquePointer, handler: gulong)?
    private var clock: (object: OpaquePointer, handlers: [gulong])?
    private var needsTidying: Bool = true
    private var needsLayout: Bool = false
    /// Whether anything but a scroll has happened since the last layout.
    private var mayHaveRebound: Bool = false
    private var settingsAllowAnimation: Bool = true
    private var tick: guint?
    private var lastFrameTime: Double?
    /// The desktop's settings as last seen. Only a change is passed on, so the app may overrule one.
    private var desktop: (isRightToLeft: Bool, allowsAnimation: Bool) = (false, true)

    init(engine: any ShownEngine) {
      precondition(gtk_is_initialized() != 0, "Call gtk_init() before creating a host.")
      ProcessSetUp.once
      let widget = WidgetClass.makeScrollable()
      (self.engine, self.widget) = (engine, widget)
      cellwheel_set_accessible_role(widget, engine.role)
      gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN)
      gtk_widget_set_focusable(widget, 1)
      children = Children(of: widget, showing: engine)
      adjustments = Adjustments(engine: engine, widget: widget)
      focus = KeyboardFocus(engine: engine, widget: widget, children: children)
      children.didFocus = { [weak focus] in focus?.didFocus($0) }
      adjustments.onRest = { [weak self] in self?.setNeedsTidying() }
      connect(OpaquePointer(widget), "realize", to: self) { this, _ in
        this.follow(gtk_widget_get_frame_clock(widget))
      }
      connect(OpaquePointer(widget), "unrealize", to: self) { this, _ in this.follow(nil) }
      connect(OpaquePointer(widget), "notify::scale-factor", to: self) { this, _ in
        this.setNeedsLayout()
      }
      let settings = gtk_widget_get_settings(widget)
      settingsHandler = settings.map {
        ($0, connect($0, "notify", to: self) { this, _ in this.readSettings() })
      }
      readSettings()
    }

    /// Ties the widget to a host, which must call ``uninstall()`` as it goes, and starts to show the engine.
    func install(for host: any PresenterOwner) {
      let behavior = WidgetBehavior()
      behavior.allocate = { [weak self] in self?.allocate(width: $0, height: $1) }
      behavior.measure = { [weak self] in
        self?.naturalLength(along: $0 ? .vertical : .horizontal) ?? 0
      }
      behavior.moveFocus = { [weak self] in self?.focus.move($0) ?? false }
      behavior.snapshot = { [weak self] in self?.children.draw(on: $0) }
      behavior.didFocusChild = children.didFocus
      behavior.property = { [weak self] in self?.adjustments[$0] }
      behavior.setProperty = { [weak self] in self?.adjustments.set($0, to: $1) }
      behavior.dispose = { [weak self] in self?.tearDown() }
      behavior.install(in: widget)
      tie(widget, to: host)
      adjustments.set(.hadjustment, to: nil)
      adjustments.set(.vadjustment, to: nil)
      engine.host = self
      // Views that were measured before now had no style.
      if engine.pool.statistics.created > 0 { engine.measureAgain() }
    }

    func uninstall() {
      tearDown()
      untie(widget)
    }

    /// A frame: shows what the engine has laid out, in a widget of this size.
    private func allocate(width: Int32, height: Int32) {
      allocatedSize = LayoutSize(width: Double(width), height: Double(height))
      if clock == nil {
        updateEngine()
      } else if allocatedSize != engine.size {
        gdk_frame_clock_request_phase(clock?.object, GDK_FRAME_CLOCK_PHASE_LAYOUT)
      }
      adjustments.write()
      needsLayout = false
      children.allocate()
    }

    /// Tells the engine what an allocation has found. That runs the app's callbacks, which may change
    /// any widget, and GTK forbids that while it allocates. So this follows each layout, and if it
    /// changes anything, GTK lays out again before it paints.
    private func updateEngine() {
      guard let size = allocatedSize.take() else { return }
      followDesktop()
      if engine.size != size { engine.size = size }
      children.invalidateChangedSizes()
      if exchange(&mayHaveRebound, with: false) {
        engine.describe(in: widget)
        engine.forEachCellInReadingOrder { children.child(of: $0).map(describe) }
      }
      focus.follow()
    }

    private func describe(_ child: Child) {
      guard let cell = child.cell else { return }
      child.speech.tellName(child.view.accessibleName)
      child.speech.tellPlace(engine.place(of: cell), words: describePlace)
    }

    /// Returns the length of the content, if the scrolled window asks for room to show it all.
    private func naturalLength(along axis: ScrollAxis) -> Int32 {
      guard fitsContent(along: axis), let insets = engine.insets(along: axis) else { return 0 }
      let length = axis == .vertical ? engine.contentSize.height : engine.contentSize.width
      return Int32(min((length + insets).rounded(.up), 1e6))
    }

    private func fitsContent(along axis: ScrollAxis) -> Bool {
      ScrolledWindow.fits(widget, along: axis)
    }

    private func follow(_ newClock: OpaquePointer?) {
      if let (object, handlers) = clock {
        for handler in handlers { g_signal_handler_disconnect(gpointer(object), handler) }
      }
      clock = newClock.map { clock in
        // Any later, and GTK would restyle the siblings one by one as it allocates them.
        let order = connect(clock, "before-paint", to: self) { this, _ in
          guard this.needsTidying, !this.isScrolling else { return }
          this.needsTidying = false
          this.children.tidy()
          this.setNeedsLayout()
        }
        return (
          clock,
          [
            order,
            connect(clock, "layout", to: self, isLast: true) { this, _ in this.updateEngine() },
          ]
        )
      }
      if newClock != nil { setNeedsTidying() }
    }

    private var isScrolling: Bool { adjustments.isScrolling || tick != nil }

    /// Has the widgets tidied before the next frame, or during a scroll when that is over.
    private func setNeedsTidying() {
      needsTidying = true
      if let clock, !isScrolling {
        gdk_frame_clock_request_phase(clock.object, GDK_FRAME_CLOCK_PHASE_BEFORE_PAINT)
      }
    }

    private func tearDown() {
      if engine.host === self { engine.host = nil }
      if let (object, handler) = settingsHandler.take() {
        g_signal_handler_disconnect(gpointer(object), handler)
      }
      setNeedsFrames(false)
      adjustments.disconnectAll()
      children.removeAll()
    }

    private func readSettings() {
      settingsAllowAnimation = cellwheel_animations_are_enabled(widget) != 0
      setNeedsLayout()
    }

    private func followDesktop() {
      let old = desktop
      desktop = (gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL, settingsAllowAnimation)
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
      if !exchange(&needsLayout, with: true) { gtk_widget_queue_allocate(widget) }
    }

    // MARK: CollectionHost

    func adopt(_ cell: ReusableCell) { children.adopt(cell) }
    func discard(_ view: any CellView) { children.discard(view) }

    func place(_ cell: ReusableCell) {
      children.touch(cell)
      setNeedsLayout()
    }
    func setContentSize(_ size: LayoutSize) {
      if fitsContent(along: .vertical) || fitsContent(along: .horizontal) {
        gtk_widget_queue_resize(widget)
      } else {
        setNeedsLayout()
      }
    }

    func setNeedsRedraw() {
      mayHaveRebound = true
      setNeedsTidying()
      setNeedsLayout()
    }

    func attach(_ cell: ReusableCell) {
      children.attach(cell).map(describe)
      setNeedsTidying()
    }

    func detach(_ cell: ReusableCell) {
      children.detach(cell)
      setNeedsTidying()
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
      guard needsFrames else { return setNeedsTidying() }
      tick = onEachFrame(of: widget) { [weak self] time in
        guard let self else { return }
        let elapsed = time - (lastFrameTime ?? time - 1 / 60)
        lastFrameTime = time
        engine.advance(by: max(0, elapsed))
      }
    }
  }
#endif
