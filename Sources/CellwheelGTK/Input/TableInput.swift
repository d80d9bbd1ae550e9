#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Passes a table the pointer. The scrolled window sees to the wheel and to a finger's scrolls.
  final class TableInput: PointerListener {
    let gesture: TableGesture
    private let table: TableEngine
    private var controller: PointerController?

    init(table: TableEngine, widget: Widget, focus: KeyboardFocus) {
      (self.table, gesture) = (table, TableGesture(table, tolerance: 8))
      controller = PointerController(in: widget, focus: focus, listener: self)
      let motion: OpaquePointer = gtk_event_controller_motion_new()
      gtk_widget_add_controller(widget, motion)
      connect(motion, "motion", to: self) { this, arguments in
        guard !this.gesture.isDragging else { return }
        gtk_widget_set_cursor_from_name(
          widget, this.gesture.column(withEdgeAt: arguments.point(0)) == nil ? nil : "col-resize")
      }
    }

    var isDragging: Bool { gesture.isDragging }
    var hasMenu: Bool { table.hasContextMenu }

    func press(_ press: Press) {
      gesture.tolerance = press.tolerance
      gesture.press(
        at: press.point, isTouch: press.isTouch, effect: press.modifiers.clickEffect,
        clickCount: press.clickCount)
    }

    func move(to point: LayoutPoint) { gesture.move(to: point) }
    func hold() { gesture.hold() }
    func release(at point: LayoutPoint, velocity: LayoutPoint) { gesture.release(at: point) }
    func cancel() { gesture.cancel() }
    func requestMenu(at point: LayoutPoint) {
      table.requestContextMenu(at: table.contentPoint(point))
    }
  }
#endif
