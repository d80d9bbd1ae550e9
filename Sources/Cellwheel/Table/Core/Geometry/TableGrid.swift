/// Where everything in a table is: its two axes and its merges. It knows nothing of cells.
///
/// A *span* is what one cell shows: one slot, or the part of a merge that lies in one zone of each axis.
final class TableGrid {
  let rows: TableAxis = TableAxis()
  let columns: TableAxis = TableAxis()
  @exclusivity(unchecked) var merges: MergeIndex = MergeIndex()

  subscript(axis: ScrollAxis) -> TableAxis { axis == .vertical ? rows : columns }

  var bounds: TableRange { TableRange(rows: 0..<rows.count, columns: 0..<columns.count) }
  /// Whether the viewport has an area. Without one, no cell shows and a scroll to a cell waits.
  var hasRoom: Bool { rows.viewport > 0 && columns.viewport > 0 }
  var contentSize: LayoutSize { LayoutSize(width: columns.total, height: rows.total) }

  var visibleRect: LayoutRect {
    LayoutRect(
      across: columns.outward(Interval(start: columns.position.offset, length: columns.viewport)),
      along: Interval(start: rows.position.offset, length: rows.viewport))
  }

  /// Returns the span that covers a position of the table, or a header.
  func span(at position: TablePosition) -> TableRange {
    let zones = TableRange(
      rows: rows.zone(rows.zone(of: position.row)),
      columns: columns.zone(columns.zone(of: position.column)))
    return merges.first(overlapping: TableRange(position))?.clamped(to: zones)
      ?? TableRange(position)
  }

  /// Calls `body` with the spans of merges that overlap an area.
  func forEachMergedSpan(overlapping area: TableRange, _ body: (TableRange) -> Void) {
    for row in 0..<3 where rows.zone(row).overlaps(area.rows) {
      for column in 0..<3 where columns.zone(column).overlaps(area.columns) {
        let zones = TableRange(rows: rows.zone(row), columns: columns.zone(column))
        merges.forEach(overlapping: area.clamped(to: zones)) { body($0.clamped(to: zones)) }
      }
    }
  }

  /// Returns the least range around another that cuts no merge.
  ///
  /// - Complexity: O(log merges) for each merge on its sides, or that it takes in.
  func grownOverMerges(_ range: TableRange) -> TableRange {
    guard !merges.isEmpty else { return range }
    // A merge that the range cuts lies on one of its sides, so the inside needs no search.
    var searched = TableRange(
      rows: range.rows.dropFirst().dropLast(), columns: range.columns.dropFirst().dropLast())
    var box = range
    while searched != box {
      let area = box
      for axis in [ScrollAxis.vertical, .horizontal] {
        var (before, after) = (area, area)
        before[axis] = area[axis].lowerBound..<searched[axis].lowerBound
        after[axis] = searched[axis].upperBound..<area[axis].upperBound
        for strip in [before, after] {
          merges.forEach(overlapping: strip) { box = box.union($0) }
        }
      }
      searched = area
    }
    return box
  }

  /// Returns a merge that lies on both sides of a frozen edge, if there is one.
  func splitMerge() -> TableRange? {
    for axis in [ScrollAxis.vertical, .horizontal] {
      for edge in [self[axis].scrolling.lowerBound, self[axis].scrolling.upperBound]
      where edge > 0 && edge < self[axis].count {
        var (line, found): (TableRange, TableRange?) = (bounds, nil)
        line[axis] = edge..<edge + 1
        merges.forEach(overlapping: line) { if $0[axis].lowerBound < edge { found = $0 } }
        if let found { return found }
      }
    }
    return nil
  }

  /// Returns where a span shows, in content coordinates.
  func frame(of span: TableRange) -> LayoutRect {
    LayoutRect(
      across: columns.outward(columns.shownInterval(of: span.columns)),
      along: rows.shownInterval(of: span.rows))
  }

  /// Returns the slot that shows at a point in content coordinates. Its row may be the header.
  func slot(at point: LayoutPoint) -> TablePosition? {
    guard let row = rows.line(at: point.y), let column = columns.line(at: point.x) else {
      return nil
    }
    return TablePosition(row: row, column: column)
  }

  /// Returns the slot of the table that is nearest to a point, of those in view.
  func slot(near point: LayoutPoint) -> TablePosition? {
    let view = visibleRect
    let (left, right) = (max(view.x, 0), min(view.maxX, columns.total))
    let (top, bottom) = (view.y + rows.headerLength, min(view.maxY, rows.total))
    let inside = LayoutPoint(
      x: max(left + 0.01, min(point.x, right - 0.01)),
      y: max(top + 0.01, min(point.y, bottom - 0.01)))
    return slot(at: inside).flatMap { bounds.contains($0) ? $0 : nil }
  }
}

extension LayoutRect {
  init(across: Interval, along: Interval) {
    self.init(x: across.start, y: along.start, width: across.length, height: along.length)
  }
}
