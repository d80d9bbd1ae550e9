#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Turns a press of the mouse or a finger into a tap, a drag of a carousel, or a move of an item.
  ///
  /// A button or an entry in a cell, and the scrolled window under a finger, cancel the press by
  /// claiming it first.
  final class PointerInput {
    private enum Phase {
      case idle, pressing, moving
      case dragging(carousel: Int, distance: Double)
    }

    /// How far a press may wander and still be a tap.
    private static let tolerance: Double = 8

    private let engine: CollectionEngine
    private let widget: Widget
    private let drag: OpaquePointer = gtk_gesture_drag_new()
    private let swipe: OpaquePointer = gtk_gesture_swipe_new()
    private var phase: Phase = .idle
    private var start: LayoutPoint = .zero

    init(engine: CollectionEngine, widget: Widget) {
      self.engine = engine
      self.widget = widget
      let hold: OpaquePointer = gtk_gesture_long_press_new()
      for gesture in [drag, swipe, hold] { gtk_widget_add_controller(widget, gesture) }
      for gesture in [swipe, hold] { gtk_gesture_group(gesture, drag) }
      connect(drag, "drag-begin", to: self) {
        $0.begin(at: LayoutPoint(x: $1.double(0), y: $1.double(1)))
      }
      connect(drag, "drag-update", to: self) { $0.update(x: $1.double(0), y: $1.double(1)) }
      connect(drag, "drag-end", to: self) { $0.end(x: $1.double(0), y: $1.double(1)) }
      connect(drag, "cancel", to: self) { this, _ in this.cancel() }
      connect(hold, "pressed", to: self) { this, _ in this.lift() }
    }

    private var isTouch: Bool {
      gtk_gesture_get_device(drag).map(gdk_device_get_source) == GDK_SOURCE_TOUCHSCREEN
    }

    private func point(x: Double, y: Double) -> LayoutPoint {
      engine.contentPoint(LayoutPoint(x: start.x + x, y: start.y + y))
    }

    private func begin(at point: LayoutPoint) {
      (phase, start) = (.pressing, point)
      engine.press(at: engine.contentPoint(point))
    }

    private func update(x: Double, y: Double) {
      let (along, across) = engine.split(x: x, y: y)
      if case .pressing = phase, max(abs(x), abs(y)) > Self.tolerance {
        if abs(across) > abs(along), let carousel = engine.carousel(at: point(x: 0, y: 0)) {
          claim(for: .dragging(carousel: carousel, distance: 0))
        } else if !isTouch {
          lift()
        }
      }
      if case .moving = phase { engine.updateMove(to: point(x: x, y: y)) }
      guard case .dragging(let carousel, let before) = phase else { return }
      phase = .dragging(carousel: carousel, distance: across)
      engine.drag(by: before - across, inSection: carousel)
    }

    /// A mouse lifts an item by dragging it. A finger, which scrolls by dragging, holds it.
    private func lift() {
      guard case .pressing = phase, engine.beginMove(at: point(x: 0, y: 0)) else { return }
      claim(for: .moving)
    }

    private func claim(for next: Phase) {
      phase = next
      gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED)
      // So that Escape comes here.
      gtk_widget_grab_focus(widget)
    }

    private func end(x: Double, y: Double) {
      // GTK also ends a drag that another widget has claimed.
      let sequence = gtk_gesture_single_get_current_sequence(drag)
      guard gtk_gesture_get_sequence_state(drag, sequence) != GTK_EVENT_SEQUENCE_DENIED else {
        return cancel()
      }
      defer { phase = .idle }
      switch phase {
      case .idle: break
      case .pressing: release(at: point(x: x, y: y))
      case .moving: engine.endMove()
      case .dragging(let carousel, _):
        var (x, y): (Double, Double) = (0, 0)
        gtk_gesture_swipe_get_velocity(swipe, &x, &y)
        engine.fling(velocity: -engine.split(x: x, y: y).across, inSection: carousel)
      }
    }

    private func release(at point: LayoutPoint) {
      gtk_widget_grab_focus(widget)
      guard let position = engine.position(at: point) else { return engine.release(at: point) }
      engine.focus(at: position, scrolls: false)
      guard position == engine.highlightedPosition, !isTouch else {
        return engine.release(at: point)
      }
      engine.click(position, with: Modifiers(of: drag)) { engine.release(at: point) }
      engine.cancelPress()
    }

    private func cancel() {
      if case .moving = phase { engine.cancelMove() }
      phase = .idle
      engine.cancelPress()
    }
  }
#endif
