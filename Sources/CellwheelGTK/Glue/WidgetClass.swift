#if GTK
  import CellwheelCGTK
  /// What a widget that is written in Swift does in place of GTK's virtual functions.
  final class WidgetBehavior {
    private static let key: GQuark = g_quark_from_string("cellwheel-behavior")

    var allocate: (_ width: Int32, _ height: Int32) -> Void = { _, _ in }
    /// Returns the natural width or height. The minimum is zero.
    var measure: (_ isVertical: Bool) -> Int32 = { _ in 0 }
    /// Moves GTK's focus, and returns whether that is still inside.
    var moveFocus: (GtkDirectionType) -> Bool = { _ in false }
    var snapshot: (OpaquePointer?) -> Void = { _ in }
    var contains: ((_ x: Double, _ y: Double) -> Bool)?
    var didFocusChild: (Widget) -> Void = { _ in }
    var property: (ScrollableProperty) -> Adjustment? = { _ in nil }
    var setProperty: (ScrollableProperty, Adjustment?) -> Void = { _, _ in }
    var dispose: () -> Void = {}

    /// Has a widget from ``WidgetClass`` behave in this way.
    func install(in widget: Widget) {
      g_object_set_qdata_full(cast(widget), Self.key, Box.retaining(self), releaseBox)
    }

    fileprivate static func of(_ object: UnsafeMutableRawPointer?) -> WidgetBehavior? {
      Box.value(at: g_object_get_qdata(cast(object), key))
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

    /// Returns the same with the name by which themes know a selection band.
    static func makeBand() -> Widget { make(band) }

    /// Returns a new floating widget that a screen reader takes for a table's row.
    static func makeStrip() -> Widget { make(strip) }

    private static let strip: GType = register("CellwheelStrip") { type, _ in
      overrideFunctions(in: type)
      gtk_widget_class_set_css_name(cast(type), "cellwheel")
      gtk_widget_class_set_accessible_role(cast(type), GTK_ACCESSIBLE_ROLE_ROW)
    }

    private static let band: GType = register("CellwheelBand") { type, _ in
      gtk_widget_class_set_css_name(cast(type), "rubberband")
      gtk_widget_class_set_accessible_role(cast(type), GTK_ACCESSIBLE_ROLE_NONE)
    }

    private static let plain: GType = register("CellwheelPlain") { type, _ in
      overrideFunctions(in: type)
      gtk_widget_class_set_accessible_role(cast(type), GTK_ACCESSIBLE_ROLE_NONE)
    }

    private static let scrollable: GType = {
      let type = register("CellwheelView") { type, _ in
        overrideFunctions(in: type)
        gtk_widget_class_set_css_name(cast(type), "cellwheel")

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
    widget.pointee.measure = { this, orientation, _, _, natural, _, _ in
      natural?.pointee =
        WidgetBehavior.of(this)?.measure(orientation == GTK_ORIENTATION_VERTICAL) ?? 0
    }
    widget.pointee.focus = { WidgetBehavior.of($0)?.moveFocus($1) == true ? 1 : 0 }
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
    // The scroll policy is always that of the minimum size.
    widget.pointee.parent_class.get_property = { this, id, value, _ in
      guard let property = ScrollableProperty(rawValue: id), property.isAdjustment else { return }
      g_value_set_object(value, WidgetBehavior.of(this)?.property(property))
    }
    widget.pointee.parent_class.set_property = { this, id, value, _ in
      guard let property = ScrollableProperty(rawValue: id), property.isAdjustment else { return }
      WidgetBehavior.of(this)?.setProperty(property, g_value_get_object(value).map(cast))
    }
  }

#endif
