#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Keeps the engine and the adjustments of a scrolled window in step.
  final class Adjustments {
    /// GTK does not say when its scroll animation ends. This many milliseconds without a move do.
    private static let restDelay: guint = 150

    private let engine: any ShownEngine
    private let widget: Widget
    private let bridges: [ScrollAxis: ScrollViewBridge]
    private var connected: [ScrollableProperty: (adjustment: Adjustment, handler: gulong)] = [:]
    private var isWriting: Bool = false
    private var restTimer: guint?
    /// How far the scrolled window has moved the content since it was last at rest.
    private var scrolled: Double = 0
    private var window: ScrolledWindow?
    var onRest: () -> Void = {}

    var isScrolling: Bool { restTimer != nil }

    init(engine: any ShownEngine, widget: Widget) {
      self.engine = engine
      self.widget = widget
      self.bridges = engine.makeBridges()
      connect(OpaquePointer(widget), "map", to: self) { this, _ in
        this.window = ScrolledWindow(around: widget)
      }
      connect(OpaquePointer(widget), "unmap", to: self) { this, _ in this.window = nil }
    }

    subscript(property: ScrollableProperty) -> Adjustment? { connected[property]?.adjustment }

    /// How far Page Up and Page Down go: nine tenths of the area inside the insets, as in GTK's lists.
    func page(along axis: ScrollAxis) -> Double {
      let length = axis == .vertical ? engine.size.height : engine.size.width
      return max(1, (0.9 * (length - (engine.insets(along: axis) ?? 0))).rounded())
    }

    /// Takes an adjustment, or with nil makes one, as a `GtkScrollable` must.
    func set(_ property: ScrollableProperty, to given: Adjustment?) {
      guard let adjustment = given ?? gtk_adjustment_new(0, 0, 0, 0, 0, 0) else { return }
      g_object_ref_sink(adjustment)
      disconnect(property)
      let handler = connect(OpaquePointer(adjustment), "value-changed", to: self) { this, _ in
        this.didChange(property, to: gtk_adjustment_get_value(adjustment))
      }
      connected[property] = (adjustment, handler)
      gtk_widget_queue_allocate(widget)
    }

    func disconnectAll() {
      ScrollableProperty.allCases.forEach(disconnect)
      cancelRest()
      window = nil
    }

    func engineDidCorrect(by correction: Double) {
      bridges[engine.mainAxis]?.engineDidCorrect(by: correction)
    }

    /// Gives the adjustments the engine's offset and range.
    func write() {
      isWriting = true
      defer { isWriting = false }
      for (property, (adjustment, _)) in connected {
        let (offset, range) = bridge(for: property).map { ($0.offset, $0.range) } ?? (0, 0...0)
        let length = length(of: property)
        // Only this call ends an animation of GTK's, which would undo a scroll of the engine's.
        let hasMoved = offset != gtk_adjustment_get_value(adjustment)
        gtk_adjustment_configure(
          adjustment, offset, range.lowerBound, range.upperBound + length, length / 10,
          page(along: property.axis), length
        )
        if hasMoved { gtk_adjustment_set_value(adjustment, offset) }
        if hasMoved, restTimer != nil { stopScrolling() }
      }
    }

    private func bridge(for property: ScrollableProperty) -> ScrollViewBridge? {
      engine.insets(along: property.axis) == nil ? nil : bridges[property.axis]
    }

    private func length(of property: ScrollableProperty) -> Double {
      property == .vadjustment ? engine.size.height : engine.size.width
    }

    private func didChange(_ property: ScrollableProperty, to value: Double) {
      guard !isWriting, let bridge = bridge(for: property) else { return }
      scrolled +=
        (value - bridge.offset)
        * (property == .hadjustment && engine.layoutDirection == .rightToLeft ? -1 : 1)
      awaitRest()
      bridge.scrollViewDidScroll(to: value)
    }

    /// The engine has gone somewhere else, and the scrolled window must not take it back.
    private func stopScrolling() {
      window?.stopCoasting()
      scrolled = 0
    }

    private func awaitRest() {
      cancelRest()
      restTimer = after(milliseconds: Self.restDelay) { [weak self] in self?.didRest() }
    }

    private func didRest() {
      restTimer = nil
      guard window?.isHeld != true else { return awaitRest() }
      let (before, distance) = (bridges.mapValues(\.offset), scrolled)
      scrolled = 0
      // First, so that the app hears of one scroll that ends at the stop.
      if distance != 0 { engine.snap(afterScrollingBy: distance) }
      for bridge in bridges.values { bridge.scrollViewDidRest() }
      if bridges.mapValues(\.offset) != before { write() }
      onRest()
    }

    private func cancelRest() {
      if let timer = restTimer.take() { g_source_remove(timer) }
    }

    private func disconnect(_ property: ScrollableProperty) {
      guard let (adjustment, handler) = connected.removeValue(forKey: property) else { return }
      g_signal_handler_disconnect(adjustment, handler)
      g_object_unref(adjustment)
    }
  }

  extension ScrollableProperty {
    fileprivate var axis: ScrollAxis { self == .vadjustment ? .vertical : .horizontal }
  }
#endif
