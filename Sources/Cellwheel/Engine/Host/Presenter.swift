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
        window.setPlaced(false, at: index)
      }
    }
    host = newHost
    (hasHost, toldSize, toldViewport, correction) = (newHost != nil, nil, nil, 0)
  }

  /// Takes a cell off the screen and back to the pool, unless the host holds it.
  @inline(__always)
  func retire(_ live: borrowing LiveCell, survives: Bool) {
    guard let cell = live.cell else { return }
    if hasHost, live.isAttached, holds(cell, leavingFor: survives ? live.frame : nil) { return }
    cell.bin?.recycle(cell)
  }

  /// Recycles a cell that the host held, and returns whether it did hold it.
  func finishExit(of cell: ReusableCell) -> Bool {
    guard exiting.removeValue(forKey: ObjectIdentifier(cell)) != nil else { return false }
    host?.detach(cell)
    cell.bin?.recycle(cell)
    return true
  }

  var exitingCells: [ReusableCell] { Array(exiting.values) }

  /// - Complexity: O(cells that came or moved), while those are at the ends of the window.
  @inline(__always)
  func present() {
    let host = hasHost ? host : nil
    if let host { tellGeometry(to: host) }
    correction = 0
    if space.viewport.isMirrored { followMirror() }
    if items.unplacedCount > 0 { place(items, on: host) }
    if supplements.unplacedCount > 0 { place(supplements, on: host) }
  }

  private func holds(_ cell: ReusableCell, leavingFor frame: LayoutRect?) -> Bool {
    guard let host else { return false }
    if oldFrame != nil,
      host.beginExit(
        CellTransition(cell: cell, oldFrame: cell.frame, newFrame: frame.map(space.outward)))
    {
      exiting[ObjectIdentifier(cell)] = cell
      return true
    }
    host.detach(cell)
    return false
  }

  private func tellGeometry(to host: any CollectionHost) {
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
    for index in 0..<items.count { items.setPlaced(false, at: index) }
    for index in 0..<supplements.count { supplements.setPlaced(false, at: index) }
  }

  private func place(_ window: CellWindow, on host: (any CollectionHost)?) {
    var index = 0
    while index < window.count, !window.cells[index].isPlaced {
      place(at: index, in: window, on: host)
      index &+= 1
    }
    index = window.count
    var left = window.unplacedCount
    while left > 0 {
      index &-= 1
      if !window.cells[index].isPlaced { left &-= 1 }
    }
    while window.unplacedCount > 0 {
      if !window.cells[index].isPlaced { place(at: index, in: window, on: host) }
      index &+= 1
    }
  }

  @inline(__always)
  private func place(at index: Int, in window: CellWindow, on host: (any CollectionHost)?) {
    window.setPlaced(true, at: index)
    guard let cell = window.cells[index].cell else { return }
    let (wasAttached, before) = (window.cells[index].isAttached, cell.frame)
    window.cells[index].isAttached = true
    cell.frame = space.outward(window.cells[index].frame)
    guard let host else { return }
    if !wasAttached { host.attach(cell) }
    host.place(cell)
    guard let oldFrame else { return }
    host.animate(
      CellTransition(
        cell: cell, oldFrame: wasAttached ? before : oldFrame(window.cells[index].position),
        newFrame: cell.frame))
  }
}
