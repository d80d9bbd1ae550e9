#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// One cell's widget. The cell owns this, so the widget lives as long as its view does.
  final class Child {
    let widget: Widget
    /// The cell, while it is on screen.
    private(set) weak var cell: ReusableCell?
    /// Its place among the children in the last layout, or nil if it has come since.
    var rank: Int?
    /// Where it is in the list's widget.
    private(set) var bounds: LayoutRect = .zero

    private var isVisible: Bool = true {
      didSet { gtk_widget_set_child_visible(widget, isVisible ? 1 : 0) }
    }
    private var isHeard: Bool = true
    private var measurement: (proposal: LayoutSize, size: LayoutSize)?

    /// Whether the widget is no control itself, so that the host has given it its role.
    let isPlain: Bool
    private var speech: CellSpeech
    /// The part of ``bounds`` that may be drawn, if that is not all.
    private var clip: LayoutRect?
    private var isNameKnown: Bool = false

    init(_ widget: Widget, role: GtkAccessibleRole) {
      self.widget = widget
      (isPlain, speech) = (CellSpeech.adopt(widget, as: role), CellSpeech(of: widget))
      g_object_ref_sink(widget)
    }

    deinit {
      g_object_unref(widget)
    }

    func attach(_ cell: ReusableCell) {
      (self.cell, rank, isNameKnown) = (cell, nil, false)
      if isPlain { gtk_widget_set_focusable(widget, cell.role == .item ? 1 : 0) }
    }

    func detach() {
      (cell, measurement) = (nil, nil)
    }

    var isShown: Bool { cell != nil && isVisible }

    /// Tells screen readers what has changed: the name, and what `more` says.
    func describe(mayBeRebound: Bool, _ more: (inout CellSpeech) -> Void) {
      guard mayBeRebound || !isNameKnown, let view = cell?.view as? any GTKView else { return }
      isNameKnown = true
      speech.tellName(of: view)
      more(&speech)
    }

    /// Hides the widget from the eye, the pointer and screen readers. That costs less than taking
    /// it from its parent, and its CSS still applies when it is measured.
    func hide() {
      isVisible = false
      setHeard(false)
    }

    // MARK: Measuring

    func measure(in proposal: LayoutSize, along axis: ScrollAxis?) -> LayoutSize {
      let size = naturalSize(in: proposal, along: axis)
      measurement = (proposal, size)
      return size
    }

    /// Returns whether the widget would now measure differently from when it was last asked.
    func hasOutgrownMeasurement(along axis: ScrollAxis) -> Bool {
      guard let (proposal, size) = measurement else { return false }
      return measure(in: proposal, along: axis) != size
    }

    private func naturalSize(in proposal: LayoutSize, along axis: ScrollAxis?) -> LayoutSize {
      let isVertical = axis != .horizontal
      let (across, along) =
        isVertical
        ? (GTK_ORIENTATION_HORIZONTAL, GTK_ORIENTATION_VERTICAL)
        : (GTK_ORIENTATION_VERTICAL, GTK_ORIENTATION_HORIZONTAL)
      let breadth = request(across)
      let room = max(breadth.minimum, pixels(isVertical ? proposal.width : proposal.height))
      let (used, length) = (
        Double(min(room, breadth.natural)), Double(request(along, for: room).natural)
      )
      return isVertical
        ? LayoutSize(width: used, height: length) : LayoutSize(width: length, height: used)
    }

    private func request(_ orientation: GtkOrientation, for other: Int32 = -1) -> (
      minimum: Int32, natural: Int32
    ) {
      var (minimum, natural): (Int32, Int32) = (0, 0)
      gtk_widget_measure(widget, orientation, other, &minimum, &natural, nil, nil)
      return (minimum, natural)
    }

    // MARK: Showing

    /// Puts the widget where its cell is. GTK's transforms are `Float`, which is too coarse for
    /// content coordinates, so the viewport's origin is taken off here.
    func allocate(_ cell: ReusableCell, origin: LayoutPoint) {
      func inWidget(_ frame: LayoutRect) -> LayoutRect {
        let (left, top) = (frame.x.rounded(), frame.y.rounded())
        return LayoutRect(
          x: left - origin.x.rounded(), y: top - origin.y.rounded(),
          width: frame.maxX.rounded() - left, height: frame.maxY.rounded() - top)
      }
      bounds = inWidget(cell.frame)
      if !isVisible { isVisible = true }
      setHeard(!cell.role.isDecoration)
      let width = max(pixels(bounds.width), request(GTK_ORIENTATION_HORIZONTAL).minimum)
      let height = max(pixels(bounds.height), request(GTK_ORIENTATION_VERTICAL, for: width).minimum)
      // A widget that needs more room than its cell has is cut off.
      let overflows = width > pixels(bounds.width) || height > pixels(bounds.height)
      clip = cell.clip.map(inWidget) ?? (overflows ? bounds : nil)
      var area = GtkAllocation(
        x: pixels(bounds.x), y: pixels(bounds.y), width: width, height: height)
      gtk_widget_size_allocate(widget, &area, -1)
    }

    func draw(in parent: Widget, opacity: Double, on snapshot: OpaquePointer?) {
      if let bounds = clip {
        var area = graphene_rect_t(
          origin: graphene_point_t(x: Float(bounds.x), y: Float(bounds.y)),
          size: graphene_size_t(width: Float(bounds.width), height: Float(bounds.height)))
        gtk_snapshot_push_clip(snapshot, &area)
      }
      if opacity < 1 { gtk_snapshot_push_opacity(snapshot, opacity) }
      gtk_widget_snapshot_child(parent, widget, snapshot)
      if opacity < 1 { gtk_snapshot_pop(snapshot) }
      if clip != nil { gtk_snapshot_pop(snapshot) }
    }

    private func setHeard(_ isHeard: Bool) {
      guard isHeard != self.isHeard else { return }
      self.isHeard = isHeard
      cellwheel_set_accessible_state(widget, GTK_ACCESSIBLE_STATE_HIDDEN, isHeard ? 0 : 1)
    }

    /// A focused cell may be any distance away, and GTK's lengths are 32 bits.
    private func pixels(_ length: Double) -> Int32 { Int32(min(max(length, -1e7), 1e7)) }
  }
#endif
