#if GTK
  import Cellwheel
  import CellwheelCGTK

  /// The modifier keys of a controller's current event.
  struct Modifiers {
    let hasControl: Bool
    let hasShift: Bool
    let hasAlt: Bool

    init(of controller: OpaquePointer) {
      let state = gtk_event_controller_get_current_event_state(controller).rawValue
      hasControl = state & GDK_CONTROL_MASK.rawValue != 0
      hasShift = state & GDK_SHIFT_MASK.rawValue != 0
      hasAlt = state & GDK_ALT_MASK.rawValue != 0
    }
  }

  // What the pointer, the wheel and the keys all need.
  extension CollectionEngine {
    /// Converts a point in the widget to content coordinates.
    func contentPoint(_ point: LayoutPoint) -> LayoutPoint {
      LayoutPoint(x: visibleRect.x + point.x, y: visibleRect.y + point.y)
    }

    /// Splits a movement into its part along the axis, and its part in the direction of a carousel.
    func split(x: Double, y: Double) -> (along: Double, across: Double) {
      axis == .vertical ? (y, layoutDirection == .rightToLeft ? -x : x) : (x, y)
    }

    /// Taps an item as a desktop does: Shift extends the selection, Control toggles the item, and
    /// otherwise it alone is selected.
    func click(_ position: ItemPosition, with modifiers: Modifiers, tap: () -> Void) {
      // As one call, so that the app does not hear of an empty selection on the way.
      performUpdates {
        if modifiers.hasShift {
          extendSelection(to: position)
        } else if modifiers.hasControl, !allowsMultipleSelection, selectedPositions == [position] {
          deselect(at: position)
        } else {
          if allowsMultipleSelection, !modifiers.hasControl { deselectAll() }
          tap()
        }
      }
    }
  }
#endif
