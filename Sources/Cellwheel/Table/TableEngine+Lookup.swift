extension TableEngine {
  /// The number of rows, without the headers.
  public var numberOfRows: Int { grid.rows.count }
  /// The number of columns.
  public var numberOfColumns: Int { grid.columns.count }

  /// The viewport, in content coordinates.
  public var visibleRect: LayoutRect { grid.visibleRect }
  /// The size of the content, with the headers.
  public var contentSize: LayoutSize { grid.contentSize }

  /// The cells that show, by row and then by column. A merge comes once, by its origin.
  ///
  /// - Complexity: O(cells on screen).
  public var visiblePositions: [TablePosition] {
    var positions: [TablePosition] = []
    coordinator.cells.forEachEntryInView { span, _ in
      if span.origin.row >= 0 { positions.append(span.origin) }
    }
    return positions
  }

  /// Every cell that the table has out of the pool, in reading order.
  public var liveCells: [ReusableCell] {
    var cells: [ReusableCell] = []
    coordinator.cells.forEachCell { cell, _ in cells.append(cell) }
    return cells
  }

  /// Calls `body` with the headers, and then with the cells by row and column. A call into the table
  /// from `body` is queued.
  ///
  /// - Complexity: O(cells on screen), and no allocation.
  public func forEachCellInReadingOrder(_ body: (ReusableCell) -> Void) {
    forEachCell { cell, _ in body(cell) }
  }

  /// Returns the cell at a position, or that of the merge that covers it, or nil if it has none now.
  public func cell(at position: TablePosition) -> ReusableCell? {
    grid.bounds.contains(position) ? coordinator.cells.cell(of: grid.span(at: position)) : nil
  }

  /// Returns the cell of a column's header, or nil if none shows.
  public func headerCell(ofColumn column: Int) -> ReusableCell? {
    guard grid.bounds.columns.contains(column) else { return nil }
    return moving.liftedHeader(ofColumn: column)
      ?? coordinator.cells.cell(
        of: TableRange(TablePosition(row: TableAxis.header, column: column)))
  }

  /// Returns where a cell shows, on screen or off, or nil if there is no such position. A covered
  /// position answers for its merge.
  ///
  /// - Complexity: O(log lines + log merges).
  public func frame(at position: TablePosition) -> LayoutRect? {
    grid.bounds.contains(position) ? grid.frame(of: grid.span(at: position)) : nil
  }

  package func frame(ofHeader column: Int) -> LayoutRect {
    grid.frame(of: TableRange(TablePosition(row: TableAxis.header, column: column)))
  }

  /// Returns the cell that shows at a point in content coordinates. Over the headers it is nil.
  public func position(at point: LayoutPoint) -> TablePosition? {
    grid.slot(at: point).flatMap { $0.row >= 0 ? grid.span(at: $0).origin : nil }
  }

  /// Returns the position that a cell shows, or nil if it shows none.
  ///
  /// - Complexity: O(log lines) for a cell in view, and otherwise O(cells on screen).
  public func position(of cell: ReusableCell) -> TablePosition? {
    cell.role == .item ? span(of: cell)?.origin : nil
  }

  /// Returns the slots that a cell shows or lies over. A header's row is -1.
  package func span(of cell: ReusableCell) -> TableRange? {
    let guess = grid.slot(at: (cell.clip ?? cell.frame).point(at: .middle)).map(grid.span)
    if let guess, coordinator.cells.cell(of: guess) === cell { return guess }
    var found: TableRange?
    coordinator.cells.forEachCell {
      if $0 === cell, !$1.isEmpty, $1.origin.row >= TableAxis.header, $1.origin.column >= 0 {
        found = $1
      }
    }
    return found
  }

  /// Returns the id of a row, or nil if there is no such row or the rows have no ids.
  public func rowID(at row: Int) -> AnyHashable? {
    grid.bounds.rows.contains(row) ? declared?.rows?.id(at: row) : nil
  }

  /// Returns the row that has an id, or nil if none has.
  ///
  /// - Complexity: O(rows).
  public func row(withID id: some Hashable) -> Int? {
    declared?.rows?.firstIndex(of: AnyHashable(id))
  }

  /// Returns the id of a column, or nil if there is no such column or the columns have no ids.
  public func columnID(at column: Int) -> AnyHashable? {
    grid.bounds.columns.contains(column) ? declared?.columnIDs.id(at: column) : nil
  }

  /// Returns the column that has an id, or nil if none has.
  public func column(withID id: some Hashable) -> Int? {
    declared?.columnIDs.firstIndex(of: AnyHashable(id))
  }

  /// Returns a row's height, which is zero while it is hidden, or nil if there is no such row.
  public func extent(ofRow row: Int) -> Double? {
    grid.bounds.rows.contains(row) ? grid.rows.interval(of: row).length : nil
  }

  /// Returns a column's width, which is zero while it is hidden, or nil if there is no such column.
  public func extent(ofColumn column: Int) -> Double? {
    grid.bounds.columns.contains(column) ? grid.columns.interval(of: column).length : nil
  }

  /// Calls `body` with each cell and the slots that it shows, in reading order. A header's row is -1.
  package func forEachCell(_ body: (ReusableCell, TableRange) -> Void) {
    holdingCalls { coordinator.cells.forEachCell(body) }
  }
}
