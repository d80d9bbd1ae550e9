/// A table's drags, flings and bounces: the motion of a list, once for each axis.
final class TableMotion {
  private struct MovingAxis: MovingLane {
    let axis: TableAxis

    var position: ScrollPosition { axis.position }
    var length: Double { axis.viewport }
    var pageLength: Double { axis.viewport }
    var snapping: Snapping? { nil }

    func restingPlace(near offset: Double, by snapping: Snapping) -> Double { offset }
    func offset(of goal: Double) -> Double { goal }
    func scroll(_ scroll: Scroll) { axis.scroll(scroll) }
    func land(on goal: Double) { axis.scroll(Scroll(amount: goal, cause: .offset)) }
  }

  /// The pointer that is dragging a selection, measured from the viewport's corner.
  var pointer: LayoutPoint?
  @exclusivity(unchecked) private var motions: (x: ScrollMotion<Double>, y: ScrollMotion<Double>) =
    (
      ScrollMotion(), ScrollMotion()
    )
  private let grid: TableGrid

  init(grid: TableGrid) {
    self.grid = grid
  }

  var needsFrames: Bool {
    motions.x.needsFrames || motions.y.needsFrames || pointer != nil && edgeVelocity != .zero
  }

  func drag(by distance: LayoutPoint) {
    change(by: distance) { $0.drag($1, by: $2) }
  }

  func fling(velocity: LayoutPoint) {
    change(by: velocity) { $0.fling($1, velocity: $2) }
  }

  /// Moves the axes on. The caller lays out once for both.
  func advance(by time: Double) {
    change(by: edgeVelocity) { motion, lane, velocity in
      motion.advance(lane, by: time)
      if velocity != 0 {
        lane.scroll(Scroll(amount: EdgeScroll.distance(at: velocity, in: time), cause: .step))
      }
    }
  }

  /// Ends the motion, because something else has scrolled the table. Past an edge it bounces back.
  func stop() {
    guard !motions.x.isResting || !motions.y.isResting else { return }
    change(by: .zero) { motion, lane, _ in
      motion = ScrollMotion(lane.position.overshoot == 0 ? .resting : .released)
    }
  }

  /// The further the pointer is beyond an edge, the faster the content scrolls.
  private var edgeVelocity: LayoutPoint {
    func velocity(at place: Double, in axis: TableAxis) -> Double {
      let beyond = place < 1 ? place - 2 : place > axis.viewport - 1 ? place - axis.viewport + 2 : 0
      let velocity = 10 * (axis.isMirrored ? -beyond : beyond)
      return
        (velocity < 0 ? axis.position.offset > 0 : axis.position.offset < axis.position.upperBound)
        ? velocity : 0
    }
    return pointer.map {
      LayoutPoint(x: velocity(at: $0.x, in: grid.columns), y: velocity(at: $0.y, in: grid.rows))
    } ?? .zero
  }

  /// An axis whose content fits takes no part, so that a drag down a list does not wobble sideways.
  private func change(
    by amount: LayoutPoint, _ body: (inout ScrollMotion<Double>, MovingAxis, Double) -> Void
  ) {
    body(
      &motions.x, MovingAxis(axis: grid.columns),
      grid.columns.position.upperBound > 0 ? amount.x : 0)
    body(&motions.y, MovingAxis(axis: grid.rows), grid.rows.position.upperBound > 0 ? amount.y : 0)
  }
}
