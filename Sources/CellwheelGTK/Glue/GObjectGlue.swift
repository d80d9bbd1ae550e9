// The unsafe GObject code, with WidgetClass.swift. Its invariant: each raw pointer given to GLib is a retained `Box`,
// which GLib releases through `releaseBox` once it will call with that pointer no more.
#if GTK
  import CellwheelCGTK

  typealias Widget = UnsafeMutablePointer<GtkWidget>
  typealias Adjustment = UnsafeMutablePointer<GtkAdjustment>

  final class Box<Value> {
    let value: Value

    init(_ value: Value) {
      self.value = value
    }

    static func retaining(_ value: Value) -> gpointer {
      Unmanaged.passRetained(Box(value)).toOpaque()
    }

    static func value(at pointer: gpointer?) -> Value? {
      pointer.map { Unmanaged<Box>.fromOpaque($0).takeUnretainedValue().value }
    }
  }

  func releaseBox(_ pointer: gpointer?) {
    if let pointer { Unmanaged<AnyObject>.fromOpaque(pointer).release() }
  }

  /// Views an instance or a class as one of its ancestors.
  func cast<Target>(_ pointer: UnsafeMutableRawPointer?) -> UnsafeMutablePointer<Target> {
    pointer!.assumingMemoryBound(to: Target.self)
  }

  /// Returns whether an object is of a type, or of one that derives from it or implements it.
  func isInstance(_ object: UnsafeMutableRawPointer?, of type: GType) -> Bool {
    object != nil && g_type_check_instance_is_a(cast(object), type) != 0
  }

  func children(of widget: Widget) -> [Widget] {
    gtk_widget_get_first_child(widget).map {
      Array(sequence(first: $0) { gtk_widget_get_next_sibling($0) })
    } ?? []
  }

  /// Returns a widget's event controllers, which it owns.
  func controllers(of widget: Widget) -> [gpointer] {
    let list = gtk_widget_observe_controllers(widget)
    defer { g_object_unref(gpointer(list)) }
    let controllers = (0..<g_list_model_get_n_items(list)).compactMap {
      g_list_model_get_item(list, $0)
    }
    controllers.forEach(g_object_unref)
    return controllers
  }

  // MARK: Callbacks

  /// The arguments of a signal, after the instance.
  struct SignalArguments {
    fileprivate let values: UnsafePointer<GValue>

    func double(_ index: Int) -> Double { g_value_get_double(values + 1 + index) }
    func text(_ index: Int) -> String {
      g_value_get_string(values + 1 + index).map(String.init(cString:)) ?? ""
    }
    func integer(_ index: Int) -> Int32 {
      Int32(truncatingIfNeeded: g_value_get_uint(values + 1 + index))
    }
  }

  /// Calls `handler` for a signal while `target` lives. A handler that returns true has used the event.
  @discardableResult
  func connect<Target: AnyObject, Result>(
    _ object: OpaquePointer, _ signal: String, to target: Target, isLast: Bool = false,
    _ handler: @escaping (Target, SignalArguments) -> Result
  ) -> gulong {
    connect(gpointer(object), signal, isLast: isLast) { [weak target] arguments in
      target.map { handler($0, arguments) } as? Bool == true
    }
  }

  /// Calls a closure whenever a widget, or any other GObject, emits a signal.
  ///
  /// The closure is released with the object. A cell's view owns its widget, so capture the view weakly
  /// or unowned. A name that the object does not have gets a warning from GLib.
  ///
  /// - Returns: The id that `g_signal_handler_disconnect` takes.
  @discardableResult
  public func connectSignal(
    _ name: String, of object: UnsafeMutableRawPointer, _ action: @escaping () -> Void
  ) -> gulong {
    connect(object, name, isLast: false) { _ in
      action()
      return false
    }
  }

  private typealias Handler = (SignalArguments) -> Bool

  private func connect(
    _ object: gpointer, _ signal: String, isLast: Bool, _ handler: @escaping Handler
  ) -> gulong {
    let box = Box<Handler>.retaining(handler)
    let closure = g_closure_new_simple(guint(MemoryLayout<GClosure>.size), box)
    g_closure_ref(closure)
    g_closure_sink(closure)
    defer { g_closure_unref(closure) }
    g_closure_add_finalize_notifier(closure, box) { box, _ in releaseBox(box) }
    g_closure_set_marshal(closure) { closure, result, _, values, _, _ in
      let handler = Box<Handler>.value(at: closure?.pointee.data)
      let isUsed = values.flatMap { handler?(SignalArguments(values: $0)) }
      if let result, isUsed == true { g_value_set_boolean(result, 1) }
    }
    return g_signal_connect_closure(object, signal, closure, isLast ? 1 : 0)
  }

  /// Calls `body` once after a delay, and returns the id that `g_source_remove` cancels.
  func after(milliseconds: guint, _ body: @escaping () -> Void) -> guint {
    after(milliseconds: milliseconds, Box(body))
  }

  /// Does the same with a closure that is already boxed.
  func after(milliseconds: guint, _ body: Box<() -> Void>) -> guint {
    g_timeout_add_full(
      G_PRIORITY_DEFAULT, milliseconds,
      { box in
        Box<() -> Void>.value(at: box)?()
        return 0
      }, Unmanaged.passRetained(body).toOpaque(), releaseBox)
  }

  /// Calls `body` with the seconds on the frame clock, for each frame until the id is removed.
  func onEachFrame(of widget: Widget, _ body: @escaping (Double) -> Void) -> guint {
    gtk_widget_add_tick_callback(
      widget,
      { _, clock, box in
        Box<(Double) -> Void>.value(at: box)?(Double(gdk_frame_clock_get_frame_time(clock)) / 1e6)
        return 1
      }, Box<(Double) -> Void>.retaining(body), releaseBox)
  }

  /// Keeps `owner` alive while anything else refers to `widget`, and `widget` until `owner` calls
  /// ``untie(_:)``. So either keeps both, and there is no cycle.
  func tie(_ widget: Widget, to owner: AnyObject) {
    g_object_add_toggle_ref(cast(widget), toggle, nil)
    let weakOwner: () -> AnyObject? = { [weak owner] in owner }
    g_object_set_data_full(cast(widget), "cellwheel-owner", Box.retaining(weakOwner), releaseBox)
    toggle(nil, cast(widget), 0)
  }

  func untie(_ widget: Widget) {
    g_object_remove_toggle_ref(cast(widget), toggle, nil)
  }

  private let toggle: GToggleNotify = { _, object, isLast in
    let owner = owner(of: cast(object))
    // Released last, because that may finalize the object.
    let old = g_object_steal_data(object, "cellwheel-keep")
    if isLast == 0, let owner { g_object_set_data(object, "cellwheel-keep", Box.retaining(owner)) }
    releaseBox(old)
  }

  /// Returns what ``tie(_:to:)`` tied to a widget.
  func owner(of widget: Widget) -> AnyObject? {
    Box<() -> AnyObject?>.value(at: g_object_get_data(cast(widget), "cellwheel-owner"))?()
  }
#endif
