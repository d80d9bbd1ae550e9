/// A table's focus, and the rectangle that is selected.
///
/// The focus is a slot, also inside a merge, so that a run of moves keeps its row or column.
final class TableSelection {
  private(set) var focus: TablePosition?
  /// The box of the anchor and the focus, grown until it cuts no merge.
  private(set) var range: TableRange?
  private(set) var isActive: Bool = false
  /// The corner from which the selection extends.
  private var anchor: TablePosition?
  private let grid: TableGrid

  init(grid: TableGrid) {
    self.grid = grid
  }

  func state(of span: TableRange) -> CellState {
    guard let focus, range?.overlaps(span) == true else { return [] }
    return span.contains(focus) ? [.selected, .focused] : .selected
  }

  func move(to slot: TablePosition?, extending: Bool) {
    (focus, anchor) = (slot, slot == nil ? nil : extending ? anchor ?? slot : slot)
    findRange()
  }

  /// Selects a range, with the focus at its origin.
  func select(_ new: TableRange) {
    (focus, anchor) = (
      new.origin, TablePosition(row: new.rows.upperBound - 1, column: new.columns.upperBound - 1)
    )
    findRange()
  }

  /// Moves both corners through an edit. One that is removed goes to the nearest line that is left,
  /// and if moves tear the selection apart, only the focus stays.
  func follow(_ map: IndexMap, along axis: ScrollAxis) {
    guard let (focus, anchor) = focus.flatMap({ focus in anchor.map { (focus[axis], $0[axis]) } })
    else { return }
    guard map.newCount > 0 else { return move(to: nil, extending: false) }
    let followed = map.destination(of: focus)?.index
    guard let lines = map.destination(of: min(focus, anchor)..<max(focus, anchor) + 1) else {
      let line = followed ?? min(map.place(of: focus), map.newCount - 1)
      self.focus?[axis] = line
      self.anchor?[axis] = line
      return
    }
    let isFocusFirst = followed.map { $0 == lines.lowerBound } ?? (focus < anchor)
    let (first, last) = (lines.lowerBound, lines.upperBound - 1)
    self.focus?[axis] = followed ?? (isFocusFirst ? first : last)
    self.anchor?[axis] = isFocusFirst ? last : first
  }

  /// Call it when lines or merges have changed.
  func findRange() {
    guard let focus, let anchor else {
      (range, isActive) = (nil, false)
      return
    }
    var (box, before) = (TableRange(focus).union(TableRange(anchor)), TableRange.empty)
    while !grid.merges.isEmpty, exchange(&before, with: box) != box {
      // A merge that it cuts lies on one of its four sides.
      for axis in [ScrollAxis.vertical, .horizontal] {
        for line in [before[axis].lowerBound, before[axis].upperBound - 1] {
          var side = before
          side[axis] = line..<line + 1
          grid.forEachMergedSpan(overlapping: side) { box = box.union($0) }
        }
      }
    }
    (range, isActive) = (box, true)
  }
}
