#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Scrolls the carousel under the pointer with a wheel or a touchpad. What goes along the axis is
  /// left to the scrolled window.
  final class WheelInput {

    private let engine: CollectionEngine
    private let scroll: OpaquePointer
    private var pointer: LayoutPoint = .zero
    /// Whether a scroll has begun that will have an end, as one on a touchpad has.
    private var isContinuous: Bool = false
    /// Whether fingers on a touchpad are dragging a carousel.
    private var isDragging: Bool = false
    /// The carousel that they have just let go, until GTK says how fast.
    private var released: Int?
    /// The part of a notch that the wheel has turned since the last whole one.
    private var notches: Double = 0

    init(engine: CollectionEngine, widget: Widget) {
      self.engine = engine
      scroll = gtk_event_controller_scroll_new(
        GtkEventControllerScrollFlags(
          rawValue: GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES.rawValue
            | GTK_EVENT_CONTROLLER_SCROLL_KINETIC.rawValue))
      let motion: OpaquePointer = gtk_event_controller_motion_new()
      for controller in [scroll, motion] { gtk_widget_add_controller(widget, controller) }
      for signal in ["enter", "motion"] {
        connect(motion, signal, to: self) {
          $0.pointer = $1.point(0)
        }
      }
      connect(scroll, "scroll", to: self) { $0.scroll(x: $1.double(0), y: $1.double(1)) }
      connect(scroll, "scroll-end", to: self) { this, _ in this.letGo() }
      connect(scroll, "decelerate", to: self) { $0.fling(x: $1.double(0), y: $1.double(1)) }
      connect(scroll, "scroll-begin", to: self) { this, _ in
        (this.released, this.isContinuous) = (nil, true)
      }
    }

    private func scroll(x: Double, y: Double) -> Bool {
      let (along, across) = Modifiers(of: scroll).hasShift ? split(x: y, y: x) : split(x: x, y: y)
      // X11 gives a touchpad's distances in notches too.
      let source = gtk_event_controller_get_current_event_device(scroll).map(gdk_device_get_source)
      let isWheel =
        isInNotches && source != GDK_SOURCE_TOUCHPAD
        && (!isContinuous || source == GDK_SOURCE_MOUSE)
      guard
        let carousel = (isDragging && !isWheel ? engine.heldCarousel : nil)
          ?? (abs(across) > abs(along) ? engine.carousel(at: engine.contentPoint(pointer)) : nil)
      else { return false }
      isDragging = !isWheel
      guard isWheel else {
        engine.drag(by: across * unit, inSection: carousel)
        return true
      }
      notches = (notches * across < 0 ? 0 : notches) + across
      let whole = (notches * (1 + 1e-6)).rounded(.towardZero)
      notches -= whole
      if whole != 0 { engine.turnWheel(by: whole, inSection: carousel) }
      return true
    }

    private var isInNotches: Bool {
      gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL
    }

    /// How many pixels GTK's own scrolled window moves for a unit.
    private var unit: Double {
      isInNotches
        ? pow(engine.axis == .vertical ? engine.size.width : engine.size.height, 2 / 3) : 2.5
    }

    private func letGo() {
      isContinuous = false
      (released, isDragging) = (isDragging ? engine.heldCarousel : nil, false)
      fling(x: 0, y: 0)
    }

    private func fling(x: Double, y: Double) {
      if let released {
        engine.fling(velocity: split(x: x, y: y).across * unit, inSection: released)
      }
    }

    /// Splits a movement into its part along the axis, and its part in the direction of a carousel.
    private func split(x: Double, y: Double) -> (along: Double, across: Double) {
      engine.axis == .vertical ? (y, engine.layoutDirection == .rightToLeft ? -x : x) : (x, y)
    }
  }
#endif
