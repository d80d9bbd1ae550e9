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

  /// A shelf for one row of a table. A scroll moves it as a whole, and GTK keeps its picture until one of
  /// its cells changes. During a scroll it may also hold cells of other rows.
  final class Strip: Shelf {
    /// How far apart the origins of strips may be sideways, which keeps coordinates small enough for GTK.
    private static let reach: Double = 65_536

    private var pixels: PixelGrid = PixelGrid()
    private var size: (width: Int32, height: Int32) = (1, 1)
    private var isHeard: Bool = true

    /// - Parameters:
    ///   - didAllocate: Called whenever it has allocated its members.
    ///   - didFocus: Called with the member that GTK's focus has entered.
    init(didAllocate: @escaping (Strip) -> Void, didFocus: @escaping (Widget) -> Void) {
      self.didAllocate = didAllocate
      super.init(WidgetClass.makeStrip())
      let behavior = WidgetBehavior()
      behavior.allocate = { [weak self] _, _ in self?.allocateMembers() }
      behavior.snapshot = { [weak self] snapshot in
        guard let self, let layers else { return }
        for layer in layers { drawMembers(inLayer: layer, on: snapshot) }
      }
      (behavior.contains, behavior.didFocusChild) = ({ _, _ in false }, didFocus)
      behavior.install(in: widget)
    }

    private let didAllocate: (Strip) -> Void

    /// Moves it to where it shows in a viewport, and allocates its members only if any has changed.
    func allocate(in view: LayoutRect, from corner: LayoutPoint, on grid: PixelGrid) {
      let left = (view.x / Self.reach).rounded(.down) * Self.reach
      if isTouched || left != origin.x || grid != pixels {
        // A focused cell may be far away, and must not be what the others are measured from.
        let frames = members.lazy.compactMap { $0.cell?.frame }
        let frame = frames.first { $0.overlaps(view) } ?? frames.first
        (origin, pixels, isTouched) = (
          LayoutPoint(x: left, y: grid.rounded(frame?.y ?? view.y)), grid, true
        )
        if let frame {
          size = (Int32(Self.reach + view.width), Int32(withinReach(max(1, frame.height))))
        }
        if exchange(&isHeard, with: frame != nil) != isHeard {
          cellwheel_set_accessible_state(widget, GTK_ACCESSIBLE_STATE_HIDDEN, isHeard ? 0 : 1)
        }
      }
      place(
        widget, at: LayoutPoint(x: origin.x - corner.x, y: origin.y - corner.y), width: size.width,
        height: size.height)
      // GTK has the members allocated only if it knows of a change itself.
      if isTouched { allocateMembers() }
    }

    private func allocateMembers() {
      allocateMembers(on: pixels)
      didAllocate(self)
    }
  }
#endif
