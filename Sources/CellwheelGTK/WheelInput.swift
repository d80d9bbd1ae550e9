#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Scrolls the carousel under the pointer with a wheel or a touchpad. What goes along the axis is
  /// left to the scrolled window.
  final class WheelInput {
    private let engine: CollectionEngine
    private let scroll: OpaquePointer
    private var pointer: LayoutPoint = .zero
    /// The carousel that fingers on a touchpad are dragging, or have just let go.
    private var dragged: Int?

    init(engine: CollectionEngine, widget: Widget) {
      self.engine = engine
      scroll = gtk_event_controller_scroll_new(
        GtkEventControllerScrollFlags(
          GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES.rawValue
            | GTK_EVENT_CONTROLLER_SCROLL_KINETIC.rawValue))
      let motion: OpaquePointer = gtk_event_controller_motion_new()
      for controller in [scroll, motion] { gtk_widget_add_controller(widget, controller) }
      for signal in ["enter", "motion"] {
        connect(motion, signal, to: self) {
          $0.pointer = LayoutPoint(x: $1.double(0), y: $1.double(1))
        }
      }
      connect(scroll, "scroll", to: self) { $0.scroll(x: $1.double(0), y: $1.double(1)) }
      connect(scroll, "scroll-end", to: self) { this, _ in this.letGo(x: 0, y: 0) }
      connect(scroll, "decelerate", to: self) { $0.letGo(x: $1.double(0), y: $1.double(1)) }
      connect(scroll, "scroll-begin", to: self) { this, _ in this.dragged = nil }
    }

    private func scroll(x: Double, y: Double) -> Bool {
      let (along, across) =
        Modifiers(of: scroll).hasShift ? engine.split(x: y, y: x) : engine.split(x: x, y: y)
      let isWheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL
      if isWheel { dragged = nil }
      guard
        let carousel = dragged
          ?? (abs(across) > abs(along) ? engine.carousel(at: engine.contentPoint(pointer)) : nil)
      else { return false }
      if isWheel {
        // A fling goes half as far as its speed, so a notch goes far enough to turn a page.
        let breadth = engine.axis == .vertical ? engine.size.width : engine.size.height
        engine.fling(velocity: across * 1.2 * breadth, inSection: carousel)
      } else {
        dragged = carousel
        engine.drag(by: across, inSection: carousel)
      }
      return true
    }

    private func letGo(x: Double, y: Double) {
      if let dragged { engine.fling(velocity: engine.split(x: x, y: y).across, inSection: dragged) }
    }
  }
#endif
