#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// One cell's widget. The cell owns this, so the widget lives as long as its view does.
  final class Child {
    /// How the widget is drawn, besides where.
    private struct Look: Equatable {
      /// The part that may be drawn, if that is not all.
      var clip: LayoutRect?
      var opacity: Double
      var layer: Int
    }

    let view: any GTKView
    let widget: Widget
    var speech: CellSpeech
    /// The cell, while it is on screen.
    private(set) var cell: ReusableCell?
    /// What the widget is a child of. That is its only writer.
    unowned(unsafe) var shelf: Shelf?
    /// Where it is on its shelf.
    private(set) var bounds: LayoutRect = .zero

    /// It is nil while the widget is not drawn.
    private var look: Look?
    private var isMapped: Bool = true {
      didSet { if isMapped != oldValue { gtk_widget_set_child_visible(widget, isMapped ? 1 : 0) } }
    }
    private var measurement: (proposal: LayoutSize, size: LayoutSize)?
    /// It is kept, so that a decoration that scrolls in again allocates nothing.
    private lazy var repeatSilence: Box<() -> Void> = Box { [weak self] in
      self?.speech.repeatSilence()
    }

    init(_ view: any GTKView) {
      (self.view, widget) = (view, view.widget)
      g_object_ref_sink(widget)
      speech = CellSpeech(of: widget)
      // Newer versions of GTK mark a widget as heard once its "map" signal is over.
      connect(OpaquePointer(widget), "map", to: self) { this, _ in
        if this.cell?.role.isDecoration == true { _ = after(milliseconds: 0, this.repeatSilence) }
      }
      // A label has keys for its selection, and takes them even if it cannot have one.
      guard speech.isPlain, isInstance(widget, of: gtk_label_get_type()) else { return }
      for controller in controllers(of: widget)
      where isInstance(controller, of: gtk_shortcut_controller_get_type()) {
        gtk_event_controller_set_propagation_phase(OpaquePointer(controller), GTK_PHASE_NONE)
      }
    }

    deinit {
      g_object_unref(widget)
    }

    /// Its `zIndex` as of the last layout, or nil if it is not drawn.
    var layer: Int? { look?.layer }
    var isMeasured: Bool { measurement != nil }

    func attach(_ cell: ReusableCell) {
      (self.cell, isMapped) = (cell, true)
      setInReach(!cell.role.isDecoration)
    }

    func detach() {
      (cell, measurement) = (nil, nil)
    }

    /// Unmaps a widget that has no cell, so that it does no more work. Its CSS still applies when it is measured.
    func putAway() {
      isMapped = false
      setInReach(false)
    }

    private func setInReach(_ isInReach: Bool) {
      speech.setHeard(isInReach)
      gtk_widget_set_can_target(widget, isInReach ? 1 : 0)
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
      let room = max(
        breadth.minimum, Int32(withinReach(isVertical ? proposal.width : proposal.height)))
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

    /// Puts the widget where its cell is, and returns whether its shelf must be drawn again for another
    /// reason than that. A widget without a cell stays mapped, because it usually has one again soon.
    ///
    /// - Parameter origin: Where its shelf is in the content.
    func allocate(from origin: LayoutPoint, on pixels: PixelGrid) -> Bool {
      guard let cell else {
        if look != nil { setInReach(false) }
        return look.take() != nil
      }
      bounds = pixels.rounded(cell.frame, from: origin)
      let width = max(
        Int32(withinReach(bounds.width).rounded(.up)), request(GTK_ORIENTATION_HORIZONTAL).minimum)
      let height = max(
        Int32(withinReach(bounds.height).rounded(.up)),
        request(GTK_ORIENTATION_VERTICAL, for: width).minimum)
      // A widget that needs more room than its cell has is cut off, at the side where its text ends.
      let overflows = Double(width) > bounds.width || Double(height) > bounds.height
      let isMirrored = overflows && gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL
      place(
        widget,
        at: LayoutPoint(x: isMirrored ? bounds.maxX - Double(width) : bounds.x, y: bounds.y),
        width: width, height: height)
      let new = Look(
        clip: cell.clip.map { pixels.rounded($0, from: origin) } ?? (overflows ? bounds : nil),
        opacity: cell.opacity, layer: cell.zIndex)
      return exchange(&look, with: new) != new
    }

    func draw(on snapshot: OpaquePointer?) {
      guard let look, let parent = shelf?.widget else { return }
      if let clip = look.clip {
        var area = graphene_rect_t(
          origin: graphene_point_t(x: Float(clip.x), y: Float(clip.y)),
          size: graphene_size_t(width: Float(clip.width), height: Float(clip.height)))
        gtk_snapshot_push_clip(snapshot, &area)
      }
      if look.opacity < 1 { gtk_snapshot_push_opacity(snapshot, look.opacity) }
      gtk_widget_snapshot_child(parent, widget, snapshot)
      if look.opacity < 1 { gtk_snapshot_pop(snapshot) }
      if look.clip != nil { gtk_snapshot_pop(snapshot) }
    }
  }
#endif
