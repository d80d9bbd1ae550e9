/// The drag of a header to another place. A copy of the header follows the pointer, and the header of
/// the column whose place it would take is the drop target.
final class ColumnMove: TableFeature {
  private struct Drag {
    let header: Overlay
    /// How far the pointer is from the header's left edge.
    let grip: Double
    /// It has the pointer, measured from the viewport's leading side.
    var edge: EdgeScroll
  }

  var onMove: ((_ from: Int, _ to: Int) -> Void)?

  private var drag: Drag?
  /// A drop, until the app can hear it with indexes that fit its data.
  private var dropped: (from: Int, to: Int)?
  private let columns: TableAxis
  private unowned let core: TableCoordinator

  init(_ core: TableCoordinator) {
    (self.core, columns) = (core, core.grid.columns)
  }

  var isActive: Bool { drag != nil || dropped != nil }
  var needsFrames: Bool { velocity != 0 }

  func liftedHeader(ofColumn column: Int) -> ReusableCell? {
    drag?.header.slot?.column == column ? drag?.header.cell : nil
  }

  /// Returns the header at a point in content coordinates, if it may be lifted.
  func header(at point: LayoutPoint) -> TablePosition? {
    guard onMove != nil, core.source.isReadable, let slot = core.grid.slot(at: point),
      slot.row == TableAxis.header,
      core.declared?.columns[slot.column].header != nil
    else { return nil }
    return slot
  }

  func begin(at point: LayoutPoint) {
    cancel()
    guard let slot = header(at: point), let cell = try? core.source.cell(at: slot) else { return }
    (cell.kind, cell.state) = (.header, .lifted)
    let header = Overlay(cell, over: slot)
    drag = Drag(
      header: header, grip: point.x - core.grid.frame(of: TableRange(slot)).x,
      edge: EdgeScroll(from: inward(point.x)))
    core.add(header)
    update(to: point)
  }

  func update(to point: LayoutPoint) {
    guard let grip = drag?.grip else { return }
    let (location, margin) = (inward(point.x), columns.leastRoom)
    drag?.edge.move(to: location, margin: margin)
    drag?.header.left = point.x - core.grid.visibleRect.x - grip
  }

  func end() {
    if let from = drag?.header.slot?.column, let target, target != from { dropped = (from, target) }
    cancel()
  }

  func cancel() {
    guard let drag = drag.take() else { return }
    core.remove(drag.header)
    showTarget(nil)
  }

  /// Asks for the focused column to change places with the next one that shows.
  func moveFocusedColumn(toward direction: TableDirection) {
    guard let from = core.selection.focus?.column, let (axis, step) = core.grid.step(of: direction),
      axis == .horizontal,
      let next = columns.lengths.shownLine(from: from + step, step: step)
    else { return }
    dropped = (from, next)
  }

  // MARK: TableFeature

  func advance(by seconds: Double) {
    guard velocity != 0 else { return }
    columns.scroll(Scroll(amount: EdgeScroll.distance(at: velocity, in: seconds), cause: .step))
  }

  func didApply(_ edit: TableEdit) {
    if drag?.header.slot == nil { cancel() }
    dropped = dropped.flatMap { from, to in
      edit.columns.destination(of: from).flatMap { from in
        edit.columns.destination(of: to).map { (from.index, $0.index) }
      }
    }
  }

  func report() {
    showTarget(target == drag?.header.slot?.column ? nil : target)
    if let (from, to) = dropped.take() { onMove?(from, to) }
  }

  /// The column under the pointer, or the nearest in view.
  private var target: Int? {
    guard let location = drag?.edge.location else { return nil }
    let offset = columns.position.offset
    let place = max(
      offset, 0, min(offset + location, offset + columns.viewport - 0.01, columns.total - 0.01))
    return columns.line(at: columns.outward(Interval(start: place, length: 0)).start)
  }

  private var velocity: Double {
    drag?.edge.velocity(
      of: columns.position, in: columns.window.shifted(by: -columns.position.offset),
      margin: columns.leastRoom) ?? 0
  }

  private func inward(_ x: Double) -> Double {
    columns.outward(Interval(start: x, length: 0)).start - columns.position.offset
  }

  private func showTarget(_ column: Int?) {
    let slot = column.map { TablePosition(row: TableAxis.header, column: $0) }
    if slot != core.selection.dropTarget { core.changeSelection { $0.dropTarget = slot } }
  }
}
