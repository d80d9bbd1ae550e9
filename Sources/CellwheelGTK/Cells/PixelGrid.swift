#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// Rounds content coordinates to the screen's pixels. GTK's own are `Float`, which is too coarse for
  /// content, so an origin is taken off first.
  struct PixelGrid: Equatable {
    var scale: Double = 1

    func rounded(_ length: Double) -> Double { (length * scale).rounded() / scale }

    /// What is thinner than a pixel keeps one.
    func rounded(_ frame: LayoutRect, from origin: LayoutPoint) -> LayoutRect {
      let (left, top) = (rounded(frame.x), rounded(frame.y))
      return LayoutRect(
        x: left - origin.x, y: top - origin.y,
        width: frame.width > 0 ? max(1 / scale, rounded(frame.maxX) - left) : 0,
        height: frame.height > 0 ? max(1 / scale, rounded(frame.maxY) - top) : 0)
    }
  }

  /// A focused cell may be any distance away, and GTK's lengths are 32 bits.
  func withinReach(_ length: Double) -> Double { min(max(length, -1e7), 1e7) }

  /// Allocates a widget at a point of its parent, which need not be a whole number.
  func place(_ widget: Widget, at point: LayoutPoint, width: Int32, height: Int32) {
    var shift = graphene_point_t(x: Float(withinReach(point.x)), y: Float(withinReach(point.y)))
    gtk_widget_allocate(widget, width, height, -1, gsk_transform_translate(nil, &shift))
  }
#endif
