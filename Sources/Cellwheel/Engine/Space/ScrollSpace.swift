/// The content, the viewport, and where the one is in the other. It knows nothing of cells.
final class ScrollSpace {
  var viewport: Viewport
  var stack: SectionStack
  var offset: Double = 0
  /// How far an unclamped scroll went past the end, or, if negative, before the start.
  var overshoot: Double = 0
  var movesForward: Bool = true

  init(viewport: Viewport, log: DiagnosticLog) {
    self.viewport = viewport
    self.stack = SectionStack([], spacing: 0, log: log)
  }

  var minOffset: Double { 0 - viewport.insets.top }

  var maxOffset: Double {
    max(minOffset, stack.extent + viewport.insets.bottom - viewport.size.height)
  }

  var contentSize: LayoutSize {
    LayoutSize(width: viewport.breadth, height: stack.extent).oriented(along: viewport.axis)
  }

  var visibleRect: LayoutRect { viewport.rect(at: offset) }

  /// The area whose items have cells.
  var liveRect: LayoutRect {
    var rect = viewport.liveRect
    rect.y += offset
    return rect
  }

  /// Holds an offset to the content, with the overshoot that an unclamped scroll left.
  func clamped(_ offset: Double) -> Double {
    offset.clamped(from: minOffset + min(0, overshoot), to: maxOffset + max(0, overshoot))
  }

  /// Converts a rectangle from the inner terms to content coordinates.
  func outward(_ rect: LayoutRect) -> LayoutRect {
    viewport.outward(rect, contentExtent: stack.extent)
  }

  /// Returns where an item, a header or a footer is shown now.
  func frame(at position: ItemPosition) -> LayoutRect? {
    guard let frame = stack.frame(at: position) else { return nil }
    let section = stack.sections[position.section]
    guard !position.isItem, section.supplement(position.item)?.isPinned == true else {
      return frame
    }
    // A pinned view stays inside the insets for as long as it can stay inside its section.
    let origin = stack.origin(of: position.section)
    var pinned = frame
    if position.item == ItemPosition.headerItem {
      let held = min(offset + viewport.insets.top, origin + section.extent - frame.height)
      pinned.y = max(frame.y, held)
    } else {
      let held = max(offset + viewport.size.height - viewport.insets.bottom - frame.height, origin)
      pinned.y = min(frame.y, held)
    }
    return pinned
  }
}
