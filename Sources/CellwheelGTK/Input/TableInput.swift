#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Passes a table the pointer and the keys. The scrolled window sees to the wheel and to a finger's scrolls.
  final class TableInput {
    private let table: TableEngine
    private let widget: Widget
    private let focus: KeyboardFocus
    private let gesture: TableGesture
    private var keys: KeyController?
    private var pointer: PointerController?

    init(table: TableEngine, widget: Widget, focus: KeyboardFocus) {
      (self.table, self.widget, self.focus) = (table, widget, focus)
      gesture = TableGesture(table, tolerance: 4)
      keys = KeyController(in: widget, focus: focus) { [weak self] in self?.press($0) ?? false }
      pointer = PointerController(in: widget, focus: focus, listener: self)
      let motion: OpaquePointer = gtk_event_controller_motion_new()
      gtk_widget_add_controller(widget, motion)
      connect(motion, "motion", to: self) { this, arguments in
        guard !this.gesture.isDragging else { return }
        gtk_widget_set_cursor_from_name(
          widget, this.gesture.column(withEdgeAt: arguments.point(0)) == nil ? nil : "col-resize")
      }
    }

    private func press(_ key: KeyPress) -> Bool {
      let modifiers = key.modifiers
      if let direction = key.direction, !modifiers.hasAlt {
        table.moveFocus(
          forKey: direction, withControl: modifiers.hasControl, extending: modifiers.hasShift)
      } else if key.value == GDK_KEY_Tab || key.value == GDK_KEY_ISO_Left_Tab, !modifiers.hasControl
      {
        // With Control it leaves the table, as everywhere in GTK.
        table.moveFocus(modifiers.hasShift ? .previous : .next)
      } else if key.isEnter, focus.control == nil, table.onActivate != nil,
        let position = table.focusedPosition
      {
        table.activate(at: position)
      } else if key.isMenu, table.onContextMenu != nil {
        table.requestContextMenu()
      } else if key.isControlA {
        if modifiers.hasShift { table.deselectAll() } else { table.selectAll() }
      } else if key.value == GDK_KEY_Escape, gesture.isDragging {
        gesture.cancel()
      } else {
        return false
      }
      return true
    }
  }

  extension TableInput: PointerListener {
    var isDragging: Bool { gesture.isDragging }
    var hasMenu: Bool { table.onContextMenu != nil }

    func press(at point: LayoutPoint, isTouch: Bool, modifiers: Modifiers) {
      gesture.press(at: point, isTouch: isTouch, isExtending: modifiers.hasShift)
    }

    func move(to point: LayoutPoint) { gesture.move(to: point) }
    func hold() {}
    func cancel() { gesture.cancel() }
    func requestMenu(at point: LayoutPoint) {
      table.requestContextMenu(at: table.contentPoint(point))
    }

    func release(at point: LayoutPoint, velocity: LayoutPoint, doubleClickTime: Double) {
      gesture.release(at: point, time: monotonicTime, doubleClickTime: doubleClickTime)
    }
  }
#endif
