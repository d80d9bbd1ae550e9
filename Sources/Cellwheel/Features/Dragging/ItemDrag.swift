/// What the one who answers a drag can do with it.
struct DragStyle {
  let takesMany: Bool
  let hasTargets: Bool
  /// Called once the finger holds the item no more.
  var onRelease: (() -> Void)?
}

/// The gesture that drags items to a new place: lifted, moved, and then dropped or put back. After a
/// drop it may wait for the app's answer.
///
/// It says where the held item shows, and which move the ``DropPreview`` should show.
final class ItemDrag {
  private struct Hold {
    /// The finger across the axis, and along it.
    var across: EdgeScroll
    var along: EdgeScroll
    let grip: LayoutPoint
    let hasTargets: Bool
    /// Whether the finger is over another engine.
    var isAway: Bool = false
    /// The finger for which the gap was found, unless the content has changed since. It leaves out
    /// corrections, because showing a gap may cause one, and that must not move the gap again.
    var searched: LayoutPoint?
  }

  /// How many seconds the finger rests on a closed node before that is asked to open.
  private static let openingDelay: Double = 0.7

  let rules: MoveRules
  /// Whether the finger is down, or else a drop waits for its answer.
  private(set) var isActive: Bool = false
  private(set) var margin: Double = EdgeScroll.defaultMargin
  private var hold: Hold?
  /// The seconds until the target opens, or until the wait for an answer ends.
  private var timeLeft: Double?
  private var isSearching: Bool = false
  /// Tells a group that the finger holds this engine's item no more.
  private var onRelease: (() -> Void)?
  private let preview: DropPreview
  private let gaps: GapFinder
  private let targets: TargetFinder
  private let space: ScrollSpace

  init(space: ScrollSpace, preview: DropPreview, queued: QueuedUpdates) {
    self.space = space
    self.preview = preview
    self.rules = MoveRules(space: space, queued: queued)
    self.gaps = GapFinder(space: space, preview: preview, rules: rules)
    self.targets = TargetFinder(space: space, preview: preview, rules: rules)
  }

  var isWaiting: Bool { isActive && hold == nil }
  /// The item that stands in the gap, and the same while the finger holds it.
  var source: ItemPosition? { preview.move?.held }
  var lifted: ItemPosition? { isWaiting ? nil : source }
  var target: ItemPosition? { preview.move?.target }
  var grip: LayoutPoint? { hold?.grip }
  var needsFrames: Bool { timeLeft != nil || edgeScroll != nil }

  /// The lane that scrolls under the finger, and its speed.
  var edgeScroll: (carousel: Int?, velocity: Double)? {
    guard let hold, !hold.isAway else { return nil }
    if case let velocity = hold.along.velocity(in: space.axis, margin: margin), velocity != 0 {
      return (nil, velocity)
    }
    guard let section = preview.move?.gap?.section, let lane = space.carousel(section) else {
      return nil
    }
    let velocity = hold.across.velocity(
      in: lane, margin: margin, origin: space.section(at: section).insets.leading)
    return velocity == 0 ? nil : (section, velocity)
  }

  /// Where the lifted item shows.
  var liftedFrame: LayoutRect? {
    guard let finger, let id = source.map(ElementID.item), let frame = space.stack.frame(of: id)
    else { return nil }
    return finger.holding(frame, in: space.section(at: space.stack.standIn(for: id).section))
  }

  /// Whether the last rows of a tree are held below its end, so that a drop takes them out of their node.
  var isPastEndOfTree: Bool {
    guard let move = preview.move, let shown = liftedFrame, let held = move.held,
      let gap = space.stack.frame(of: .item(held))
    else { return false }
    return shown.along.middle > gap.maxY && rules.canLeaveLastNode(move)
  }

  func setMargin(_ margin: Double) {
    self.margin = margin
  }

  /// Takes hold at a point in content coordinates.
  ///
  /// - Parameter grip: The held point, as shares of the item's width and height.
  func begin(
    at given: LayoutPoint, grip: LayoutPoint, hasTargets: Bool, onRelease: (() -> Void)? = nil
  ) {
    let point = space.inward(given)
    hold = Hold(
      across: EdgeScroll(from: point.x), along: EdgeScroll(from: point.y - space.offset),
      grip: grip, hasTargets: hasTargets)
    (isActive, timeLeft) = (true, nil)
    exchange(&self.onRelease, with: onRelease)?()
  }

  /// - Parameter given: A point in content coordinates, or nil for one in another engine.
  func moveFinger(to given: LayoutPoint?) {
    if hold?.isAway != (given == nil) { contentDidChange() }
    hold?.isAway = given == nil
    guard let point = given.map(space.inward) else { return }
    hold?.across.move(to: point.x, margin: margin)
    hold?.along.move(to: point.y - space.offset, margin: margin)
  }

  func contentDidChange() {
    hold?.searched = nil
  }

  func wait(for seconds: Double) {
    (hold, timeLeft) = (nil, seconds)
  }

  func end() {
    (hold, isActive, timeLeft) = (nil, false, nil)
  }

  func reportRelease() {
    if hold == nil { onRelease.take()?() }
  }

  /// Lets time pass, and returns whether that ends a wait or a rest on a closed node.
  func advance(by seconds: Double) -> Bool {
    guard let left = timeLeft else { return false }
    timeLeft = left > seconds ? left - seconds : nil
    return timeLeft == nil
  }

  /// Finds the target or the place that is under the finger, and calls `show` if that is another.
  func followFinger(show: (ItemMove) -> Void) {
    guard let hold, let finger, let before = preview.move, !isSearching,
      hold.searched.map({ $0.distance(to: uncorrected(finger)) * space.viewport.scale > 0.6 })
        ?? true
    else {
      return
    }
    // Showing a move lays out, and that must not move the gap again.
    isSearching = true
    defer { isSearching = false }
    var move = before
    move.target =
      hold.hasTargets && !hold.isAway ? targets.target(at: finger.point, for: move) : nil
    if move.target != before.target {
      guard rules.mayAsk else { return }
      timeLeft = move.target.map(isClosedNode) == true ? Self.openingDelay : nil
      show(move)
      guard preview.move == move else { return }
    }
    let isPlacing = move.target == nil && !hold.isAway
    if move.target == nil, let finger = self.finger {
      move.gap = isPlacing ? gaps.nearestPlace(to: finger, for: move) : nil
    }
    guard rules.mayAsk else { return }
    if move.gap != before.gap { show(move) }
    guard rules.mayAsk, let finger = self.finger, preview.move == move else { return }
    self.hold?.searched = uncorrected(finger)
    guard isPlacing, let gap = move.gap else { return }
    if hold.searched == nil
      || (gap != before.gap && !space.section(at: gap.section).isPositional)
    {
      gaps.lookAhead(of: finger, for: move)
    }
  }

  private func uncorrected(_ finger: Finger) -> LayoutPoint {
    LayoutPoint(x: finger.point.x, y: finger.point.y - space.position.drift)
  }

  private func isClosedNode(_ position: ItemPosition) -> Bool {
    space.stack.listens(for: ItemEvents(.expand), in: position.section)
      && space.content(at: position.section).node(at: position.item)?.isClosed == true
  }

  private var finger: Finger? {
    hold.map {
      Finger(
        point: LayoutPoint(x: $0.across.location, y: $0.along.location + space.offset),
        grip: $0.grip)
    }
  }
}
