/// A table's focus, and the cells that are selected: a set of rows by a set of columns.
///
/// The focus is a slot, also inside a merge, so that a run of moves keeps its row or column.
final class TableSelection {
  private(set) var focus: TablePosition?
  /// Either both are empty, or neither is.
  let rows: LineSet = LineSet()
  let columns: LineSet = LineSet()
  /// Whether a selected row always has all its columns selected.
  private(set) var takesWholeRows: Bool = false
  /// The slot at which something that is being dragged would land.
  var dropTarget: TablePosition?

  private var takesOneRow: Bool = false
  /// The corner from which the selection extends.
  private var anchor: TablePosition?
  /// While whole rows are being extended: those that were selected before that began.
  private var rowsBeforeRange: LineSet?
  private var hasChanged: Bool = false
  private let grid: TableGrid

  init(grid: TableGrid) {
    self.grid = grid
  }

  /// Whether any cell may have a state, so that entering cells need to ask.
  var isActive: Bool { focus != nil || dropTarget != nil || !rows.isEmpty }

  /// The selected cells, if they are one rectangle.
  var range: TableRange? {
    rows.onlyRange.flatMap { rows in columns.onlyRange.map { TableRange(rows: rows, columns: $0) } }
  }

  var focusedSpan: TableRange? { focus.map(grid.span) }

  func state(of span: TableRange) -> CellState {
    let origin = span.origin
    let isSelected =
      takesWholeRows
      ? rows.overlaps(span.rows) : rows.contains(origin.row) && columns.contains(origin.column)
    var state: CellState = isSelected ? .selected : []
    if let focus, span.contains(focus) { state.insert(.focused) }
    if origin == dropTarget { state.insert(.dropTarget) }
    return state
  }

  /// Returns what extending a rectangle of cells to a slot would select.
  func box(extendedTo slot: TablePosition) -> TableRange {
    grid.grownOverMerges(TableRange(slot).union(TableRange(anchor ?? slot)))
  }

  /// Returns whether the selected cells, or their indexes, have changed since this was last asked.
  func takeChange() -> Bool { exchange(&hasChanged, with: false) }

  // MARK: Selecting

  func setMode(_ mode: TableSelectionMode) {
    (takesWholeRows, takesOneRow) = (mode != .cells, mode == .singleRow)
    guard takesWholeRows, let first = rows.ranges.first?.lowerBound else { return }
    let kept = focus.flatMap { rows.contains($0.row) ? $0.row : nil } ?? first
    setRows(takesOneRow ? [kept..<kept + 1] : rows.ranges)
  }

  /// Moves the focus to a slot, with an effect on the selection.
  func move(to slot: TablePosition, effect: SelectionEffect) {
    let from = exchange(&focus, with: slot)
    guard effect != .keep else { return }
    let extends = effect == .extend && !takesOneRow
    anchor = extends ? anchor ?? from ?? slot : slot
    if effect == .toggle, toggle(takesWholeRows ? wholeRow(slot.row) : box(extendedTo: slot)) {
      return
    }
    guard takesWholeRows else { return setCells(box(extendedTo: slot)) }
    let base = extends ? rowsBeforeRange ?? LineSet(rows.ranges) : nil
    setRows(
      (base?.ranges ?? []) + [wholeRow(slot.row).union(wholeRow(anchor?.row ?? slot.row)).rows])
    rowsBeforeRange = base
  }

  /// Selects a range, with the focus at its origin.
  func select(_ new: TableRange) {
    anchor = TablePosition(row: new.rows.upperBound - 1, column: new.columns.upperBound - 1)
    rowsBeforeRange = LineSet()
    move(to: new.origin, effect: .extend)
  }

  /// Selects whole rows, and returns false if that is more than the mode allows. The focus stays.
  @discardableResult
  func setRows(_ new: [Range<Int>]) -> Bool {
    let lines = LineSet(new.filter { !$0.isEmpty }.sorted { $0.lowerBound < $1.lowerBound })
    guard !takesOneRow || lines.count <= 1 else { return false }
    set(rows: lines, columns: LineSet([grid.bounds.columns]))
    return true
  }

  /// Moves the focus along its column, and leaves the selection as it is.
  func moveFocus(toRow row: Int) {
    focus?.row = row
    anchor = focus
  }

  func clear() {
    (focus, anchor) = (nil, nil)
    setCells(.empty)
  }

  /// Call it when there are new merges. A rectangle of cells grows until it cuts none.
  func growOverMerges() {
    if let range, !takesWholeRows { setCells(grid.grownOverMerges(range)) }
  }

  /// Adds cells or takes them out, and returns whether the result is still some rows by some columns.
  private func toggle(_ cells: TableRange) -> Bool {
    guard
      let axis = [ScrollAxis.vertical, .horizontal].first(where: {
        $0 == .vertical ? columns.onlyRange == cells.columns : rows.onlyRange == cells.rows
      })
    else { return false }
    let (lines, isSelected) = (
      axis == .vertical ? rows : columns, state(of: cells).contains(.selected)
    )
    guard isSelected || !takesOneRow else { return false }
    if isSelected { lines.remove(cells[axis]) } else { lines.insert(cells[axis]) }
    (hasChanged, rowsBeforeRange) = (true, nil)
    if lines.isEmpty { setCells(.empty) }
    return true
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
    if axis == .horizontal, takesWholeRows, !lines.isEmpty {
      lines.replace(with: LineSet([0..<map.newCount]))
    } else {
      lines.follow(map, absorbsInsertions: absorbsInsertions)
    }
    if axis == .vertical { rowsBeforeRange?.follow(map) }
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

  private func wholeRow(_ row: Int) -> TableRange {
    TableRange(rows: row..<row + 1, columns: grid.bounds.columns)
  }

  private func setCells(_ new: TableRange) {
    set(rows: LineSet([new.rows]), columns: LineSet([new.columns]))
  }

  private func set(rows newRows: LineSet, columns newColumns: LineSet) {
    let isEmpty = newRows.isEmpty || newColumns.isEmpty
    if isEmpty ? !rows.isEmpty : !rows.isEqual(to: newRows) || !columns.isEqual(to: newColumns) {
      hasChanged = true
    }
    rows.replace(with: isEmpty ? LineSet() : newRows)
    columns.replace(with: isEmpty ? LineSet() : newColumns)
    rowsBeforeRange = nil
  }
}
