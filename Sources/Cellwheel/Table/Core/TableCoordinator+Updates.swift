// New content, and edits to its rows and columns.
extension TableCoordinator {
  func apply(_ edit: TableEdit) {
    beginChange()
    if !edit.holdsStart { grid.rows.releaseStart() }
    for feature in features.all { feature.willApply(edit) }
    switch edit.kind {
    case .replacing(let extent):
      follow(edit, inserting: extent)
      if edit.columns.newCount < edit.columns.oldCount { measurer.measureAgain(grid.bounds.rows) }
    case .indexed(let rows, let columns, let content):
      if declared != nil { selection.clear() }
      follow(edit)
      setLines(rows, along: .vertical, after: lines.rows, count: edit.rows.oldCount)
      setLines(columns, along: .horizontal, after: lines.columns, count: edit.columns.oldCount)
      (lines, declared, grid.rows.headerLength) = ((rows, columns), nil, 0)
      source.setContent(content)
      reconfigure(grid.bounds)
    case .declared(let new, let rows):
      follow(edit)
      grid.columns.lengths.setUsual(1, isEstimate: false)
      if new.rows != nil, case .equal(_, let extent, let isEstimate) = rows.extents {
        setUsual(extent, isEstimate: isEstimate, along: .vertical)
      } else {
        setLines(rows, along: .vertical, after: lines.rows, count: edit.rows.oldCount)
      }
      lines = (new.rows == nil ? rows : nil, nil)
      set(new, columns: edit.columns)
    }
    requested.removeFirst()
    for feature in features.all { feature.didApply(edit) }
  }

  func setMerges(_ merges: MergeIndex) {
    beginChange()
    (grid.merges, checkedEdges) = (merges, nil)
    selection.growOverMerges()
    measurer.measureAgain(grid.bounds.rows)
    requested.removeFirst()
  }

  /// Changes the length of one line, if it exists.
  func resize(_ line: Int, along axis: ScrollAxis, _ body: (TableAxis) -> Void) {
    guard require(line, along: axis) else { return }
    beginChange()
    body(grid[axis])
    measurer.measureAgain(axis == .vertical ? line..<line + 1 : grid.bounds.rows)
  }

  func add(_ overlay: Overlay) {
    beginChange()
    cells.overlays.append(overlay)
  }

  func remove(_ overlay: Overlay) {
    beginChange()
    cells.remove(overlay)
  }

  func reconfigure(_ range: TableRange) {
    beginChange()
    cells.forEachEntry { span, entry in
      entry.needsBinding = entry.needsBinding || span.overlaps(range)
    }
    measurer.measureAgain(range.clamped(to: grid.bounds).rows)
  }

  func invalidateSize(of token: BindingToken) {
    guard grid.rows.lengths.isSelfSizing, token.isCurrent else { return }
    var rows: Range<Int>?
    cells.forEachEntry { span, entry in
      if entry.cell?.counter === token.counter, span.origin.row >= 0 { rows = span.rows }
    }
    guard let rows else { return }
    beginChange()
    measurer.measureAgain(rows.clamped(to: grid.bounds.rows))
  }

  /// Gives an axis the lengths that the app describes. If it describes the lines that are there, they
  /// keep whatever has been set for them since.
  private func setLines(
    _ new: TableLines, along axis: ScrollAxis, after old: TableLines?, count oldCount: Int
  ) {
    let lengths = grid[axis].lengths
    let count = lengths.count
    guard count != oldCount || old?.hasSameExtents(as: new) != true else { return }
    switch new.extents {
    case .equal(_, let extent, let isEstimate):
      lengths.replace(count: count, each: nil)
      setUsual(extent, isEstimate: isEstimate, along: axis)
    case .each(let extents):
      lengths.replace(count: count) { [log] in
        log.checked(extents[$0], "extent of a line", item: $0)
      }
      lengths.setUsual(1, isEstimate: false)
    }
  }

  private func setUsual(_ extent: Double, isEstimate: Bool, along axis: ScrollAxis) {
    let usual =
      isEstimate
      ? log.checkedEstimate(extent, section: nil) : log.checked(extent, "extent of the lines")
    grid[axis].lengths.setUsual(usual, isEstimate: isEstimate && axis == .vertical)
    if grid[axis].lengths.isSelfSizing { measurer.tallest.reserveRoom(forRows: grid.rows.count) }
  }

  /// Takes declared columns. A cell is bound again only if its model has changed.
  private func set(_ new: DeclaredTable, columns: IndexMap) {
    let (old, sources) = (declared, columns.inverted)
    (declared, grid.rows.headerLength) = (new, new.headerLength)
    source.setContent(new.content)
    var changedRows: Set<Int> = []
    cells.forEachEntry { span, entry in
      // The app's closures may change its data, and then the old indexes must not be read.
      guard requested.queuedEditCount == 1 else {
        entry.needsBinding = true
        return
      }
      guard let cell = entry.cell, !span.isEmpty, span.origin.row >= TableAxis.header,
        span.origin.column >= 0
      else { return }
      let isShown = new.isShown(at: span.origin, by: cell) {
        sources.destination(of: span.origin.column).flatMap { old?.columns[$0.index].header?.model }
      }
      guard !isShown else { return }
      entry.needsBinding = true
      changedRows.insert(span.origin.row)
    }
    guard grid.rows.lengths.isSelfSizing else { return }
    measurer.measureAgain { columns.isIdentity && !changedRows.contains($0) }
  }

  private func follow(_ edit: TableEdit, inserting length: Double? = nil) {
    for (map, axis) in [(edit.rows, ScrollAxis.vertical), (edit.columns, .horizontal)]
    where !map.isIdentity {
      grid[axis].follow(map, inserting: length)
      grid.merges.follow(map, along: axis)
      cells.follow(map, along: axis)
      measurer.tallest.follow(map, along: axis)
      selection.follow(map, along: axis, absorbsInsertions: length != nil)
      activated = activated?.following(map, along: axis)
    }
    if let column = menu?.header { menu?.header = edit.columns.destination(of: column)?.index }
  }
}
