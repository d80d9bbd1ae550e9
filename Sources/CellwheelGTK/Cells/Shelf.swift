#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// A widget, and the cells' widgets that are its children.
  class Shelf {
    let widget: Widget
    private(set) var members: [Child] = []
    /// Where the widget's corner is in the content.
    var origin: LayoutPoint = .zero
    /// Whether a member has come, gone or moved since the last layout.
    var isTouched: Bool = true
    /// The layers that its members are drawn in, as of the last layout.
    private(set) var layers: ClosedRange<Int>?

    init(_ widget: Widget) {
      self.widget = widget
    }

    /// Makes a widget its child, in a role for screen readers, before a sibling or else last.
    func add(_ child: Child, as role: GtkAccessibleRole, before sibling: Widget?) {
      child.shelf?.remove(child)
      child.speech.tellRole(role)
      members.append(child)
      (child.shelf, isTouched) = (self, true)
      gtk_widget_insert_before(child.widget, widget, sibling)
    }

    func remove(_ child: Child) {
      members.removeAll { $0 === child }
      (child.shelf, isTouched) = (nil, true)
      gtk_widget_unparent(child.widget)
    }

    func allocateMembers(on pixels: PixelGrid) {
      var (hasNewLook, lowest, highest) = (false, Int.max, Int.min)
      for child in members {
        if child.allocate(from: origin, on: pixels) { hasNewLook = true }
        if let layer = child.layer { (lowest, highest) = (min(lowest, layer), max(highest, layer)) }
      }
      (layers, isTouched) = (lowest <= highest ? lowest...highest : nil, false)
      if hasNewLook { gtk_widget_queue_draw(widget) }
    }

    func drawMembers(inLayer layer: Int, on snapshot: OpaquePointer?) {
      for child in members where child.layer == layer { child.draw(on: snapshot) }
    }

    /// Puts some of the widget's children in an order. Moving a widget restyles it, so the longest run
    /// that is in order stays where it is.
    func order(_ wanted: [Widget]) {
      let siblings = children(of: widget)
      guard !wanted.isEmpty, siblings != wanted else { return }
      let places = Dictionary(uniqueKeysWithValues: zip(siblings, 0...))
      var (kept, start) = (0..<1, 0)
      for end in wanted.indices.dropFirst() {
        if places[wanted[end], default: 0] < places[wanted[end - 1], default: 0] { start = end }
        if end + 1 - start > kept.count { kept = start..<end + 1 }
      }
      for index in 0..<kept.lowerBound {
        gtk_widget_insert_before(wanted[index], widget, wanted[kept.lowerBound])
      }
      for index in kept.upperBound..<wanted.count {
        gtk_widget_insert_after(wanted[index], widget, wanted[index - 1])
      }
    }
  }
#endif
