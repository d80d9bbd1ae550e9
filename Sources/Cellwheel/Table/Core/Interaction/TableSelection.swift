/// A table's focus, and the cells that are selected: a set of rows by a set of columns.
///
/// The focus is a slot, also inside a merge, so that a run of moves keeps its row or column.
final class TableSelection {
  private(set) var focus: TablePosition?
  /// Either both are empty, or neither is.
  let rows: LineSet = LineSet()
  let columns: LineSet = LineSet()
  /// Whether any cell may be selected or focused, so that entering cells need to ask.
  private(set) var isActive: Bool = false
  /// The corner from which the selection extends.
  private var anchor: TablePosition?
  private var hasChanged: Bool = false
  private let grid: TableGrid

  init(grid: TableGrid) {
    self.grid = grid
  }

  /// The selected cells, if they are one rectangle.
  var range: TableRange? {
    rows.onlyRange.flatMap { rows in columns.onlyRange.map { TableRange(rows: rows, columns: $0) } }
  }

  var focusedSpan: TableRange? { focus.map(grid.span) }

  func state(of span: TableRange) -> CellState {
    let origin = span.origin
    var state: CellState =
      rows.contains(origin.row) && columns.contains(origin.column) ? .selected : []
    if let focus, span.contains(focus) { state.insert(.focused) }
    return state
  }

  /// Returns what extending the selection to a slot would select.
  func box(extendedTo slot: TablePosition) -> TableRange {
    grid.grownOverMerges(TableRange(slot).union(TableRange(anchor ?? slot)))
  }

  /// Returns whether the selected cells, or their indexes, have changed since this was last asked.
  func takeChange() -> Bool { exchange(&hasChanged, with: false) }

  // MARK: Selecting

  func move(to slot: TablePosition, extending: Bool) {
    (focus, anchor) = (slot, extending ? anchor ?? slot : slot)
    setCells(box(extendedTo: slot))
  }

  /// Selects a range, with the focus at its origin.
  func select(_ new: TableRange) {
    anchor = TablePosition(row: new.rows.upperBound - 1, column: new.columns.upperBound - 1)
    move(to: new.origin, extending: true)
  }

  /// Moves the focus along its column, and leaves the selection as it is.
  func moveFocus(toRow row: Int) {
    focus?.row = row
    anchor = focus
  }

  func selectAll() {
    setCells(grid.bounds)
  }

  func clear() {
    (focus, anchor) = (nil, nil)
    setCells(.empty)
  }

  /// Call it when there are new merges. A rectangle grows until it cuts none.
  func growOverMerges() {
    if let range { setCells(grid.grownOverMerges(range)) }
  }

  // MARK: Edits

  /// Moves the lines through an edit. If the focus's line goes, the focus moves to a neighbour.
  ///
  /// - Parameter absorbsInsertions: Whether lines that are inserted inside the selection join it.
  func follow(_ map: IndexMap, along axis: ScrollAxis, absorbsInsertions: Bool) {
    guard isActive, !map.isIdentity else { return }
    guard map.newCount > 0 else { return clear() }
    let lines = axis == .vertical ? rows : columns
    let before = lines.ranges
    lines.follow(map, absorbsInsertions: absorbsInsertions)
    if lines.ranges != before { hasChanged = true }
    if lines.isEmpty { setCells(.empty) }
    guard var neighbour = focus else { return }
    neighbour[axis] = min(map.place(of: neighbour[axis]), map.newCount - 1)
    let followed = focus?.following(map, along: axis)
    if followed == nil { hasChanged = true }
    focus = followed ?? neighbour
    anchor = anchor.map { $0.following(map, along: axis) ?? heir(of: $0, in: lines, along: axis) }
  }

  /// An anchor whose line has gone moves to the selected line that is furthest from the focus.
  private func heir(of old: TablePosition, in lines: LineSet, along axis: ScrollAxis)
    -> TablePosition
  {
    var new = old
    let line = focus?[axis] ?? 0
    let run = lines.ranges.first { $0.contains(line) } ?? line..<line + 1
    new[axis] =
      line - run.lowerBound < run.upperBound - 1 - line ? run.upperBound - 1 : run.lowerBound
    return new
  }

  private func setCells(_ new: TableRange) {
    let new = new.isEmpty ? .empty : new
    if new.isEmpty ? !rows.isEmpty : range != new { hasChanged = true }
    rows.replace(with: LineSet([new.rows]))
    columns.replace(with: LineSet([new.columns]))
    isActive = focus != nil || !new.isEmpty
  }
}
