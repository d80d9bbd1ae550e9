extension TableEngine {
  // MARK: By index

  /// Replaces the content with rows and columns that are known by their indexes, in one type of view.
  ///
  /// An axis that is described as before keeps the extents that were set for its lines, and which are hidden.
  ///
  /// - Complexity: O(cells on screen), and O(lines) for lines with a length each.
  @inlinable
  public func set<View: CellView & HasModel>(
    rows: TableLines, columns: TableLines, view: View.Type,
    model: @escaping (TablePosition) -> View.Model
  ) {
    typealias Cell = CollectionViewCell<View, View.Model>
    set(
      rows: rows, columns: columns,
      content: TableContent(type: Cell.self, in: pool) {
        unsafeDowncast($0, to: Cell.self).model = model($1)
      })
  }

  /// Replaces the content with rows and columns that are known by their indexes, in any cells.
  ///
  /// `cell` dequeues a cell from the pool and binds it. If it throws, the place is left empty.
  public func set(
    rows: TableLines, columns: TableLines,
    cell: @escaping (TablePosition, ReusePool) throws -> ReusableCell
  ) {
    set(rows: rows, columns: columns, content: TableContent(asking: cell))
  }

  @usableFromInline
  func set(rows: TableLines, columns: TableLines, content: TableContent) {
    edit { $0.edit(rows: rows, columns: columns, content: content) }
  }

  /// Shows rows that are known by their indexes under declared columns, as for a database or a file.
  ///
  /// Each column's item is the index of a row. No row is read until it shows. Rows can be inserted
  /// and removed by index, and an index names the same row from one such call to the next.
  public func set(rows: TableLines, @ColumnBuilder<Int> columns: () -> [ItemColumn<Int>]) {
    set(nil, item: { $0 }, lines: rows, columns: columns())
  }

  /// Inserts rows before the one at an index. If rows size themselves, so do these.
  ///
  /// - Complexity: O(log rows + cells on screen), as is every edit.
  public func insertRows(at index: Int, count: Int, extent: Double) {
    edit { $0.edit(replacing: index..<index, with: count, extent: extent, along: .vertical) }
  }

  /// Inserts columns before the one at an index.
  public func insertColumns(at index: Int, count: Int, extent: Double) {
    edit { $0.edit(replacing: index..<index, with: count, extent: extent, along: .horizontal) }
  }

  /// Removes rows.
  public func removeRows(_ rows: Range<Int>) {
    edit { $0.edit(replacing: rows, with: 0, extent: 0, along: .vertical) }
  }

  /// Removes columns.
  public func removeColumns(_ columns: Range<Int>) {
    edit { $0.edit(replacing: columns, with: 0, extent: 0, along: .horizontal) }
  }

  // MARK: By id

  /// Shows items as rows of one height. Rows and columns are matched with the earlier ones by id, and
  /// keep their views, their selection, and any extent that was set for them.
  ///
  /// - Complexity: That of the diff, as for a section's items, and O(cells on screen).
  @inlinable
  public func set<Items: RandomAccessCollection>(
    rows: Items, rowExtent: Double,
    @ColumnBuilder<Items.Element> columns: () -> [ItemColumn<Items.Element>]
  ) where Items.Element: Identifiable {
    set(
      TypedItemList(OwnIDs(rows)), item: Self.reader(of: rows),
      lines: TableLines(count: 0, extent: rowExtent), columns: columns())
  }

  /// Shows items as rows that are each as tall as the tallest of their cells that has been measured.
  @inlinable
  public func set<Items: RandomAccessCollection>(
    rows: Items, estimatedRowExtent: Double,
    @ColumnBuilder<Items.Element> columns: () -> [ItemColumn<Items.Element>]
  ) where Items.Element: Identifiable {
    set(
      TypedItemList(OwnIDs(rows)), item: Self.reader(of: rows),
      lines: TableLines(count: 0, estimatedExtent: estimatedRowExtent), columns: columns())
  }

  /// Returns a way to read a row's item. The columns ask for each in turn, so it keeps the last.
  @inlinable
  static func reader<Items: RandomAccessCollection>(of rows: Items) -> (Int) -> Items.Element {
    var last: (row: Int, item: Items.Element)?
    return { row in
      if let last, last.row == row { return last.item }
      let item = rows.element(at: row)
      last = (row, item)
      return item
    }
  }

  /// - Parameter lines: With rows that have ids, only its extent counts.
  @usableFromInline
  func set<Item>(
    _ rows: ItemList?, item: @escaping (Int) -> Item, lines: TableLines,
    columns: [ItemColumn<Item>]
  ) {
    let table = DeclaredTable(rows: rows, item: item, columns: columns, log: log)
    edit { $0.edit(table, rows: lines) }
  }

  // MARK: Either way

  /// Gives a row a height of its own. It then no longer sizes itself.
  public func setExtent(_ extent: Double, ofRow row: Int) {
    setExtent(extent, of: row, along: .vertical)
  }

  /// Gives a column a width of its own. It is then no longer flexible.
  public func setExtent(_ extent: Double, ofColumn column: Int) {
    setExtent(extent, of: column, along: .horizontal)
  }

  /// Takes away the width that the reader or your code gave a column, so that it is as declared again.
  public func resetExtent(ofColumn column: Int) {
    perform(
      .change { $0.resize(column, along: .horizontal) { $0.lengths.resetLength(at: column) } })
  }

  /// Hides or shows a row. It keeps its index, and its extent for when it shows again.
  public func setHidden(_ isHidden: Bool, row: Int) {
    perform(.change { $0.resize(row, along: .vertical) { $0.setHidden(isHidden, at: row) } })
  }

  /// Hides or shows a column. It keeps its index, and its extent for when it shows again.
  public func setHidden(_ isHidden: Bool, column: Int) {
    perform(
      .change { $0.resize(column, along: .horizontal) { $0.setHidden(isHidden, at: column) } })
  }

  /// Binds the cells in a range again, where they have views. Rows that size themselves may then shrink.
  public func reconfigure(_ range: TableRange) {
    perform(.change { $0.reconfigure(range) })
  }

  private func setExtent(_ given: Double, of line: Int, along axis: ScrollAxis) {
    let extent = log.checked(given, "extent of a line", item: line)
    perform(.change { $0.resize(line, along: axis) { $0.lengths.setLength(extent, at: line) } })
  }
}
