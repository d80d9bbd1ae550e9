#if GTK
  import Cellwheel
  import CellwheelGTK
  import Foundation
  import XCTest

  typealias Widget = UnsafeMutablePointer<GtkWidget>

  /// A test in a real window of 400 by 500, on an X server of its own, with real input.
  class WindowTestCase: XCTestCase {
    private static let display: Void = {
      let (server, pipe) = (Process(), Pipe())
      server.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      server.arguments = "Xvfb -displayfd 1 -terminate -screen 0 800x1000x24".split(separator: " ")
        .map(String.init)
      (server.standardOutput, server.standardError) = (pipe, FileHandle.nullDevice)
      try! server.run()
      let number = String(decoding: pipe.fileHandleForReading.availableData, as: UTF8.self)
      precondition(!number.isEmpty, "These tests need Xvfb and xdotool.")
      let settings = [
        "DISPLAY": ":" + number.trimmingCharacters(in: .newlines), "GDK_BACKEND": "x11",
        "GSK_RENDERER": "cairo", "GTK_A11Y": "test", "GSETTINGS_BACKEND": "memory",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
      ]
      for (name, value) in settings { setenv(name, value, 1) }
      gtk_init()
      g_log_set_always_fatal(
        GLogLevelFlags(G_LOG_LEVEL_WARNING.rawValue | G_LOG_LEVEL_CRITICAL.rawValue))
      cellwheel_add_style("cellwheel .padded { padding: 20px 0; }", 800)
    }()

    var host: GTKHost!
    var window: Widget!
    var scroller: Widget!
    var engine: CollectionEngine { host.engine }
    var adjustment: UnsafeMutablePointer<GtkAdjustment> {
      let get =
        engine.axis == .vertical
        ? gtk_scrolled_window_get_vadjustment : gtk_scrolled_window_get_hadjustment
      return get(OpaquePointer(scroller))!
    }

    override func setUp() {
      Self.display
    }

    override func tearDown() {
      close()
    }

    func open(
      _ engine: CollectionEngine = CollectionEngine(size: .zero),
      @SectionBuilder _ sections: () -> [any BaseSection]
    ) {
      host = GTKHost(engine)
      engine.set(sections: sections())
      scroller = scrolled(host)
      present(scroller)
    }

    func scrolled(_ host: GTKHost) -> Widget {
      let scroller: Widget = gtk_scrolled_window_new()
      gtk_scrolled_window_set_child(OpaquePointer(scroller), host.widget)
      return scroller
    }

    /// Shows a widget that has an engine in it, which is that of ``host`` unless it is named.
    func present(_ content: Widget, showing shown: (any HostedEngine)? = nil) {
      window = gtk_window_new()
      gtk_window_set_child(cast(window), content)
      gtk_window_set_decorated(cast(window), 0)
      gtk_window_set_default_size(cast(window), 400, 500)
      gtk_window_present(cast(window))
      wait { (shown ?? engine).size.height == 500 }
      send("mousemove 200 250")
    }

    func close() {
      if let window { gtk_window_destroy(cast(window)) }
      (window, host) = (nil, nil)
    }

    /// Runs xdotool, and then GTK's loop until its events are handled and drawn.
    func send(_ commands: String) {
      run("xdotool " + commands)
    }

    func run(_ command: String) {
      let tool = Process()
      tool.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      tool.arguments = command.split(separator: " ").map(String.init)
      tool.standardOutput = FileHandle.nullDevice
      try! tool.run()
      wait { !tool.isRunning }
      XCTAssertEqual(tool.terminationStatus, 0)
      gdk_display_sync(gdk_display_get_default())
      drawFrames()
    }

    /// Drags the mouse through some points, slowly enough for GTK to see each, and leaves it down.
    func drag(_ points: (x: Int, y: Int)...) {
      let moves = points.map { "mousemove \($0.x) \($0.y) sleep 0.03" }
      send(([moves[0], "mousedown 1"] + moves.dropFirst()).joined(separator: " "))
    }

    /// Emits a signal of a widget's controller, for input that this X server cannot send.
    func emit(_ signal: String, of type: GType, in widget: Widget, _ x: Double = 0, _ y: Double = 0)
    {
      let list = gtk_widget_observe_controllers(widget)
      let controllers = (0..<g_list_model_get_n_items(list)).map {
        g_list_model_get_item(list, $0)!
      }
      defer { for object in controllers + [gpointer(list!)] { g_object_unref(object) } }
      var values = [GValue](repeating: GValue(), count: 4)
      for (index, name) in ["GObject", "gdouble", "gdouble", "gboolean"].enumerated() {
        g_value_init(&values[index], g_type_from_name(name))
      }
      g_value_set_object(
        &values[0], controllers.first { $0.load(as: UnsafePointer<GType>.self).pointee == type })
      g_value_set_double(&values[1], x)
      g_value_set_double(&values[2], y)
      var result = values[3]
      g_signal_emitv(values, g_signal_lookup(signal, type), 0, &result)
      g_value_unset(&values[0])
    }

    var selected: [Int] { engine.selectedPositions.map(\.item) }
    var focusedWidget: Widget? { gtk_window_get_focus(cast(window)) }

    func drawFrames() {
      let clock = gtk_widget_get_frame_clock(window)
      let last = gdk_frame_clock_get_frame_counter(clock) + 3
      wait {
        gtk_widget_queue_draw(window)
        return gdk_frame_clock_get_frame_counter(clock) >= last
      }
    }

    func wait(file: StaticString = #filePath, line: UInt = #line, until condition: () -> Bool) {
      let deadline = Date(timeIntervalSinceNow: 10)
      while !condition() {
        guard Date() < deadline else {
          return XCTFail("It never happened.", file: file, line: line)
        }
        if g_main_context_iteration(nil, 0) == 0 { usleep(1_000) }
      }
    }

    /// Runs GTK's loop until the offset and the adjustment have not changed for 0.4 seconds.
    func waitForRest() {
      var (last, since) = ([Double](), Date())
      wait {
        let now = [engine.contentOffset, gtk_adjustment_get_value(adjustment)]
        if now != last || engine.isAnimating { (last, since) = (now, Date()) }
        return since.timeIntervalSinceNow < -0.4
      }
    }

    /// The widgets that GTK shows, in the order of siblings.
    var shownWidgets: [Widget] {
      sequence(first: gtk_widget_get_first_child(host.widget)) { gtk_widget_get_next_sibling($0) }
        .filter { gtk_widget_get_child_visible($0) != 0 && gtk_widget_get_width($0) > 0 }
    }

    func pause(_ seconds: Double) {
      let end = Date(timeIntervalSinceNow: seconds)
      wait { Date() > end }
    }

    func setScale(_ scale: Int32) {
      typealias SetScale = @convention(c) (OpaquePointer?, Int32) -> Void
      unsafeBitCast(dlsym(nil, "gdk_x11_display_set_surface_scale"), to: SetScale.self)(
        gdk_display_get_default(), scale)
    }

    /// Returns whether a screen reader would hear a text as a widget's name or description.
    func hears(
      _ text: String?, as property: GtkAccessibleProperty = GTK_ACCESSIBLE_PROPERTY_LABEL,
      of widget: Widget
    ) -> Bool {
      guard let text else {
        return gtk_test_accessible_has_property(OpaquePointer(widget), property) == 0
      }
      // It is variadic, which on Linux passes pointers as any function does.
      typealias Check =
        @convention(c) (Widget, UInt32, UnsafePointer<CChar>) -> UnsafeMutablePointer<CChar>?
      let mismatch = unsafeBitCast(
        dlsym(nil, "gtk_test_accessible_check_property"), to: Check.self)(
          widget, property.rawValue, text)
      defer { g_free(mismatch) }
      return mismatch == nil
    }

    func bounds(of widget: Widget) -> LayoutRect {
      var rect = graphene_rect_t()
      XCTAssertEqual(gtk_widget_compute_bounds(widget, host.widget, &rect), 1)
      return LayoutRect(
        x: Double(rect.origin.x), y: Double(rect.origin.y), width: Double(rect.size.width),
        height: Double(rect.size.height))
    }

    func widget(_ item: Int, section: Int = 0) -> Widget {
      (engine.cell(at: ItemPosition(section: section, item: item))?.view as! any GTKView).widget
    }

    func text(atX x: Double = 20, y: Double) -> String? {
      let hit = gtk_widget_pick(host.widget, x, y, GTK_PICK_DEFAULT)
      return hit == host.widget ? nil : hit.map(text)
    }

    func text(of label: Widget) -> String {
      String(cString: gtk_label_get_text(OpaquePointer(label)))
    }
  }

  func cast<Target>(_ widget: Widget) -> UnsafeMutablePointer<Target> {
    UnsafeMutableRawPointer(widget).assumingMemoryBound(to: Target.self)
  }

  func rows(
    _ items: some RandomAccessCollection<Int>, id: Int = 0,
    _ layout: any SectionLayout = .list(extent: 50)
  )
    -> CollectionSection<Int>
  {
    CollectionSection(id: id, items: items, itemID: \.self, view: Row.self, layout: layout)
  }

  /// A label with the model's number, and one to three lines.
  final class Row: ReusableView, HasModel, GTKView {
    nonisolated(unsafe) static var count = 0
    let widget: Widget = gtk_label_new(nil)
    var model = 0 {
      didSet {
        gtk_label_set_text(OpaquePointer(widget), "\(model)")
        gtk_widget_set_size_request(widget, -1, Int32(30 + abs(model) % 3 * 9))
      }
    }

    init() { Self.count += 1 }
    deinit { Self.count -= 1 }
  }

  /// An entry on the left half, and a check button on the right.
  final class Form: ReusableView, HasModel, GTKView {
    let widget: Widget = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)
    let entry: Widget = gtk_entry_new()
    let toggle: Widget = gtk_toggle_button_new()
    var model = 0

    init() {
      gtk_box_set_homogeneous(cast(widget), 1)
      for child in [entry, toggle] { gtk_box_append(cast(widget), child) }
    }

    var isOn: Bool { gtk_toggle_button_get_active(cast(toggle)) != 0 }
    var typed: String { String(cString: gtk_editable_get_text(OpaquePointer(entry))) }
  }
#endif
