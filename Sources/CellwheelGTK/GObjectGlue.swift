// All the unsafe GObject code. Its invariant: each raw pointer given to GLib is a retained `Box`,
// which GLib releases through `releaseBox` once it will call with that pointer no more.
#if GTK
  import CellwheelCGTK

  typealias Widget = UnsafeMutablePointer<GtkWidget>
  typealias Adjustment = UnsafeMutablePointer<GtkAdjustment>

  private final class Box<Value> {
    let value: Value

    private init(_ value: Value) {
      self.value = value
    }

    static func retaining(_ value: Value) -> gpointer {
      Unmanaged.passRetained(Box(value)).toOpaque()
    }

    static func value(at pointer: gpointer?) -> Value? {
      pointer.map { Unmanaged<Box>.fromOpaque($0).takeUnretainedValue().value }
    }
  }

  private func releaseBox(_ pointer: gpointer?) {
    if let pointer { Unmanaged<AnyObject>.fromOpaque(pointer).release() }
  }

  /// Views an instance or a class as one of its ancestors.
  private func cast<Target>(_ pointer: UnsafeMutableRawPointer?) -> UnsafeMutablePointer<Target> {
    pointer!.assumingMemoryBound(to: Target.self)
  }

  // MARK: Callbacks

  /// The arguments of a signal, after the instance.
  struct SignalArguments {
    fileprivate let values: UnsafePointer<GValue>

    func double(_ index: Int) -> Double { g_value_get_double(values + 1 + index) }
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
    typealias Handler = (SignalArguments) -> Bool
    let box = Box<Handler>.retaining { [weak target] arguments in
      target.map { handler($0, arguments) } as? Bool == true
    }
    let closure = g_closure_new_simple(guint(MemoryLayout<GClosure>.size), box)
    g_closure_add_finalize_notifier(closure, box) { box, _ in releaseBox(box) }
    g_closure_set_marshal(closure) { closure, result, _, values, _, _ in
      let handler = Box<Handler>.value(at: closure?.pointee.data)
      let isUsed = values.flatMap { handler?(SignalArguments(values: $0)) }
      if let result { g_value_set_boolean(result, isUsed == true ? 1 : 0) }
    }
    return g_signal_connect_closure(gpointer(object), signal, closure, isLast ? 1 : 0)
  }

  /// Calls `body` once after a delay, and returns the id that `g_source_remove` cancels.
  func after(milliseconds: guint, _ body: @escaping () -> Void) -> guint {
    g_timeout_add_full(
      G_PRIORITY_DEFAULT, milliseconds,
      { box in
        Box<() -> Void>.value(at: box)?()
        return 0
      }, Box<() -> Void>.retaining(body), releaseBox)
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

  // MARK: Widget classes

  /// What a widget that is written in Swift does in place of GTK's virtual functions.
  struct WidgetBehavior {
    var allocate: (_ width: Int32, _ height: Int32) -> Void = { _, _ in }
    var snapshot: (OpaquePointer?) -> Void = { _ in }
    var contains: ((_ x: Double, _ y: Double) -> Bool)?
    var didFocusChild: (Widget) -> Void = { _ in }
    var property: (ScrollableProperty) -> Adjustment? = { _ in nil }
    var setProperty: (ScrollableProperty, Adjustment?) -> Void = { _, _ in }
    var dispose: () -> Void = {}

    /// Has a widget from ``WidgetClass`` behave in this way.
    func install(in widget: Widget) {
      g_object_set_data_full(cast(widget), "cellwheel-behavior", Box.retaining(self), releaseBox)
    }

    fileprivate static func of(_ object: UnsafeMutableRawPointer?) -> WidgetBehavior? {
      Box.value(at: g_object_get_data(cast(object), "cellwheel-behavior"))
    }
  }

  enum ScrollableProperty: guint, CaseIterable {
    case hadjustment = 1
    case vadjustment, hscrollPolicy, vscrollPolicy

    var isAdjustment: Bool { self == .hadjustment || self == .vadjustment }
    var name: String {
      ["hadjustment", "vadjustment", "hscroll-policy", "vscroll-policy"][Int(rawValue) - 1]
    }
  }

  enum WidgetClass {
    /// Returns a new floating `GtkScrollable`.
    static func makeScrollable() -> Widget { make(scrollable) }

    /// Returns a new floating widget that a screen reader does not hear.
    static func makePlain() -> Widget { make(plain) }

    private static let plain: GType = register("CellwheelPlain") { type, _ in
      overrideFunctions(in: type)
      gtk_widget_class_set_accessible_role(cast(type), GTK_ACCESSIBLE_ROLE_NONE)
    }

    private static let scrollable: GType = {
      let type = register("CellwheelView") { type, _ in
        overrideFunctions(in: type)
        gtk_widget_class_set_css_name(cast(type), "cellwheel")
        gtk_widget_class_set_accessible_role(cast(type), GTK_ACCESSIBLE_ROLE_LIST)
        for property in ScrollableProperty.allCases {
          g_object_class_override_property(cast(type), property.rawValue, property.name)
        }
      }
      var interface = GInterfaceInfo()
      g_type_add_interface_static(type, gtk_scrollable_get_type(), &interface)
      return type
    }()

    private static func make(_ type: GType) -> Widget {
      cast(g_object_new_with_properties(type, 0, nil, nil))
    }

    private static func register(_ name: String, setUp: GClassInitFunc) -> GType {
      g_type_register_static_simple(
        gtk_widget_get_type(), name, guint(MemoryLayout<GtkWidgetClass>.size), setUp,
        guint(MemoryLayout<GtkWidget>.size), nil, GTypeFlags(rawValue: 0))
    }
  }

  private var parentClass: GtkWidgetClass { cast(g_type_class_peek(gtk_widget_get_type())).pointee }

  private func overrideFunctions(in type: gpointer?) {
    let widget: UnsafeMutablePointer<GtkWidgetClass> = cast(type)
    widget.pointee.size_allocate = { this, width, height, _ in
      WidgetBehavior.of(this)?.allocate(width, height)
    }
    widget.pointee.snapshot = { WidgetBehavior.of($0)?.snapshot($1) }
    widget.pointee.contains = { this, x, y in
      WidgetBehavior.of(this)?.contains.map { $0(x, y) ? 1 : 0 } ?? parentClass.contains(this, x, y)
    }
    widget.pointee.set_focus_child = { this, child in
      parentClass.set_focus_child(this, child)
      if let child { WidgetBehavior.of(this)?.didFocusChild(child) }
    }
    widget.pointee.parent_class.dispose = { this in
      WidgetBehavior.of(this)?.dispose()
      parentClass.parent_class.dispose(this)
    }
    // A scroll policy chooses between a minimum and a natural size. Both are zero here.
    widget.pointee.parent_class.get_property = { this, id, value, _ in
      guard let property = ScrollableProperty(rawValue: id), property.isAdjustment else { return }
      g_value_set_object(value, WidgetBehavior.of(this)?.property(property))
    }
    widget.pointee.parent_class.set_property = { this, id, value, _ in
      guard let property = ScrollableProperty(rawValue: id), property.isAdjustment else { return }
      WidgetBehavior.of(this)?.setProperty(property, g_value_get_object(value).map(cast))
    }
  }

  /// Returns what ``tie(_:to:)`` tied to a widget.
  func owner(of widget: Widget) -> AnyObject? {
    Box<() -> AnyObject?>.value(at: g_object_get_data(cast(widget), "cellwheel-owner"))?()
  }
#endif
