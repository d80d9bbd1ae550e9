#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Passes a list the presses of the mouse and of a finger.
  final class PointerInput: PointerListener {
    let gesture: PointerGesture
    private let engine: CollectionEngine
    private var controller: PointerController?

    init(engine: CollectionEngine, widget: Widget, focus: KeyboardFocus) {
      (self.engine, gesture) = (engine, PointerGesture(engine, tolerance: 8))
      controller = PointerController(in: widget, focus: focus, listener: self)
    }

    var isDragging: Bool { gesture.isDragging }
    var hasMenu: Bool { engine.onContextMenu != nil }

    func press(_ press: Press) {
      gesture.tolerance = press.tolerance
      gesture.press(
        at: press.point, isTouch: press.isTouch,
        effect: press.isTouch ? nil : press.modifiers.clickEffect, clickCount: press.clickCount)
    }

    func move(to point: LayoutPoint) { gesture.move(to: point) }
    func hold() { gesture.hold() }
    func cancel() { gesture.cancel() }
    func requestMenu(at point: LayoutPoint) {
      engine.requestContextMenu(at: engine.contentPoint(point))
    }

    func release(at point: LayoutPoint, velocity: LayoutPoint) {
      gesture.release(at: point, velocity: velocity)
    }
  }
#endif
