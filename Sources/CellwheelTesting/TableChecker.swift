import Cellwheel

/// Checks that a table's screen is whole: the right model in the right place, and nothing more.
///
/// If the table's host is a ``RecordingHost``, what that was told is checked too.
public struct TableChecker {
  /// Says whether a cell shows the header of a column. At first, any cell does.
  public var showsHeader: (ReusableCell, _ column: Int) -> Bool = { _, _ in true }

  private let table: TableEngine
  private let showsCell: (ReusableCell, TablePosition) -> Bool

  /// Creates a checker. `showsCell` says whether a cell shows what belongs at a position.
  public init(
    _ table: TableEngine,
    showsCell: @escaping (ReusableCell, TablePosition) -> Bool = { _, _ in true }
  ) {
    (self.table, self.showsCell) = (table, showsCell)
  }

  /// Creates a checker that expects views of one type, each with the model for its position.
  public init<View: CellView & HasModel>(
    _ table: TableEngine, view: View.Type, model: @escaping (TablePosition) -> View.Model
  )
  where View.Model: Equatable {
    self.init(table) { ($0.view as? View)?.model == model($1) }
  }

  /// Returns what is wrong with the screen now. Don't call it from one of the table's callbacks.
  public func faults() -> [Fault] {
    let cells = table.liveCells
    return table.visiblePositions.flatMap(faults(at:)) + gaps() + headerFaults() + editorFaults()
      + table.faults(sharedBy: cells)
  }

  /// Each header lies over its column. One that is lifted follows the pointer instead.
  private func headerFaults() -> [Fault] {
    Set(table.visiblePositions.map(\.column)).sorted().compactMap { column in
      guard let header = table.headerCell(ofColumn: column), !header.state.contains(.lifted) else {
        return nil
      }
      let isInPlace = header.role == .header && header.frame == table.frame(ofHeader: column)
      guard isInPlace else {
        return Fault(.misplacedCell, "The header of column \(column) is at \(header.frame).")
      }
      return showsHeader(header, column)
        ? nil : Fault(.staleModel, "The header of column \(column) shows something else.")
    }
  }

  private func editorFaults() -> [Fault] {
    let editors = table.liveCells.filter { $0.role == .editor }
    guard let position = table.editingPosition else {
      return editors.isEmpty
        ? [] : [Fault(.misplacedCell, "An editor shows, and nothing is being edited.")]
    }
    let isInPlace =
      editors.count == 1 && editors[0] === table.editorCell
      && editors[0].frame == table.frame(at: position)
    return isInPlace ? [] : [Fault(.misplacedCell, "The editor does not lie over \(position).")]
  }

  private func faults(at position: TablePosition) -> [Fault] {
    guard let cell = table.cell(at: position) else {
      return [Fault(.gap, "\(position) is in view and has no cell.")]
    }
    var faults =
      showsCell(cell, position)
      ? [] : [Fault(.staleModel, "The cell at \(position) shows something else.")]
    let drawn = cell.clip ?? cell.frame
    if cell.frame != table.frame(at: position) || !drawn.overlaps(table.visibleRect) {
      faults.append(
        Fault(
          .misplacedCell,
          "\(position) is at \(table.frame(at: position) ?? .zero), and its cell at \(cell.frame).")
      )
    }
    // Where whole rows are selected, a merge is selected with any of its rows.
    let rows =
      table.selectionMode == .cells ? nil : table.merges.first { $0.contains(position) }?.rows
    let isSelected =
      table.selectedRows.contains { $0.overlaps(rows ?? position.row..<position.row + 1) }
      && table.selectedColumns.contains { $0.contains(position.column) }
    if cell.isSelected != isSelected
      || cell.isFocused != (table.focusedPosition == position)
    {
      faults.append(Fault(.staleModel, "The cell at \(position) has the state \(cell.state)."))
    }
    return faults
  }

  /// Looks at a lattice of points, without asking which cells are in view.
  private func gaps() -> [Fault] {
    let (view, shares) = (
      table.visibleRect, [0.001] + (1..<12).map { Double($0) / 12.01 } + [0.999]
    )
    return shares.flatMap { x in
      shares.map { LayoutPoint(x: view.x + x * view.width, y: view.y + $0 * view.height) }
    }
    .compactMap { point in
      guard !view.isEmpty, let position = table.position(at: point) else { return nil }
      let drawn = table.cell(at: position).map { $0.clip ?? $0.frame }
      // On a shared edge either cell will do.
      let spot = LayoutRect(x: point.x - 1e-4, y: point.y - 1e-4, width: 2e-4, height: 2e-4)
      return drawn?.overlaps(spot) == true
        ? nil : Fault(.gap, "\(position) is at \(point), and no cell is drawn there.")
    }
  }
}
