/// Tells cells their frames, and the host, if there is one, what has changed.
final class HostDriver {
  /// Where things were, from a change with transitions until the next ``present(_:on:)``.
  private(set) var origin: ChangeOrigin?
  /// Whether a host was given, and has not been found to be gone.
  private(set) var isAttached: Bool = false
  /// Whether the host is being told of the viewport, so that a scroll from it is an answer to that.
  private(set) var isTellingViewport: Bool = false
  /// Stands for the host in the cells that it has adopted.
  @exclusivity(unchecked) private(set) var link: HostLink?
  let animator: CellAnimator

  private weak var host: (any CollectionHost)?
  private let space: ScrollSpace
  private let reordering: Reordering
  /// Where the viewport was before a change that the engine animates, until that is presented.
  private var animatedFrom: LayoutPoint?
  /// The cells that the host holds while it animates their exits.
  private var exiting: [ObjectIdentifier: ReusableCell] = [:]
  private var toldSize: LayoutSize?
  /// Both hold NaN, which equals nothing, while the host must be told in any case.
  private var toldViewport: LayoutRect = LayoutRect(x: .nan, y: 0, width: 0, height: 0)
  private var toldOffset: Double = .nan
  private var toldRevision: Int = -1
  private var toldNeedsFrames: Bool = false
  private var mirroredWidth: Double = 0

  init(space: ScrollSpace, reordering: Reordering) {
    self.space = space
    self.reordering = reordering
    self.animator = CellAnimator(space: space)
  }

  /// The host. Spares an engine without one the cost of reading a weak reference.
  var current: (any CollectionHost)? { isAttached ? host : nil }

  var isAnimatingChange: Bool { animatedFrom != nil }

  var exitingCells: [ReusableCell] { Array(exiting.values) + animator.exitingCells }

  /// Takes every cell from the old host. The next ``present(_:on:)`` gives them to the new one.
  func setHost(_ newHost: (any CollectionHost)?, live: LiveCells) {
    for cell in exiting.values { _ = finishExit(of: cell) }
    live.recycleDeleted()
    advanceAnimations(by: .infinity, live: live)
    setNeedsFrames(false)
    live.forEachEntry { window, index in
      guard exchange(&window.cells[index].isAttached, with: false),
        let cell = window.cells[index].cell
      else { return }
      host?.detach(cell)
    }
    if newHost != nil { live.markAllUnplaced() }
    if newHost == nil || newHost !== host { link = newHost.map(HostLink.init) }
    host = newHost
    (isAttached, toldSize, toldRevision) = (newHost != nil, nil, -1)
    forgetViewport()
    _ = space.position.takeCorrection()
  }

  /// Has the host adopt a cell that it has not had, or that another host has had since.
  @inline(__always)
  func adopt(_ cell: ReusableCell) {
    if cell.adopter !== link { cell.pass(to: link) }
  }

  /// Records that the host has scrolled by itself, so that it is told the viewport in any case.
  func forgetViewport() {
    (toldViewport.x, toldOffset) = (.nan, .nan)
  }

  // MARK: Animation

  /// Has the next placements and exits told as transitions, or animated.
  func beginTransitions(from makeOrigin: () -> ChangeOrigin) {
    if isAttached || animatedFrom != nil, origin == nil { origin = makeOrigin() }
  }

  /// Has the engine animate the next placements and exits, from the screen as it is now.
  func beginAnimation() {
    animatedFrom = animatedFrom ?? space.outward(space.visibleRect).origin
  }

  func advanceAnimations(by time: Double, live: LiveCells) {
    guard animator.isActive else { return }
    let host = current
    animator.advance(by: time, live: live, place: { host?.place($0) }, finish: finish)
  }

  func setNeedsFrames(_ needsFrames: Bool) {
    guard needsFrames != toldNeedsFrames else { return }
    toldNeedsFrames = needsFrames
    host?.setNeedsFrames(needsFrames)
  }

  // MARK: Leaving

  /// Takes a cell off the screen and back to the pool, unless it has an exit to make first.
  @inline(__always)
  func retire(_ live: consuming LiveCell, survives: Bool, from host: (any CollectionHost)?) {
    guard let cell = live.cell else { return }
    if live.isAttached {
      if origin != nil, beginExit(of: cell, leavingFor: survives ? live.id : nil) { return }
      // Chaining, unlike binding, does not retain the host, which is slow for one held weakly.
      host?.detach(cell)
    }
    cell.recycle()
  }

  /// Recycles a cell that the host held, and returns whether it did hold it.
  func finishExit(of cell: ReusableCell) -> Bool {
    guard exiting.removeValue(forKey: ObjectIdentifier(cell)) != nil else { return false }
    finish(cell)
    return true
  }

  @inline(never)
  private func beginExit(of cell: ReusableCell, leavingFor id: ElementID?) -> Bool {
    let frame = id.flatMap(space.frame)
    guard animatedFrom == nil else {
      animator.startExit(cell, of: id, from: onScreenAsBefore(cell.frame), to: frame ?? .zero)
      return true
    }
    let exit = CellTransition(
      cell: cell, oldFrame: cell.placedFrame, newFrame: frame.map(space.outward))
    guard host?.beginExit(exit) == true else { return false }
    exiting[ObjectIdentifier(cell)] = cell
    return true
  }

  private func finish(_ cell: ReusableCell) {
    host?.detach(cell)
    cell.stopAnimating()
    cell.recycle()
  }

  // MARK: Placing

  /// Tells the host the geometry, and places the cells that entered or moved.
  ///
  /// - Complexity: O(those cells), while they are next to each other.
  @inline(__always)
  func present(_ live: LiveCells, on host: (any CollectionHost)?) {
    guard origin == nil, !animator.isActive, !reordering.isActive, animatedFrom == nil else {
      return presentChange(live, on: host)
    }
    beginPresenting(live, on: host)
    withBorrowed(live.items) { items in items.placeEach { place(at: $0, in: items, on: host) } }
    if live.floating.hasUnplaced { withBorrowed(live.floating) { placeAll(in: $0, on: host) } }
  }

  @inline(__always)
  private func beginPresenting(_ live: LiveCells, on host: (any CollectionHost)?) {
    if space.viewport.isMirrored { followMirror(live) }
    if isAttached { tellViewport(to: host, live: live) }
  }

  @inline(never)
  private func placeAll(in window: CellWindow, on host: (any CollectionHost)?) {
    window.placeEach { place(at: $0, in: window, on: host) }
  }

  /// Tells the host the content size and the viewport, if they may have changed.
  @inline(__always)
  func tellViewport(to host: (any CollectionHost)?, live: LiveCells) {
    if host == nil || toldOffset != space.offset || space.revision != toldRevision {
      tellGeometry(to: host, live: live)
    }
  }

  @inline(never)
  private func tellGeometry(to host: (any CollectionHost)?, live: LiveCells) {
    guard host != nil else { return setHost(nil, live: live) }
    toldOffset = space.offset
    if toldRevision != space.revision { tellContentSize(to: host) }
    let (viewport, correction) = (space.outward(space.visibleRect), space.position.takeCorrection())
    guard viewport != toldViewport || correction != 0 else { return }
    toldViewport = viewport
    isTellingViewport = true
    host?.setViewport(viewport, correction: correction)
    isTellingViewport = false
  }

  @inline(never)
  private func tellContentSize(to host: (any CollectionHost)?) {
    toldRevision = space.revision
    guard space.contentSize != toldSize else { return }
    toldSize = space.contentSize
    host?.setContentSize(space.contentSize)
  }

  /// A change that moves anything may move all of it on screen, and so does every step of a drag.
  private func includeAllIfAnyMoved(_ live: LiveCells) {
    let hasMoved = toldOffset != space.offset || live.items.hasUnplaced || live.floating.hasUnplaced
    if animatedFrom != nil || reordering.isActive || (origin != nil && hasMoved) {
      live.markAllUnplaced()
    }
  }

  /// Content that runs from the right is mirrored in its own width, so that moves every cell.
  @inline(never)
  private func followMirror(_ live: LiveCells) {
    guard mirroredWidth != space.contentSize.width else { return }
    mirroredWidth = space.contentSize.width
    live.markAllUnplaced()
  }

  @inline(__always)
  private func place(at index: Int, in window: CellWindow, on host: (any CollectionHost)?) {
    let frame = space.outward(window.cells[index].frame)
    let isAttached = exchange(&window.cells[index].isAttached, with: true)
    guard let cell = window.cells[index].cell else { return }
    withBorrowed(consume cell) { cell in
      (cell.placedFrame, cell.frame) = (frame, frame)
      show(cell, isAttached: isAttached, on: host)
    }
  }

  @inline(__always)
  private func show(_ cell: ReusableCell, isAttached: Bool, on host: (any CollectionHost)?) {
    if !isAttached, host != nil {
      adopt(cell)
      host?.attach(cell)
    }
    host?.place(cell)
  }

  /// Places the cells during a change, an animation or a drag, where each may need more than its frame.
  @inline(never)
  private func presentChange(_ live: LiveCells, on host: (any CollectionHost)?) {
    includeAllIfAnyMoved(live)
    beginPresenting(live, on: host)
    live.items.placeEach { placeChanged(at: $0, in: live.items, on: host) }
    live.floating.placeEach { placeChanged(at: $0, in: live.floating, on: host) }
    // Exits follow the offset's corrections at once.
    if origin != nil { advanceAnimations(by: 0, live: live) }
    animatedFrom = nil
    withExtendedLifetime(origin.take()) {}
  }

  private func placeChanged(at index: Int, in window: CellWindow, on host: (any CollectionHost)?) {
    let live = window.cells[index]
    guard let cell = live.cell else { return }
    let frame = space.outward(reordering.shownFrame(of: live.id) ?? live.frame)
    let oldGoal = live.isAttached ? cell.placedFrame : nil
    var oldFrame = oldGoal ?? origin?.oldFrame(of: live.id)
    if let twin = live.isAttached ? nil : animator.takeExit(of: live.id) {
      // The element was on its way out, and goes on from there.
      oldFrame = twin.frame
      finish(twin)
    }
    if reordering.isLifted(live.id) {
      cell.stopAnimating()
    } else if animatedFrom != nil, live.isAttached || origin != nil {
      animator.start(
        cell, from: (live.isAttached ? cell.frame : oldFrame).map(onScreenAsBefore),
        oldGoal: oldGoal.map(onScreenAsBefore), to: frame)
    }
    cell.placedFrame = frame
    animator.show(cell)
    window.cells[index].isAttached = true
    show(cell, isAttached: live.isAttached, on: host)
    guard origin != nil, animatedFrom == nil else { return }
    host?.animate(CellTransition(cell: cell, oldFrame: oldFrame, newFrame: frame))
  }

  /// Moves a frame from before an animated change as far as the viewport has moved since.
  private func onScreenAsBefore(_ frame: LayoutRect) -> LayoutRect {
    let (now, before) = (space.outward(space.visibleRect).origin, animatedFrom ?? .zero)
    return frame.offsetBy(x: now.x - before.x, y: now.y - before.y)
  }
}
