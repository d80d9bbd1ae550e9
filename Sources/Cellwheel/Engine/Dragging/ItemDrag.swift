/// The gesture that drags an item to a new place: lifted, moved, and then dropped or put back.
///
/// It says where the lifted item shows, and which move the ``DropPreview`` should show.
final class ItemDrag {
  private struct State {
    /// The finger across the axis, and along it.
    var x: Double
    var edge: EdgeScroll
    let grip: LayoutPoint
    /// The finger for which the gap was found, unless the content has changed since.
    var searched: Finger?
  }

  let rules: MoveRules
  private var state: State?
  private var isSearching: Bool = false
  private(set) var margin: Double = EdgeScroll.defaultMargin
  private let preview: DropPreview
  private let finder: GapFinder
  private let space: ScrollSpace

  init(space: ScrollSpace, preview: DropPreview, queued: QueuedUpdates) {
    self.space = space
    self.preview = preview
    self.rules = MoveRules(space: space, queued: queued)
    self.finder = GapFinder(space: space, preview: preview, rules: rules)
  }

  var isActive: Bool { state != nil }
  var source: ItemPosition? { preview.move?.from }

  /// The speed at which the content scrolls under the finger.
  var scrollVelocity: Double { state?.edge.velocity(in: space.axis, margin: margin) ?? 0 }

  /// Where the lifted item shows.
  var liftedFrame: LayoutRect? {
    guard let finger, let id = source.map(ElementID.item), let frame = space.table.frame(of: id)
    else { return nil }
    return finger.holding(
      frame, room: space.table.sections[space.table.standIn(for: id).section].room)
  }

  func setMargin(_ margin: Double) {
    self.margin = margin
  }

  /// Takes hold of an item that shows at `frame`, by a point in content coordinates.
  func begin(holding frame: LayoutRect, at given: LayoutPoint) {
    let point = space.inward(given)
    let grip = LayoutPoint(
      x: ((point.x - frame.x) / frame.width).clamped(from: 0, to: 1),
      y: ((point.y - frame.y) / frame.height).clamped(from: 0, to: 1))
    state = State(x: point.x, edge: EdgeScroll(from: point.y - space.offset), grip: grip)
  }

  func moveFinger(to given: LayoutPoint) {
    let point = space.inward(given)
    state?.x = point.x
    state?.edge.move(to: point.y - space.offset, margin: margin)
  }

  func contentDidChange() {
    state?.searched = nil
  }

  func end() {
    state = nil
  }

  /// Finds the place nearest to the lifted item, and calls `show` if that is not where the gap is.
  func followFinger(show: (DropPreview.Move) -> Void) {
    guard let finger, var move = preview.move, finger != state?.searched, !isSearching else {
      return
    }
    // Showing a move lays out, and that must not move the gap again.
    isSearching = true
    defer { isSearching = false }
    let (before, isFirst) = (move.to, state?.searched == nil)
    move.to = finder.nearestPlace(to: finger, for: move)
    guard rules.mayAsk else { return }
    if move.to != before { show(move) }
    guard rules.mayAsk, let finger = self.finger, preview.move == move else { return }
    state?.searched = finger
    if isFirst || (move.to != before && !space.table.sections[move.to.section].isPositional) {
      finder.lookAhead(of: finger, for: move)
    }
  }

  private var finger: Finger? {
    state.map {
      Finger(point: LayoutPoint(x: $0.x, y: $0.edge.location + space.offset), grip: $0.grip)
    }
  }
}
