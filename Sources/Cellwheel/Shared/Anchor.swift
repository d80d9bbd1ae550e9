/// What a scroll position holds still while sizes change under it.
struct Anchor {
  enum Kind {
    /// Nothing: the offset stays.
    case offset(Double)
    case start
    case end
    case place(Place)
    case target(ScrollTarget)
  }

  /// A point of an element, and where it is on screen.
  struct Place {
    var id: ElementID
    /// Where the point is in the element, from 0 at its start to 1 at its end.
    var share: Double = 0
    /// Where the point was in the content when the offset was, or was meant to be, `offset`.
    var location: Double
    var offset: Double
    /// Whether it goes to the start of the clear area if it would otherwise be out of view.
    var staysInView: Bool = true
  }

  var kind: Kind
  /// How far to scroll on from there.
  var shift: Double = 0

  static let start: Anchor = Anchor(kind: .start)
  static let end: Anchor = Anchor(kind: .end)

  static func offset(_ offset: Double) -> Anchor { Anchor(kind: .offset(offset)) }
  static func place(_ place: Place) -> Anchor { Anchor(kind: .place(place)) }
  static func target(_ target: ScrollTarget) -> Anchor { Anchor(kind: .target(target)) }

  /// Returns the anchor of a scroll to `offset` that moves an element by exactly that much.
  static func step(to offset: Double, holding element: (id: ElementID, start: Double)?) -> Anchor {
    guard let (id, start) = element else { return .offset(offset) }
    return .place(Place(id: id, location: start, offset: offset, staysInView: false))
  }

  /// The element that it holds, if any.
  var id: ElementID? {
    switch kind {
    case .place(let place): place.id
    case .target(let target): target.id
    default: nil
    }
  }

  var isTarget: Bool {
    if case .target = kind { true } else { false }
  }

  /// Returns the anchor for the same element after an update, unless that deleted it.
  func following(_ map: PositionMap) -> Anchor? {
    guard let old = id else { return self }
    guard let new = map.destination(of: old)?.id else { return nil }
    var result = self
    switch kind {
    case .place(var place):
      place.id = new
      result.kind = .place(place)
    case .target(var target):
      target.id = new
      result.kind = .target(target)
    default: break
    }
    return result
  }
}

/// The element that the reader last went to, or that the last change held.
struct RememberedPlace {
  var id: ElementID
  /// Where it was before a series of resizes began.
  var beforeResizing: Anchor.Place?
}
