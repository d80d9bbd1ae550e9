/// Slides and fades cells from where they were on screen to where they belong.
final class CellAnimator {
  /// A cell that has left the layout and is still on its way out.
  private struct Exit {
    let cell: ReusableCell
    /// Its element, if that still exists.
    var id: ElementID?
    /// Where it is going, less the corrections of the offset so far.
    let frame: LayoutRect
  }

  /// Whether any cell may be moving or fading.
  private(set) var isActive: Bool = false
  private let exits: RingBuffer<Exit> = RingBuffer()
  private let space: ScrollSpace

  init(space: ScrollSpace) {
    self.space = space
  }

  var exitingCells: [ReusableCell] { (0..<exits.count).map { exits[$0].cell } }

  /// Starts a cell from where it was on screen. One that is already on its way there keeps its pace.
  ///
  /// - Parameters:
  ///   - start: Where it was shown, in today's content coordinates, or nil to fade in.
  ///   - oldGoal: Where it belonged, in the same terms.
  func start(
    _ cell: ReusableCell, from start: LayoutRect?, oldGoal: LayoutRect?, to goal: LayoutRect
  ) {
    if let oldGoal, oldGoal.subtracting(goal).isNearZero { return }
    let isNear = start.map(isNearScreen) == true
    cell.animation = CellAnimation(
      difference: isNear ? (start ?? goal).subtracting(goal) : .zero,
      startOpacity: isNear ? cell.opacity : 0, endOpacity: 1)
    isActive = true
  }

  /// Keeps a cell on screen while it slides to `frame`, or fades if its element is gone or far away.
  func startExit(
    _ cell: ReusableCell, of id: ElementID?, from start: LayoutRect, to frame: LayoutRect
  ) {
    let slides = id != nil && !frame.isEmpty && isNearScreen(space.outward(frame))
    let goal = slides ? frame : space.inward(start)
    cell.animation = CellAnimation(
      difference: start.subtracting(space.outward(goal)), startOpacity: cell.opacity,
      endOpacity: slides ? 1 : 0)
    exits.append(Exit(cell: cell, id: id, frame: goal.offsetBy(x: 0, y: -space.position.drift)))
    isActive = true
  }

  /// Ends the exit of an element that has got a new cell, and returns the old one.
  func takeExit(of id: ElementID) -> ReusableCell? {
    (0..<exits.count).first { exits[$0].id == id }.map { exits.remove(at: $0).cell }
  }

  func follow(_ map: PositionMap) {
    for index in 0..<exits.count { exits[index].id = exits[index].id.flatMap(map.follow) }
  }

  /// Gives a cell the frame and the opacity that it has now, on its way to its placed frame.
  func show(_ cell: ReusableCell) {
    guard let animation = cell.animation else {
      cell.frame = cell.placedFrame
      return
    }
    let left = ScrollPhysics.remaining(after: animation.elapsed / ScrollPhysics.updateDuration)
    cell.currentOpacity =
      animation.endOpacity + (animation.startOpacity - animation.endOpacity) * left
    if left == 0 { cell.animation = nil }
    cell.frame = cell.placedFrame.adding(animation.difference, times: left)
  }

  /// Moves every animation on, and passes each cell that has changed to `place`.
  ///
  /// - Parameter finish: Takes a cell whose exit is over.
  func advance(
    by time: Double, live: LiveCells, place: (ReusableCell) -> Void, finish: (ReusableCell) -> Void
  ) {
    var isAnyLeft = false
    live.forEachEntry { window, index in
      guard let cell = window.cells[index].cell, cell.animation != nil else { return }
      cell.animation?.elapsed += time
      show(cell)
      place(cell)
      isAnyLeft = isAnyLeft || cell.animation != nil
    }
    for _ in 0..<exits.count {
      let exit = exits.removeFirst()
      exit.cell.animation?.elapsed += time
      exit.cell.placedFrame = space.outward(exit.frame.offsetBy(x: 0, y: space.position.drift))
      show(exit.cell)
      guard exit.cell.animation != nil else {
        finish(exit.cell)
        continue
      }
      exits.append(exit)
      place(exit.cell)
    }
    isActive = isAnyLeft || !exits.isEmpty
  }

  private func isNearScreen(_ frame: LayoutRect) -> Bool {
    let view = space.outward(space.visibleRect)
    return frame.overlaps(view.grown(by: max(view.width, view.height)))
  }
}

extension LayoutRect {
  fileprivate var isNearZero: Bool { abs(x) + abs(y) + abs(width) + abs(height) < .tolerance }

  fileprivate func subtracting(_ other: LayoutRect) -> LayoutRect { adding(other, times: -1) }

  fileprivate func adding(_ other: LayoutRect, times factor: Double) -> LayoutRect {
    LayoutRect(
      x: x + other.x * factor, y: y + other.y * factor, width: width + other.width * factor,
      height: height + other.height * factor)
  }
}
