/// Tells cells their frames, and the host, if there is one, what has changed.
final class HostDriver {
  /// Where things were, from a change that a host may animate until the next ``present(_:)``.
  private(set) var origin: ChangeOrigin?

  /// Whether the host is being told of the viewport, so that a scroll from it is an answer to that.
  private(set) var isTellingViewport: Bool = false

  private weak var host: (any CollectionHost)?
  /// Spares the frames of an engine without a host the cost of reading a weak reference.
  private var hasHost: Bool = false
  private let space: ScrollSpace
  /// The cells that the host holds while it animates their exits.
  private var exiting: [ObjectIdentifier: ReusableCell] = [:]
  private var toldSize: LayoutSize?
  private var toldViewport: LayoutRect?
  /// What the cells were placed for. Content that runs from the right is mirrored in its own size.
  private var placedIn: (mirror: Double?, axis: ScrollAxis) = (nil, .vertical)

  init(space: ScrollSpace) {
    self.space = space
  }

  var exitingCells: [ReusableCell] { Array(exiting.values) }

  /// Takes every cell from the old host. The next ``present(_:)`` gives them to the new one.
  func setHost(_ newHost: (any CollectionHost)?, live: LiveCells) {
    for cell in exiting.values { _ = finishExit(of: cell) }
    live.recycleDeleted()
    live.forEachEntry { window, index in
      guard exchange(&window.cells[index].isAttached, with: false),
        let cell = window.cells[index].cell
      else { return }
      host?.detach(cell)
    }
    live.items.markAllUnplaced()
    live.floating.markAllUnplaced()
    host = newHost
    (hasHost, toldSize, toldViewport) = (newHost != nil, nil, nil)
    _ = space.position.takeCorrection()
  }

  /// Has the next placements and exits told as transitions.
  func beginTransitions(from makeOrigin: () -> ChangeOrigin) {
    if hasHost, origin == nil { origin = makeOrigin() }
  }

  /// Takes a cell off the screen and back to the pool, unless the host holds it.
  @inline(__always)
  func retire(_ live: consuming LiveCell, survives: Bool) {
    guard let cell = live.cell else { return }
    if hasHost, live.isAttached, holds(cell, leavingFor: survives ? live.id : nil) { return }
    cell.recycle()
  }

  /// Recycles a cell that the host held, and returns whether it did hold it.
  func finishExit(of cell: ReusableCell) -> Bool {
    guard exiting.removeValue(forKey: ObjectIdentifier(cell)) != nil else { return false }
    host?.detach(cell)
    cell.recycle()
    return true
  }

  /// Places the cells that entered or moved.
  ///
  /// - Complexity: O(those cells), while they are next to each other.
  @inline(__always)
  func present(_ live: LiveCells) {
    let correction = space.position.takeCorrection()
    let host = hasHost ? host : nil
    if hasHost { tell(host, correction: correction, live: live) }
    followMirror(live)
    while let index = live.items.takeUnplaced() { place(at: index, in: live.items, on: host) }
    while let index = live.floating.takeUnplaced() { place(at: index, in: live.floating, on: host) }
    if origin != nil { withExtendedLifetime(origin.take()) {} }
  }

  @inline(never)
  private func holds(_ cell: ReusableCell, leavingFor id: ElementID?) -> Bool {
    guard let host else { return false }
    if origin != nil,
      host.beginExit(
        CellTransition(
          cell: cell, oldFrame: cell.placedFrame,
          newFrame: id.flatMap(space.frame).map(space.outward)))
    {
      exiting[ObjectIdentifier(cell)] = cell
      return true
    }
    host.detach(cell)
    return false
  }

  @inline(never)
  private func tell(_ host: (any CollectionHost)?, correction: Double, live: LiveCells) {
    guard let host else { return setHost(nil, live: live) }
    let (size, viewport) = (space.contentSize, space.outward(space.visibleRect))
    // A change that moves anything may move all of it on screen.
    if origin != nil, correction != 0 || live.items.hasUnplaced || live.floating.hasUnplaced {
      live.items.markAllUnplaced()
      live.floating.markAllUnplaced()
    }
    if size != toldSize {
      toldSize = size
      host.setContentSize(size)
    }
    if viewport != toldViewport || correction != 0 {
      toldViewport = viewport
      isTellingViewport = true
      host.setViewport(viewport, correction: correction)
      isTellingViewport = false
    }
  }

  @inline(__always)
  private func followMirror(_ live: LiveCells) {
    let axis = space.viewport.axis
    let mirror = space.viewport.isMirrored ? space.contentSize.width : nil
    guard placedIn != (mirror, axis) else { return }
    placedIn = (mirror, axis)
    live.items.markAllUnplaced()
    live.floating.markAllUnplaced()
  }

  @inline(__always)
  private func place(at index: Int, in window: CellWindow, on host: (any CollectionHost)?) {
    let wasAttached = exchange(&window.cells[index].isAttached, with: true)
    guard let cell = window.cells[index].cell else { return }
    let frame = space.outward(window.cells[index].frame)
    let before = exchange(&cell.placedFrame, with: frame)
    cell.frame = frame
    guard let host else { return }
    if !wasAttached { host.attach(cell) }
    host.place(cell)
    guard let origin else { return }
    let oldFrame = wasAttached ? before : origin.oldFrame(of: window.cells[index].id)
    host.animate(CellTransition(cell: cell, oldFrame: oldFrame, newFrame: frame))
  }
}
