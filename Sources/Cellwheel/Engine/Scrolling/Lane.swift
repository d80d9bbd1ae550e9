/// Names one direction in which content scrolls.
enum Lane: Equatable {
  case axis
  /// Across the axis, in the section at an index.
  case carousel(Int)

  /// Creates the lane that the public calls name by a section, or by nil.
  init(section: Int?) {
    self = section.map(Lane.carousel) ?? .axis
  }

  var section: Int? {
    if case .carousel(let section) = self { section } else { nil }
  }

  /// Returns the same lane after an update, unless that has deleted its section.
  func following(_ map: PositionMap) -> Lane? {
    guard let section else { return self }
    return map.sections.destination(of: section).map { .carousel($0.index) }
  }
}
