/// The side of an item, across the scroll axis, at which a swipe uncovers actions.
public enum SwipeSide: Hashable, Sendable, CaseIterable {
  /// The left, or the right where reading starts there. In a horizontal engine it is the top.
  case leading
  /// The other side.
  case trailing

  var role: ElementID.Role { self == .leading ? .leadingAccessory : .trailingAccessory }
  @usableFromInline var fullSwipe: ItemEvent {
    self == .leading ? .fullLeadingSwipe : .fullTrailingSwipe
  }
  /// The sign of the distance by which an item moves to uncover this side.
  var sign: Double { self == .leading ? 1 : -1 }
}

/// How far an item's swipe actions open, and whether a long swipe acts by itself.
public struct SwipeActionsLayout: Hashable, Sendable {
  var extent: Double
  let allowsFullSwipe: Bool

  /// Describes actions that take `extent` across the axis when they are open.
  public init(extent: Double, allowsFullSwipe: Bool = false) {
    self.extent = extent
    self.allowsFullSwipe = allowsFullSwipe
  }
}
