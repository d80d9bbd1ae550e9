/// What the app asks to hold still through ``CollectionEngine/performUpdates(keeping:animated:_:)``.
///
/// It names things as they are before the change. Later versions may add more.
public struct KeptPlace: Hashable, CustomStringConvertible {
  enum Rule: Hashable {
    case automatic, offset
    case item(AnyHashable, section: AnyHashable?)
    case position(ItemPosition)
    case header(AnyHashable)
    case point(LayoutPoint)
  }

  let rule: Rule

  /// Whatever the engine would hold by itself.
  public static var automatic: KeptPlace { KeptPlace(rule: .automatic) }
  /// The content offset, whatever is there afterwards.
  public static var offset: KeptPlace { KeptPlace(rule: .offset) }

  /// The first item with an id, in the section with `sectionID` or else in any.
  public static func item(_ id: some Hashable, inSectionWithID sectionID: AnyHashable? = nil)
    -> KeptPlace
  {
    KeptPlace(rule: .item(AnyHashable(id), section: sectionID))
  }

  /// The item at a position.
  public static func position(_ position: ItemPosition) -> KeptPlace {
    KeptPlace(rule: .position(position))
  }

  /// The header of the section with an id. A pinned one is held where it is shown.
  public static func header(_ sectionID: some Hashable) -> KeptPlace {
    KeptPlace(rule: .header(AnyHashable(sectionID)))
  }

  /// The part of an item that is under a point in content coordinates, such as the centre of a
  /// pinch. Between items, the nearest one is held.
  public static func point(_ point: LayoutPoint) -> KeptPlace { KeptPlace(rule: .point(point)) }

  /// The name of the option.
  public var description: String { "\(rule)" }
}

/// The anchors for a ``KeptPlace``: along the axis, and across it if the item is in a carousel.
struct NamedAnchors {
  var along: Anchor
  var across: Anchor?

  /// Returns nil if the place names nothing.
  init?(_ place: KeptPlace, in space: ScrollSpace) {
    let contents = space.stack.contents
    switch place.rule {
    case .automatic: return nil
    case .offset: self.init(along: .offset(space.offset))
    case .item(let id, let section):
      guard let position = contents.position(ofItem: id, inSection: section) else { return nil }
      self.init(.item(position), at: nil, in: space)
    case .position(let position):
      guard contents.contains(position) else { return nil }
      self.init(.item(position), at: nil, in: space)
    case .header(let id):
      guard let section = contents.indices.first(where: { contents[$0].sectionID(at: $0) == id })
      else { return nil }
      self.init(.header(section), at: nil, in: space)
    case .point(let given):
      let point = space.inward(given)
      guard let id = Self.item(near: point, in: space) else { return nil }
      self.init(id, at: point, in: space)
    }
  }

  init(along: Anchor) {
    self.along = along
  }

  private init?(_ id: ElementID, at point: LayoutPoint?, in space: ScrollSpace) {
    guard let frame = space.frame(of: id) else { return nil }
    func anchor(in lane: ScrollLane, _ interval: Interval, distance: Double?) -> Anchor {
      let share = (distance ?? 0).clamped(from: 0, to: interval.length) / interval.length
      var place = Anchor.Place(id: id, location: interval.start, offset: lane.position.offset)
      if share > 0 {
        (place.share, place.location) = (share, interval.start + share * interval.length)
      }
      place.staysInView = interval.shows(in: lane.window.shifted(by: place.offset))
      return .place(place)
    }
    along = anchor(in: space.axis, frame.along, distance: point.map { $0.y - frame.y })
    guard let lane = space.carousel(id.section), let interval = lane.interval(of: id) else {
      return
    }
    across = anchor(in: lane, interval, distance: point.map { $0.x - frame.x })
  }

  func anchor(in lane: Lane) -> Anchor? {
    lane == .axis ? along : across?.id?.section == lane.section ? across : nil
  }

  /// Returns the anchors after an update, unless it deleted what they hold.
  func following(_ map: PositionMap) -> NamedAnchors? {
    guard let followed = along.following(map) else { return nil }
    var result = self
    (result.along, result.across) = (followed, across?.following(map))
    return result
  }

  /// Returns the item at a point of the content, or else the nearest within a viewport of it.
  private static func item(near point: LayoutPoint, in space: ScrollSpace) -> ElementID? {
    let (stack, reach) = (space.stack, space.viewport.size.height)
    guard point.y >= 0, point.y <= stack.extent, point.x.isFinite else { return nil }
    var nearest: (id: ElementID, distance: Double)?
    let area = Interval(start: point.y - reach, length: 2 * reach)
    space.axis.forEachItem(in: area, using: ItemCollector()) { id, _ in
      guard let frame = stack.frame(of: id) else { return }
      let distance = frame.distance(to: point)
      // On a shared edge, the later item has the point.
      if distance <= nearest?.distance ?? .infinity { nearest = (id, distance) }
    }
    return nearest?.id
  }
}
