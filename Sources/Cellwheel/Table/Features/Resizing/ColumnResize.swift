/// Widths that the reader gives to columns: by dragging an edge, by a key, or by fitting.
final class ColumnResize: TableFeature {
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

  /// A view that takes all of this much room has no width of its own.
  private static let ampleWidth: Double = 100_000

  var onResize: ((_ column: Int, _ width: Double) -> Void)?

  private var drag: Drag?
  /// The columns that the app has yet to hear of.
  private var resized: [Int] = []
  private let columns: TableAxis
  private let link: EngineLink
  private unowned let core: TableCoordinator

  init(_ core: TableCoordinator, link: EngineLink) {
    (self.core, self.link, columns) = (core, link, core.grid.columns)
  }

  var isActive: Bool { !resized.isEmpty }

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

  // MARK: Dragging

  /// - Parameter least: How narrow the drag may make a column that has no larger minimum.
  func begin(_ column: Int, least: Double) {
    guard core.require(column, along: .horizontal) else { return }
    let (width, leastWidth) = (
      columns.interval(of: column).length, max(least, minimumWidth(of: column))
    )
    drag = Drag(
      column: column, width: width, leastWidth: min(width, leastWidth),
      side: columns.zone(of: column) == 2 ? -1 : 1, wasGiven: columns.lengths.isGiven(column))
  }

  /// Puts the edge a distance to the right of where it began.
  func move(by distance: Double) {
    guard let drag, distance != 0 || drag.fixed != nil else { return }
    if drag.fixed == nil {
      let fixed = (core.declared?.flexibleColumns ?? []).filter {
        Double(drag.column - $0) * drag.side > 0 && !columns.lengths.isGiven($0)
      }
      for column in fixed { setWidth(columns.interval(of: column).length, of: column) }
      self.drag?.fixed = fixed
    }
    let width = drag.width + drag.side * (columns.isMirrored ? -distance : distance)
    setWidth(width.clamped(from: drag.leastWidth, to: Limits.length), of: drag.column)
  }

  func end() {
    if let drag = drag.take(), drag.fixed != nil { resized.append(drag.column) }
  }

  func cancel() {
    guard let drag = drag.take(), let fixed = drag.fixed else { return }
    setWidth(drag.width, of: drag.column)
    for column in fixed + (drag.wasGiven ? [] : [drag.column]) {
      columns.lengths.resetLength(at: column)
    }
  }

  // MARK: Fitting

  func fit(_ column: Int) {
    guard core.require(column, along: .horizontal) else { return }
    let lines = core.cells.rows.lines
    let rows = (0..<lines.count).map { lines[$0].index }.filter {
      (TableAxis.header..<core.grid.rows.count).contains($0)
    }
    guard let widest = rows.compactMap({ width(at: TablePosition(row: $0, column: column)) }).max()
    else { return }
    setWidth(
      max((widest * core.scale).rounded(.up) / core.scale, minimumWidth(of: column)), of: column)
    resized.append(column)
  }

  /// Returns the width that a cell asks for, unless it lies in several columns or asks for none.
  private func width(at slot: TablePosition) -> Double? {
    let span = core.grid.span(at: slot)
    guard span.columns.count == 1 else { return nil }
    let shown = core.cells.cell(of: span)
    guard
      let cell = shown ?? (core.source.isReadable ? try? core.source.cell(at: span.origin) : nil)
    else { return nil }
    defer { if shown == nil { cell.recycle() } }
    cell.offer(to: link)
    let width = cell.view.sizeThatFits(
      LayoutSize(width: Self.ampleWidth, height: core.grid.frame(of: span).height)
    ).width
    return width > 0 && width < Self.ampleWidth ? width : nil
  }

  private func minimumWidth(of column: Int) -> Double {
    core.declared?.minimumWidth(ofColumn: column) ?? 0
  }

  private func setWidth(_ width: Double, of column: Int) {
    core.resize(column, along: .horizontal) { $0.lengths.setLength(width, at: column) }
  }

  // MARK: TableFeature

  func report() {
    while core.source.isReadable, !resized.isEmpty {
      let column = resized.removeFirst()
      onResize?(column, columns.interval(of: column).length)
    }
  }

  /// The drag ends if its column goes.
  func didApply(_ edit: TableEdit) {
    let map = edit.columns
    resized = resized.compactMap { map.destination(of: $0)?.index }
    guard var new = drag.take(), let column = map.destination(of: new.column)?.index else { return }
    new.column = column
    new.fixed = new.fixed?.compactMap { map.destination(of: $0)?.index }
    drag = new
  }
}
