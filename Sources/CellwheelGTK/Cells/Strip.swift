#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// A shelf for one row of a table. A scroll moves it as a whole, and GTK keeps its picture until one of
  /// its cells changes. During a scroll it may also hold cells of other rows.
  final class Strip: Shelf {
    /// How far apart the origins of strips may be sideways, which keeps coordinates small enough for GTK.
    private static let reach: Double = 65_536

    private var pixels: PixelGrid = PixelGrid()
    private var size: (width: Int32, height: Int32) = (1, 1)
    private var isHeard: Bool = true
    private let didAllocate: (Strip) -> Void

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
