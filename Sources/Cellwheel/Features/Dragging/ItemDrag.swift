/// The finger that holds an item, and the search for the place or the target under it.
final class ItemDrag {
  /// How far the search has come. Each move that it shows is laid out before it goes on.
  private enum Search {
    case idle, foundTarget
    case foundGap(hasMoved: Bool)
  }

  private struct Hold {
    /// The finger across the axis, and along it.
    var across: EdgeScroll
    var along: EdgeScroll
    let shares: LayoutPoint
    let hasTargets: Bool
    /// Whether the finger is over another engine.
    var isAway: Bool = false
    var search: Search = .idle
    /// The finger for which the gap was found, unless the content has changed since. It leaves out
    /// corrections, because showing a gap may cause one, and that must not move the gap again.
    var searched: LayoutPoint?
  }

  private var hold: Hold?
  private let rules: MoveRules
  private let gaps: GapFinder
  private let targets: TargetFinder
  private let space: ScrollSpace

  init(space: ScrollSpace, preview: DropPreview, rules: MoveRules) {
    self.space = space
    self.rules = rules
    self.gaps = GapFinder(space: space, preview: preview, rules: rules)
    self.targets = TargetFinder(space: space, preview: preview, rules: rules)
  }

  /// The finger with y measured from the offset, or nil once it has let go.
  var grip: Grip? {
    hold.map {
      Grip(point: LayoutPoint(x: $0.across.location, y: $0.along.location), shares: $0.shares)
    }
  }

  /// Returns the lane that scrolls under the finger, and its speed.
  func edgeScroll(for move: ItemMove?, margin: Double) -> (lane: Lane, velocity: Double)? {
    guard let hold, !hold.isAway else { return nil }
    let along = space.axis.velocity(under: hold.along, margin: margin)
    guard along == 0 else { return (.axis, along) }
    guard let section = move?.gap?.section, let lane = space.carousel(section) else { return nil }
    let across = lane.velocity(under: hold.across, margin: margin)
    return across == 0 ? nil : (lane.id, across)
  }

  /// Takes hold at a point in content coordinates.
  ///
  /// - Parameter shares: The held point, as shares of the item's width and height.
  func begin(at given: LayoutPoint, shares: LayoutPoint, hasTargets: Bool) {
    gaps.beginDrag()
    let point = space.inward(given)
    hold = Hold(
      across: EdgeScroll(from: point.x), along: EdgeScroll(from: point.y - space.offset),
      shares: shares,
      hasTargets: hasTargets)
  }

  /// - Parameter given: A point in content coordinates, or nil for one in another engine.
  func move(to given: LayoutPoint?, margin: Double) {
    if hold?.isAway != (given == nil) { forgetSearch() }
    hold?.isAway = given == nil
    hold?.search = .idle
    guard let point = given.map(space.inward) else { return }
    hold?.across.move(to: point.x, margin: margin)
    hold?.along.move(to: point.y - space.offset, margin: margin)
  }

  func letGo() {
    hold = nil
  }

  func forgetSearch() {
    hold?.searched = nil
    hold?.search = .idle
  }

  /// Goes on with the search after a layout. Returns the move to show next, if it is not `shown`.
  func search(from shown: ItemMove) -> ItemMove? {
    guard let hold, let finger = grip?.shifted(by: space.offset) else { return nil }
    let uncorrected = finger.shifted(by: -space.position.drift).point
    var (move, search) = (shown, hold.search)
    self.hold?.search = .idle
    if case .idle = search {
      guard hold.searched.map({ $0.distance(to: uncorrected) * space.viewport.scale > 0.6 }) ?? true
      else { return nil }
      move.target =
        hold.hasTargets && !hold.isAway ? targets.target(at: finger.point, for: move) : nil
      search = .foundTarget
    }
    if case .foundTarget = search, move.target == shown.target {
      if move.target == nil {
        move.gap = hold.isAway ? nil : gaps.nearestPlace(to: finger, for: move)
      }
      search = .foundGap(hasMoved: move.gap != shown.gap)
    }
    guard rules.mayAsk else { return nil }
    guard move.target == shown.target, move.gap == shown.gap else {
      self.hold?.search = search
      return move
    }
    self.hold?.searched = uncorrected
    guard move.target == nil, let gap = move.gap, case .foundGap(let hasMoved) = search else {
      return nil
    }
    if hold.searched == nil || hasMoved && !space.section(at: gap.section).isPositional {
      gaps.lookAhead(of: finger, for: move)
    }
    return nil
  }
}
