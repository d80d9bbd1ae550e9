/// The drag of a column's edge: begun, moved, and then ended or cancelled.
final class ColumnResize {
  private struct Drag {
    var column: Int
    let width: Double
    let leastWidth: Double
    /// 1 if the handle is the column's trailing edge, and -1 if it is the leading one.
    let side: Double
    let wasGiven: Bool
    /// The flexible columns that keep their widths, because the edge would otherwise move with them.
    var fixed: [Int]?
  }

  private var drag: Drag?
  private let columns: TableAxis

  init(columns: TableAxis) {
    self.columns = columns
  }

  /// Returns the column whose handle is within a distance of a content coordinate.
  ///
  /// The handle is the trailing edge. A column that is frozen at the trailing side has it on its inner edge.
  func column(withHandleAt x: Double, within distance: Double) -> Int? {
    let forwards = (columns.isMirrored ? -0.99 : 0.99) * distance
    return [x, x - forwards, x + forwards].lazy.compactMap(columns.line(at:)).first { column in
      let shown = columns.outward(columns.shownInterval(of: column..<column + 1))
      let isAtRight = (columns.zone(of: column) == 2) == columns.isMirrored
      return abs((isAtRight ? shown.end : shown.start) - x) <= distance
    }
  }

  func begin(_ column: Int, leastWidth: Double) {
    let width = columns.interval(of: column).length
    drag = Drag(
      column: column, width: width, leastWidth: min(width, leastWidth),
      side: columns.zone(of: column) == 2 ? -1 : 1, wasGiven: columns.lengths.isGiven(column))
  }

  /// Puts the edge a distance to the right of where it began.
  func move(by distance: Double, flexible: [Int]) {
    guard let drag, distance != 0 || drag.fixed != nil else { return }
    if drag.fixed == nil {
      let fixed = flexible.filter {
        Double(drag.column - $0) * drag.side > 0 && !columns.lengths.isGiven($0)
      }
      for column in fixed {
        columns.lengths.setLength(columns.interval(of: column).length, at: column)
      }
      self.drag?.fixed = fixed
    }
    let width = drag.width + drag.side * (columns.isMirrored ? -distance : distance)
    columns.lengths.setLength(
      width.clamped(from: drag.leastWidth, to: Limits.length), at: drag.column)
  }

  func end() {
    drag = nil
  }

  func cancel() {
    guard let drag = drag.take(), let fixed = drag.fixed else { return }
    columns.lengths.setLength(drag.width, at: drag.column)
    for column in fixed + (drag.wasGiven ? [] : [drag.column]) {
      columns.lengths.resetLength(at: column)
    }
  }

  /// The drag ends if its column goes.
  func follow(_ map: IndexMap) {
    guard var new = drag.take(), let column = map.destination(of: new.column)?.index else { return }
    new.column = column
    new.fixed = new.fixed?.compactMap { map.destination(of: $0)?.index }
    drag = new
  }
}
