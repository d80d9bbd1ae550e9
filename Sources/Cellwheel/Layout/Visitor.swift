/// An item that is dragged over a section from another section or engine.
struct Visitor {
  /// Its size where it comes from.
  var size: LayoutSize = .zero
  /// Asks its view for a size on screen, if the section's own engine cannot.
  var measure: ((LayoutSize) -> LayoutSize)?
}
