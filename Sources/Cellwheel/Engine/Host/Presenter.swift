/// Tells cells their frames, and the host, if there is one, what has changed.
final class Presenter {
  /// Set during an update that a host may animate: where a position's item was before it.
  var oldFrame: ((ItemPosition) -> LayoutRect?)?
  /// The change in offset since the host was last told, that no scroll asked for.
  var correction: Double = 0

  private(set) weak var host: (any CollectionHost)?
  /// Spares the frames of an engine without a host the cost of reading a weak reference.
  private var hasHost: Bool = false
  private let space: ScrollSpace
  private let items: CellWindow
  private let supplements: CellWindow
  private var exiting: [ObjectIdentifier: ReusableCell] = [:]
  private var toldSize: LayoutSize?
  private var toldViewport: LayoutRect?
  private var placedExtent: Double = 0

  init(space: ScrollSpace, items: CellWindow, supplements: CellWindow) {
    self.space = space
    self.items = items
    self.supplements = supplements
  }

  /// Takes every cell from the old host. The next `present()` gives them to the new one.
  func setHost(_ newHost: (any CollectionHost)?) {
    for cell in exiting.values { _ = finishExit(of: cell) }
    for window in [items, supplements] {
      for index in 0..<window.count {
        if window.cells[index].isAttached, let cell = window.cells[index].cell {
          host?.detach(cell)
        }
        window.cells[index].isAttached = false
      }
      window.markAllUnplaced()
    }
    host = newHost
    (hasHost, toldSize, toldViewport, correction) = (newHost != nil, nil, nil, 0)
  }

  /// Takes a cell off the screen and back to the pool, unless the host holds it.
  @inline(__always)
  func retire(_ live: LiveCell.Departure, survives: Bool) {
    guard let cell = live.cell else { return }
    if hasHost, live.isAttached, holds(cell, leavingFor: survives ? live.position : nil) { return }
    cell.recycle()
  }

  /// Recycles a cell that the host held, and returns whether it did hold it.
  func finishExit(of cell: ReusableCell) -> Bool {
    guard exiting.removeValue(forKey: ObjectIdentifier(cell)) != nil else { return false }
    host?.detach(cell)
    cell.recycle()
    return true
  }

  var exitingCells: [ReusableCell] { Array(exiting.values) }

  /// - Complexity: O(cells that came or moved), while those are next to each other.
  @inline(never)
  func present() {
    if hasHost { tellGeometry() }
    correction = 0
    if space.viewport.isMirrored { followMirror() }
    while let index = items.takeUnplaced() { place(at: index, in: items) }
    while let index = supplements.takeUnplaced() { place(at: index, in: supplements) }
  }

  @inline(never)
  private func holds(_ cell: ReusableCell, leavingFor position: ItemPosition?) -> Bool {
    guard let host else { return false }
    if oldFrame != nil,
      host.beginExit(
        CellTransition(
          cell: cell, oldFrame: cell.frame,
          newFrame: position.flatMap(space.frame).map(space.outward)))
    {
      exiting[ObjectIdentifier(cell)] = cell
      return true
    }
    host.detach(cell)
    return false
  }

  @inline(never)
  private func tellGeometry() {
    guard let host else { return }
    let (size, viewport) = (space.contentSize, space.outward(space.visibleRect))
    if size != toldSize {
      toldSize = size
      host.setContentSize(size)
    }
    if viewport != toldViewport || correction != 0 {
      toldViewport = viewport
      host.setViewport(viewport, correction: correction)
    }
  }

  /// Content that runs from the right is mirrored in its own length, so that moves every cell.
  private func followMirror() {
    guard space.viewport.axis == .horizontal, space.stack.extent != placedExtent else { return }
    placedExtent = space.stack.extent
    items.markAllUnplaced()
    supplements.markAllUnplaced()
  }

  @inline(__always)
  private func place(at index: Int, in window: CellWindow) {
    let before = window.cells[index].isAttached ? window.cells[index].cell?.frame : nil
    let frame = space.outward(window.cells[index].frame)
    window.cells[index].isAttached = true
    window.cells[index].cell?.frame = frame
    if hasHost { tellPlace(at: index, in: window, from: before) }
  }

  /// - Parameter frame: Where the cell was, or nil if it is not attached yet.
  @inline(never)
  private func tellPlace(at index: Int, in window: CellWindow, from frame: LayoutRect?) {
    guard let host, let cell = window.cells[index].cell else { return }
    if frame == nil { host.attach(cell) }
    host.place(cell)
    guard let oldFrame else { return }
    let before = frame ?? oldFrame(window.cells[index].position)
    host.animate(CellTransition(cell: cell, oldFrame: before, newFrame: cell.frame))
  }
}
