/// Says where each element shows: where it belongs, displaced by a gesture and by an animation's share.
///
/// An animation starts by recording where everything around the screen shows. After the change, each
/// difference from where the element belongs shrinks to nothing, on one clock for all.
final class CellAnimator {
  private typealias Edge = (id: ElementID, y: Double)

  /// Whether anything may be sliding or fading.
  private(set) var isActive: Bool = false
  let fading: FadingCells
  /// Where the viewport was before the change, until the first layout after it is placed.
  private var startCorner: LayoutPoint?
  /// The time since the clock was started, and that at which the displacements were recorded.
  private var time: (now: Double, start: Double) = (0, 0)
  private var displacements: Displacements = Displacements()
  private var spare: Displacements = Displacements()
  private let found: ItemCollector = ItemCollector()
  private let space: ScrollSpace
  private let focus: Focus

  init(space: ScrollSpace, focus: Focus) {
    self.space = space
    self.focus = focus
    self.fading = FadingCells(space: space)
  }

  var isStarting: Bool { startCorner != nil }
  var fadingCells: [ReusableCell] { fading.cells }

  /// Whether any element may show away from where it belongs.
  var displaces: Bool { isActive || space.showsGesture }

  /// Returns where an element shows, and how opaque it is.
  func appearance(of id: ElementID) -> (frame: LayoutRect, opacity: Double)? {
    uncutAppearance(of: id).map { (space.clipped($0.frame, as: id.role), $0.opacity) }
  }

  /// Returns the part of a shifted cell that lies in its own place, given where it shows.
  func clip(of id: ElementID, at shown: LayoutRect) -> LayoutRect? {
    let distance = space.shift(of: id, width: shown.width)
    guard distance != 0 else { return nil }
    return LayoutRect(
      x: shown.x - min(0, distance), y: shown.y, width: shown.width - abs(distance),
      height: shown.height)
  }

  func isSliding(_ id: ElementID) -> Bool {
    goal(of: id).map { start(of: id, at: $0).difference != .zero } ?? false
  }

  // MARK: Starting

  /// Has the changes that follow animated, from the screen as it shows now.
  func begin() {
    guard !space.viewport.isPaused else { return }
    recordScreen()
    (isActive, time) = (true, (0, 0))
  }

  /// Has a change that is not animated take the time that a running animation has left, so that no
  /// cell leaps.
  func absorbChange() {
    guard share > 0, !isStarting else { return }
    recordScreen()
    time.start = time.now
  }

  func follow(_ map: PositionMap) {
    guard isActive else { return }
    displacements.follow(map)
    fading.follow(map)
  }

  private func recordScreen() {
    guard !isStarting else { return }
    let (view, corner) = (space.overscanRect, space.outward(space.visibleRect).origin)
    spare.removeAll()
    // A screen has fewer, so that moving a drag's gap allocates nothing.
    spare.entries.reserveCapacity(256)
    displacements.entries.reserveCapacity(256)
    var (first, last): (Edge?, Edge?)
    space.forEachElement(in: surroundings(of: space.liveRect), using: found) { id in
      // An edge must go with the content around it.
      guard let frame = record(id, from: corner), id.isItem, !isHeld(id),
        !space.section(at: id.section).isBanner
      else { return }
      if frame.maxY <= first?.y ?? view.y { first = (id, frame.maxY) }
      if frame.y >= last?.y ?? view.maxY { last = (id, frame.y) }
    }
    if let focused = focus.position { _ = record(.item(focused), from: corner) }
    spare.setEdges(first: first?.id, last: last?.id)
    swap(&displacements, &spare)
    fading.restart()
    startCorner = corner
  }

  /// Records where an element shows, and returns that frame if it has one.
  private func record(_ id: ElementID, from corner: LayoutPoint) -> LayoutRect? {
    guard let (frame, opacity) = uncutAppearance(of: id), !frame.isEmpty else { return nil }
    let start = space.outward(frame).offsetBy(x: -corner.x, y: -corner.y)
    spare.add(Displacements.Entry(id: id, start: start, startFade: 1 - opacity))
    return frame
  }

  // MARK: In a layout

  /// Takes in where things belong now, and has the space reach to whatever shows in view.
  func update(_ record: FrameRecord) {
    if space.viewport.isPaused { advance(by: .infinity) }
    if isStarting { findDifferences() }
    fading.removeFaded(leaving: share, into: record)
    space.setReach(share > 0 ? findReach() : .zero)
  }

  /// Fades out a cell that a starting animation has deleted or sent far away, and returns whether
  /// it does.
  func fadeOut(_ cell: ReusableCell, of id: ElementID?, inSection section: Int?) -> Bool {
    guard let corner = startCorner, share > 0, id.flatMap({ displacements[$0] })?.slides != true
    else { return false }
    fading.add(cell, at: cell.frame.offsetBy(x: -corner.x, y: -corner.y), inSection: section)
    return true
  }

  /// Hears of a cell that is about to be placed. A new one comes into the screen only by fading.
  func willPlace(_ id: ElementID, isNew: Bool) {
    guard isStarting else { return }
    if !isNew {
      // It has kept its cell, so it slides however far it goes.
      displacements[id]?.slides = true
    } else if let goal = goal(of: id),
      appearance(of: id)?.frame.shows(in: space.visibleRect) == true
    {
      var start = start(of: id, at: goal)
      start.startFade = 1
      displacements[id] = start
    }
  }

  /// Ends a layout. The animation is over if its time is, or if it starts with no cell to move.
  func didPlace(_ record: FrameRecord?, isAnyDisplaced: Bool) {
    fading.place(leaving: share, into: record)
    let isIdle = startCorner.take() != nil && !isAnyDisplaced && fading.isEmpty
    guard isIdle || share == 0 else { return }
    isActive = false
    displacements.removeAll()
    space.setReach(.zero)
  }

  func advance(by seconds: Double) {
    time.now += seconds
  }

  /// The share of each displacement that is left.
  private var share: Double {
    guard isActive, time.now < ScrollPhysics.updateDuration else { return 0 }
    return ScrollPhysics.remaining(after: time.now / ScrollPhysics.updateDuration)
      / ScrollPhysics.remaining(after: time.start / ScrollPhysics.updateDuration)
  }

  private func goal(of id: ElementID) -> LayoutRect? {
    space.gestureFrame(of: id)
  }

  private func uncutAppearance(of id: ElementID) -> (frame: LayoutRect, opacity: Double)? {
    guard let goal = goal(of: id) else { return nil }
    let share = share
    guard share > 0 else { return (goal, 1) }
    let start = start(of: id.owner, at: goal)
    // An accessory moves with its item, but either may get a new cell without the other.
    let fade = (id.isAccessory ? displacements[id] : nil)?.startFade ?? start.startFade
    return (goal.adding(start.difference, times: share), 1 - fade * share)
  }

  /// Returns how an element starts. One that was not recorded lay beyond an edge and moves as that
  /// does, or else it has come from nowhere near, and fades in.
  private func start(of id: ElementID, at frame: LayoutRect) -> Displacements.Entry {
    var start = Displacements.Entry(id: id, startFade: 1)
    if let known = displacements[id] { return known.slides ? known : start }
    func edge(_ id: ElementID?, where isBeyond: (LayoutRect) -> Bool) -> Displacements.Entry? {
      id.flatMap { goal(of: $0).map(isBeyond) == true ? displacements[$0] : nil }
    }
    let (first, last) = displacements.edges
    if let edge = edge(first, where: { frame.maxY <= $0.maxY })
      ?? edge(last, where: { frame.y >= $0.y }),
      edge.slides, !isBeyondReach(edge)
    {
      (start.difference.y, start.startFade) = (edge.difference.y, edge.startFade)
    }
    return start
  }

  /// A held item may go any distance. Beyond this it slides only if it has kept its cell, and alone.
  private func isBeyondReach(_ entry: Displacements.Entry) -> Bool {
    abs(entry.difference.y) > 4 * space.overscanRect.height && isHeld(entry.id)
  }

  /// A held item has its cell wherever it belongs.
  private func isHeld(_ id: ElementID) -> Bool {
    id.isItem && (id.position == focus.position || id.position == space.carried?.item)
  }

  private func surroundings(of rect: LayoutRect) -> LayoutRect {
    let size = space.viewport.size
    return LayoutRect(
      x: rect.x - size.width, y: rect.y - size.height, width: rect.width + 2 * size.width,
      height: rect.height + 2 * size.height)
  }

  private func findDifferences() {
    let (entries, size) = (displacements.entries, space.viewport.size)
    let (near, corner) = (surroundings(of: space.overscanRect), space.outward(space.visibleRect))
    for index in 0..<entries.count {
      let goal = goal(of: entries[index].id) ?? .zero
      let start = space.inward(entries[index].start.offsetBy(x: corner.x, y: corner.y))
      let difference = start.adding(goal, times: -1)
      let isClose = abs(difference.x) <= size.width && abs(difference.y) <= size.height
      entries[index].difference = difference.isNearZero ? .zero : difference
      entries[index].slides =
        !goal.isEmpty && (isClose || goal.shows(in: near) || isHeld(entries[index].id))
        && !isBeyondReach(entries[index])
    }
  }

  /// Returns how far beyond the overscan the elements belong that show inside it. All that lies
  /// between gets a cell too, so a later measurement there cannot move what shows.
  private func findReach() -> LayoutInsets {
    let (view, entries, share) = (space.overscanRect, displacements.entries, share)
    var reach = LayoutInsets.zero
    for index in 0..<entries.count where entries[index].slides && !isBeyondReach(entries[index]) {
      let (id, difference) = (entries[index].id, entries[index].difference)
      guard difference != .zero, let goal = goal(of: id) else { continue }
      let shown = goal.adding(difference, times: share)
      // The accessory of an item that is shifted out of view still shows where the item would.
      let unshifted = shown.offsetBy(x: -space.shift(of: id, width: goal.width), y: 0)
      if shown.shows(in: view) || unshifted.shows(in: view) {
        reach.top = max(reach.top, view.y - goal.maxY + 0.5)
        reach.bottom = max(reach.bottom, goal.y - view.maxY + 0.5)
        reach.leading = max(reach.leading, view.x - goal.maxX + 0.5)
        reach.trailing = max(reach.trailing, goal.x - view.maxX + 0.5)
      }
      let (first, last) = displacements.edges
      // What lies beyond an edge moves as that starts, whatever becomes of its length.
      guard id == first && view.y < shown.y + goal.height || id == last && view.maxY > shown.y
      else {
        continue
      }
      reach.top = max(reach.top, difference.y * share)
      reach.bottom = max(reach.bottom, -difference.y * share)
    }
    return reach
  }
}

extension LayoutRect {
  fileprivate var isNearZero: Bool { abs(x) + abs(y) + abs(width) + abs(height) < .tolerance }

  fileprivate func adding(_ other: LayoutRect, times factor: Double) -> LayoutRect {
    LayoutRect(
      x: x + other.x * factor, y: y + other.y * factor, width: width + other.width * factor,
      height: height + other.height * factor)
  }
}
