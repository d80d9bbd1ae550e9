#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// A button or a finger that has gone down.
  struct Press {
    let point: LayoutPoint
    let isTouch: Bool
    let modifiers: Modifiers
    let clickCount: Int
    /// How far it may wander and still be a click, as the desktop has it.
    let tolerance: Double
  }

  /// What hears the presses of the mouse and of a finger. Points are in the widget.
  protocol PointerListener: AnyObject {
    /// Whether the press has become more than a click.
    var isDragging: Bool { get }
    var hasMenu: Bool { get }

    func press(_ press: Press)
    func move(to point: LayoutPoint)
    func hold()
    func release(at point: LayoutPoint, velocity: LayoutPoint)
    func cancel()
    func requestMenu(at point: LayoutPoint)
  }

  /// Turns GTK's gestures into one press for a listener, which must own it.
  ///
  /// A button or an entry in a cell, and the scrolled window under a finger, cancel the press by
  /// claiming it first.
  final class PointerController {
    private unowned let listener: any PointerListener
    private let widget: Widget
    private let focus: KeyboardFocus
    private let drag: OpaquePointer = gtk_gesture_drag_new()
    private var start: LayoutPoint = .zero
    /// `GtkGestureClick` counts by a timer, which a slow callback lets run out.
    private var clicks: ClickCounter = ClickCounter()
    /// The control in a cell that had the focus as the press began.
    private var control: Widget?
    /// GTK says this just before the drag ends, and has forgotten it by then.
    private var velocity: LayoutPoint = .zero
    /// Whether the press is still the listener's, and whether it has been claimed from other widgets.
    private var press: (isLive: Bool, isClaimed: Bool) = (false, false)

    init(in widget: Widget, focus: KeyboardFocus, listener: any PointerListener) {
      (self.widget, self.focus) = (widget, focus)
      self.listener = listener
      let swipe: OpaquePointer = gtk_gesture_swipe_new()
      let hold: OpaquePointer = gtk_gesture_long_press_new()
      let menu: OpaquePointer = gtk_gesture_click_new()
      gtk_gesture_single_set_button(menu, guint(GDK_BUTTON_SECONDARY))
      for gesture in [drag, swipe, hold, menu] { gtk_widget_add_controller(widget, gesture) }
      for gesture in [swipe, hold] { gtk_gesture_group(gesture, drag) }
      connect(drag, "drag-begin", to: self) { $0.begin(at: $1.point(0)) }
      connect(drag, "drag-update", to: self) { $0.move(by: $1.point(0)) }
      connect(swipe, "swipe", to: self) { $0.velocity = $1.point(0) }
      connect(drag, "drag-end", to: self) { $0.end(at: $0.point($1.point(0))) }
      connect(drag, "cancel", to: self) { this, _ in this.cancel() }
      connect(hold, "pressed", to: self) { this, _ in this.hold() }
      connect(menu, "pressed", to: self) { $0.requestMenu(at: $1.point(1), claiming: menu) }
    }

    private var isTouch: Bool {
      gtk_gesture_get_device(drag).map(gdk_device_get_source) == GDK_SOURCE_TOUCHSCREEN
    }

    private func point(_ offset: LayoutPoint) -> LayoutPoint {
      LayoutPoint(x: start.x + offset.x, y: start.y + offset.y)
    }

    /// The events of a popover also pass through its parent.
    private func isInPopover(_ gesture: OpaquePointer) -> Bool {
      let surface = gtk_event_controller_get_current_event(gesture).flatMap(gdk_event_get_surface)
      return surface != nil && surface != gtk_native_get_surface(gtk_widget_get_native(widget))
    }

    private func begin(at point: LayoutPoint) {
      guard !isInPopover(drag) else { return cancel() }
      (start, velocity, press) = (point, .zero, (true, false))
      func setting(_ name: String) -> Double { Double(cellwheel_setting(widget, name)) }
      let count = clicks.count(
        at: point, time: Double(gtk_event_controller_get_current_event_time(drag)) / 1_000,
        within: (
          setting("gtk-double-click-time") / 1_000,
          setting("gtk-double-click-distance") * (isTouch ? 4 : 1)
        ))
      control = focus.control
      listener.press(
        Press(
          point: point, isTouch: isTouch, modifiers: Modifiers(of: drag), clickCount: count,
          tolerance: setting("gtk-dnd-drag-threshold")))
    }

    private func move(by offset: LayoutPoint) {
      listener.move(to: point(offset))
      claimIfDragging()
    }

    /// A finger that holds what cannot be lifted asks for its menu.
    private func hold() {
      listener.hold()
      claimIfDragging()
      if isTouch { requestMenu(at: start, claiming: drag) }
    }

    private func claimIfDragging() {
      guard listener.isDragging, !exchange(&press.isClaimed, with: true) else { return }
      gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED)
      // So that Escape comes here.
      focus.take()
    }

    private func end(at point: LayoutPoint) {
      // GTK also ends a drag that another widget has claimed.
      let sequence = gtk_gesture_single_get_current_sequence(drag)
      guard press.isLive,
        gtk_gesture_get_sequence_state(drag, sequence) != GTK_EVENT_SEQUENCE_DENIED
      else { return cancel() }
      // A control may have taken the focus by this very click, as an editable label does.
      if !press.isClaimed, focus.control == nil || focus.control == control { focus.take() }
      listener.release(at: point, velocity: velocity)
      focus.follow()
    }

    private func cancel() {
      press.isLive = false
      listener.cancel()
    }

    private func requestMenu(at point: LayoutPoint, claiming claimant: OpaquePointer) {
      guard listener.hasMenu, !listener.isDragging, !isInPopover(claimant) else { return }
      cancel()
      gtk_gesture_set_state(claimant, GTK_EVENT_SEQUENCE_CLAIMED)
      focus.take()
      listener.requestMenu(at: point)
    }
  }

  extension SignalArguments {
    func point(_ index: Int) -> LayoutPoint { LayoutPoint(x: double(index), y: double(index + 1)) }
  }
#endif
