/// Tells cells their frames, and the host, if there is one, what has changed.
final class HostDriver {
  /// Where things were, from a change that a host may animate until the next ``present(_:on:)``.
  private(set) var origin: ChangeOrigin?

  /// Whether the host is being told of the viewport, so that a scroll from it is an answer to that.
  private(set) var isTellingViewport: Bool = false

  private weak var host: (any CollectionHost)?
  /// Whether a host was given, and has not been found to be gone.
  private(set) var isAttached: Bool = false
  private let space: ScrollSpace
  /// The cells that the host holds while it animates their exits.
  private var exiting: [ObjectIdentifier: ReusableCell] = [:]
  private var toldSize: LayoutSize?
  private var toldViewport: LayoutRect?
  private var toldOffset: Double = .nan
  private var toldRevision: Int = -1
  private var mirroredWidth: Double = 0

  init(space: ScrollSpace) {
    self.space = space
  }

  /// The host. Spares an engine without one the cost of reading a weak reference.
  var current: (any CollectionHost)? { isAttached ? host : nil }

  var exitingCells: [ReusableCell] { Array(exiting.values) }

  /// Takes every cell from the old host. The next ``present(_:on:)`` gives them to the new one.
  func setHost(_ newHost: (any CollectionHost)?, live: LiveCells) {
    for cell in exiting.values { _ = finishExit(of: cell) }
    live.recycleDeleted()
    live.forEachEntry { window, index in
      guard exchange(&window.cells[index].isAttached, with: false),
        let cell = window.cells[index].cell
      else { return }
      host?.detach(cell)
    }
    if newHost != nil { live.markAllUnplaced() }
    host = newHost
    (isAttached, toldSize, toldRevision) = (newHost != nil, nil, -1)
    forgetViewport()
    _ = space.position.takeCorrection()
  }

  /// Records that the host has scrolled by itself, so that it is told the viewport in any case.
  func forgetViewport() {
    (toldViewport, toldOffset) = (nil, .nan)
  }

  /// Has the next placements and exits told as transitions.
  func beginTransitions(from makeOrigin: () -> ChangeOrigin) {
    if isAttached, origin == nil { origin = makeOrigin() }
  }

  /// Takes a cell off the screen and back to the pool, unless the host holds it.
  @inline(__always)
  func retire(_ live: consuming LiveCell, survives: Bool, from host: (any CollectionHost)?) {
    guard let cell = live.cell else { return }
    if live.isAttached {
      if origin != nil, holds(cell, leavingFor: survives ? live.id : nil) { return }
      // Chaining, unlike binding, does not retain the host, which is slow for one held weakly.
      host?.detach(cell)
    }
    cell.recycle()
  }

  /// Recycles a cell that the host held, and returns whether it did hold it.
  func finishExit(of cell: ReusableCell) -> Bool {
    guard exiting.removeValue(forKey: ObjectIdentifier(cell)) != nil else { return false }
    host?.detach(cell)
    cell.recycle()
    return true
  }

  /// Tells the host the geometry, and places the cells that entered or moved.
  ///
  /// - Complexity: O(those cells), while they are next to each other.
  @inline(__always)
  func present(_ live: LiveCells, on host: (any CollectionHost)?) {
    if origin != nil { includeAllIfAnyMoved(live) }
    if space.viewport.isMirrored { followMirror(live) }
    if isAttached { tellViewport(to: host, live: live) }
    while let index = live.items.takeUnplaced() { place(at: index, in: live.items, on: host) }
    while let index = live.floating.takeUnplaced() { place(at: index, in: live.floating, on: host) }
    if origin != nil { withExtendedLifetime(origin.take()) {} }
  }

  /// Tells the host the content size and the viewport, if they may have changed.
  @inline(__always)
  func tellViewport(to host: (any CollectionHost)?, live: LiveCells) {
    if host == nil || origin != nil || toldOffset != space.offset || space.revision != toldRevision {
      tellGeometry(to: host, live: live)
    }
  }

  @inline(never)
  private func holds(_ cell: ReusableCell, leavingFor id: ElementID?) -> Bool {
    let newFrame = id.flatMap(space.frame).map(space.outward)
    let exit = CellTransition(cell: cell, oldFrame: cell.placedFrame, newFrame: newFrame)
    guard host?.beginExit(exit) == true else { return false }
    exiting[ObjectIdentifier(cell)] = cell
    return true
  }

  @inline(never)
  private func tellGeometry(to host: (any CollectionHost)?, live: LiveCells) {
    guard host != nil else { return setHost(nil, live: live) }
    let isResized = toldRevision != space.revision
    (toldOffset, toldRevision) = (space.offset, space.revision)
    if isResized, space.contentSize != toldSize {
      toldSize = space.contentSize
      host?.setContentSize(space.contentSize)
    }
    let (viewport, correction) = (space.outward(space.visibleRect), space.position.takeCorrection())
    guard viewport != toldViewport || correction != 0 else { return }
    toldViewport = viewport
    isTellingViewport = true
    host?.setViewport(viewport, correction: correction)
    isTellingViewport = false
  }

  /// A change that moves anything may move all of it on screen.
  private func includeAllIfAnyMoved(_ live: LiveCells) {
    if toldOffset != space.offset || live.items.hasUnplaced || live.floating.hasUnplaced {
      live.markAllUnplaced()
    }
  }

  /// Content that runs from the right is mirrored in its own width, so that moves every cell.
  private func followMirror(_ live: LiveCells) {
    guard mirroredWidth != space.contentSize.width else { return }
    mirroredWidth = space.contentSize.width
    live.markAllUnplaced()
  }

  @inline(__always)
  private func place(at index: Int, in window: CellWindow, on host: (any CollectionHost)?) {
    let wasAttached = exchange(&window.cells[index].isAttached, with: true)
    guard let cell = window.cells[index].cell else { return }
    let frame = space.outward(window.cells[index].frame)
    let before = cell.placedFrame
    (cell.placedFrame, cell.frame) = (frame, frame)
    if !wasAttached { host?.attach(cell) }
    host?.place(cell)
    guard origin != nil else { return }
    let oldFrame = wasAttached ? before : origin?.oldFrame(of: window.cells[index].id)
    host?.animate(CellTransition(cell: cell, oldFrame: oldFrame, newFrame: frame))
  }
}
