/// The gesture that selects what a rectangle touches: begun, moved, and then ended or cancelled.
///
/// A step looks only at the lines between the corner's last place and its new one.
final class SelectionBand: Gesture {
  /// A place along the axis, named by an item near it, so that it stays with the content.
  private struct Mark {
    var item: ItemPosition?
    var distance: Double
  }

  private struct State {
    var start: (x: Double, mark: Mark)
    /// The pointer across the axis, and along it.
    var x: Double
    var edge: EdgeScroll
    /// The selection before the band, and the part of it that stays.
    let original: PositionSet
    let kept: PositionSet
    /// Where the pointer was when the selection was last right, unless the content has changed since.
    var applied: (x: Double, y: Double, mark: Mark)?
    /// How far the pointer can go across the axis before it passes the edge of an item in the band's lines.
    var quiet: (lower: Double, upper: Double) = (0, 0)
    /// Where the first corner was on screen when the selection was last brought in line.
    var startOnScreen: Double
    /// Whether the content has been updated since.
    var isUpdated: Bool = false
  }

  private var state: State?
  private let found: ItemCollector = ItemCollector()
  private let added: PositionSet = PositionSet()
  private let removed: PositionSet = PositionSet()
  private let space: ScrollSpace
  private let selection: Selection

  private let context: FeatureContext

  init(_ context: FeatureContext) {
    self.space = context.space
    self.selection = context.selection
    self.context = context
  }

  var isActive: Bool { state != nil }

  var frame: LayoutRect? {
    guard let state else { return nil }
    let (first, second) = (location(of: state.start.mark), state.edge.location + space.offset)
    return LayoutRect(
      x: min(state.start.x, state.x), y: min(first, second), width: abs(state.x - state.start.x),
      height: abs(second - first))
  }

  var needsFrames: Bool { scrollVelocity != 0 }

  // MARK: Commands

  func begin(at given: LayoutPoint, adding: Bool) {
    context.endGestures()
    let (point, original) = (space.inward(given), selection.selected.copy())
    state = State(
      start: (point.x, mark(at: point.y)), x: point.x,
      edge: EdgeScroll(from: point.y - space.offset),
      original: original, kept: adding ? original.copy() : PositionSet(),
      startOnScreen: point.y - space.offset)
  }

  /// - Parameter given: The pointer in content coordinates.
  func step(_ given: LayoutPoint?) {
    guard let point = given.map(space.inward) else { return }
    state?.x = point.x
    state?.edge.move(to: point.y - space.offset, margin: context.autoscrollMargin)
  }

  /// Ends the band. Keys go on from the selected item at the pointer, and a range from that at the first corner.
  func end() {
    if apply() { context.invalidate(.states) }
    guard let frame, let state = state.take() else { return }
    let start = LayoutPoint(x: state.start.x, y: location(of: state.start.mark))
    let pointer = LayoutPoint(x: state.x, y: state.edge.location + space.offset)
    guard let first = selectedItem(nearest: start, in: frame) else { return }
    selection.startRange(at: first, after: state.kept)
    context.setFocus(selectedItem(nearest: pointer, in: frame) ?? first)
  }

  func cancel() {
    guard let state = state.take(), selection.canSelectMany else { return }
    selection.replace(with: state.original)
    context.invalidate(.states)
  }

  // MARK: What the engine tells it

  func advance(by seconds: Double, mayScroll: Bool) {
    let velocity = scrollVelocity
    if mayScroll, velocity != 0 { context.scroll(.axis, at: velocity, for: seconds) }
  }

  func willReport() {
    if context.isCurrent, apply() { context.invalidate(.states) }
  }

  func yield(to interruption: Interruption) -> Bool {
    if interruption == .gesture { end() }
    return false
  }

  func follow(_ map: PositionMap, from _: SectionStack) {
    guard let old = state else { return }
    old.original.follow(map)
    old.kept.follow(map)
    state?.start.mark.item = old.start.mark.item.map {
      map.destination(of: .item($0)).flatMap { $0.isMoved ? nil : $0.id.position }
        ?? map.place(of: $0)
    }
    state?.isUpdated = true
    contentDidChange()
  }

  func contentDidChange() {
    state?.applied = nil
  }

  // MARK: Selecting

  private var scrollVelocity: Double {
    state.map { space.axis.velocity(under: $0.edge, margin: context.autoscrollMargin) } ?? 0
  }

  /// Brings the selection in line with the band, and returns whether it may have changed.
  private func apply() -> Bool {
    if !selection.canSelectMany { state = nil }
    keepStartNearScreen()
    guard let old = state, let frame else { return false }
    let y = old.edge.location + space.offset
    let isQuiet = old.x > old.quiet.lower && old.x < old.quiet.upper || old.x == old.applied?.x
    if isQuiet, old.applied?.y == y { return false }
    if isQuiet, let last = old.applied.map({ location(of: $0.mark) }) {
      scan(
        Interval(from: min(y, last), to: max(y, last)), touching: frame,
        selected: selection.selected)
      selection.add(added, removing: removed)
    } else {
      state?.quiet = (-.infinity, .infinity)
      scan(frame.along, touching: frame, selected: old.kept)
      added.formUnion(old.kept)
      selection.replace(with: added)
    }
    let mark = mark(at: y)
    state?.applied = (old.x, y, mark)
    return true
  }

  /// An update that takes the first corner far from the screen, as a sort may, leaves it where it showed.
  private func keepStartNearScreen() {
    guard let old = state else { return }
    let (now, length) = (location(of: old.start.mark) - space.offset, space.viewport.size.height)
    let hasLeapt =
      old.isUpdated && (0...length).contains(old.startOnScreen)
      && abs(now - old.startOnScreen) > length
    if hasLeapt {
      state?.start.mark = mark(at: old.startOnScreen + space.offset)
    } else {
      state?.startOnScreen = now
    }
    state?.isUpdated = false
  }

  /// Returns the selected item of the band that is nearest to a corner, of those within a viewport of it.
  private func selectedItem(nearest corner: LayoutPoint, in band: LayoutRect) -> ItemPosition? {
    var area = band.isEmpty ? band.grown(by: 1e-4) : band
    let (top, bottom) = (
      corner.y - space.viewport.size.height, corner.y + space.viewport.size.height
    )
    (area.y, area.height) = (max(area.y, top), min(area.maxY, bottom) - max(area.y, top))
    var best: (position: ItemPosition, distance: Double)?
    space.forEachItem(in: area, using: found) { position, frame in
      let distance = frame.distance(to: corner)
      if distance < best?.distance ?? .infinity, selection.selected.contains(position) {
        best = (position, distance)
      }
    }
    return best?.position
  }

  /// Finds which items of a stretch must be added to `selected`, and which removed.
  private func scan(_ stretch: Interval, touching band: LayoutRect, selected: PositionSet) {
    guard let old = state else { return }
    // A band without width or height still touches what it lies on.
    let (reach, margin) = (band.isEmpty ? band.grown(by: 1e-4) : band, 1e-3)
    var (lines, quiet) = (space.viewport.rect(at: stretch.start - margin), old.quiet)
    lines.height = stretch.length + 2 * margin
    func pass(_ edge: Double) {
      if edge <= old.x { quiet.lower = max(quiet.lower, edge) }
      if edge >= old.x { quiet.upper = min(quiet.upper, edge) }
    }
    added.removeAll()
    removed.removeAll()
    space.forEachItem(in: lines, using: found) { position, frame in
      pass(frame.x)
      pass(frame.maxX)
      if !frame.shows(in: reach) {
        if selected.contains(position), !old.kept.contains(position) { removed.insert(position) }
      } else if !selected.contains(position), selection.canSelect(position) {
        added.insert(position)
      }
    }
    state?.quiet = quiet
  }

  private func mark(at y: Double) -> Mark {
    var best = Mark(item: nil, distance: y)
    var cost = Double.infinity
    space.forEachItem(in: space.visibleRect, using: found) { position, frame in
      let gap = max(frame.y - y, y - frame.maxY)
      guard gap < cost,
        !space.section(at: position.section).isBanner
      else { return }
      (best, cost) = (Mark(item: position, distance: y - frame.y), gap)
    }
    return best
  }

  /// A mark whose item is gone stands where that was, which may be past its section's last.
  private func location(of mark: Mark) -> Double {
    guard let item = mark.item else { return mark.distance }
    let stack = space.stack
    guard item.section < stack.count else { return stack.extent }
    guard item.item < stack.sections[item.section].itemCount,
      let frame = stack.frame(of: .item(item))
    else {
      return stack.frame(ofSection: item.section).maxY
    }
    return frame.y + mark.distance
  }
}
