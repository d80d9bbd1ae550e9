#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Passes presses of the mouse and of a finger to a ``PointerGesture``.
  ///
  /// A button or an entry in a cell, and the scrolled window under a finger, cancel the press by
  /// claiming it first.
  final class PointerInput {
    let gesture: PointerGesture
    private let engine: CollectionEngine
    private let widget: Widget
    private let focus: KeyboardFocus
    private let drag: OpaquePointer = gtk_gesture_drag_new()
    private var start: LayoutPoint = .zero
    /// GTK says this just before the drag ends, and has forgotten it by then.
    private var velocity: LayoutPoint = .zero

    init(engine: CollectionEngine, widget: Widget, focus: KeyboardFocus) {
      (self.engine, self.widget, self.focus) = (engine, widget, focus)
      gesture = PointerGesture(engine, tolerance: 8)
      let swipe: OpaquePointer = gtk_gesture_swipe_new()
      let hold: OpaquePointer = gtk_gesture_long_press_new()
      let menu: OpaquePointer = gtk_gesture_click_new()
      gtk_gesture_single_set_button(menu, guint(GDK_BUTTON_SECONDARY))
      for gesture in [drag, swipe, hold, menu] { gtk_widget_add_controller(widget, gesture) }
      for gesture in [swipe, hold] { gtk_gesture_group(gesture, drag) }
      connect(drag, "drag-begin", to: self) { $0.begin(at: $1.point(0)) }
      connect(drag, "drag-update", to: self) { this, arguments in
        this.claimIfDragging { this.gesture.move(to: this.point(arguments.point(0))) }
      }
      connect(swipe, "swipe", to: self) { $0.velocity = $1.point(0) }
      connect(drag, "drag-end", to: self) { $0.end(at: $0.point($1.point(0))) }
      connect(drag, "cancel", to: self) { this, _ in this.gesture.cancel() }
      connect(hold, "pressed", to: self) { this, _ in this.hold() }
      connect(menu, "pressed", to: self) { $0.requestMenu(at: $1.point(1), claiming: menu) }
    }

    private var isTouch: Bool {
      gtk_gesture_get_device(drag).map(gdk_device_get_source) == GDK_SOURCE_TOUCHSCREEN
    }

    private func point(_ offset: LayoutPoint) -> LayoutPoint {
      LayoutPoint(x: start.x + offset.x, y: start.y + offset.y)
    }

    private func begin(at point: LayoutPoint) {
      (start, velocity) = (point, .zero)
      gesture.press(
        at: point, isTouch: isTouch, effect: isTouch ? nil : Modifiers(of: drag).clickEffect)
    }

    /// A finger that holds an item which cannot be lifted asks for its menu.
    private func hold() {
      claimIfDragging(after: gesture.hold)
      if isTouch, !gesture.isDragging { requestMenu(at: start, claiming: drag) }
    }

    private func claimIfDragging(after step: () -> Void) {
      let wasDragging = gesture.isDragging
      step()
      guard gesture.isDragging, !wasDragging else { return }
      gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED)
      // So that Escape comes here.
      focus.take()
    }

    private func end(at point: LayoutPoint) {
      // GTK also ends a drag that another widget has claimed.
      let sequence = gtk_gesture_single_get_current_sequence(drag)
      guard gtk_gesture_get_sequence_state(drag, sequence) != GTK_EVENT_SEQUENCE_DENIED else {
        return gesture.cancel()
      }
      if gesture.isPressing { focus.take() }
      let doubleClickTime = Double(cellwheel_double_click_time(widget)) / 1_000
      gesture.release(
        at: point, velocity: velocity, time: monotonicTime, doubleClickTime: doubleClickTime)
    }

    private func requestMenu(at point: LayoutPoint, claiming claimant: OpaquePointer) {
      guard engine.onContextMenu != nil, !gesture.isDragging else { return }
      gesture.cancel()
      gtk_gesture_set_state(claimant, GTK_EVENT_SEQUENCE_CLAIMED)
      focus.take()
      engine.requestContextMenu(at: engine.contentPoint(point))
    }
  }

  extension SignalArguments {
    func point(_ index: Int) -> LayoutPoint { LayoutPoint(x: double(index), y: double(index + 1)) }
  }
#endif
