import Cellwheel

/// Checks that a table's screen is whole: the right model in the right place, and nothing more.
///
/// If the table's host is a ``RecordingHost``, what that was told is checked too.
public struct TableChecker {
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
    return table.visiblePositions.flatMap(faults(at:)) + gaps() + table.faults(sharedBy: cells)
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
    let isSelected =
      table.selectedRows.contains { $0.contains(position.row) }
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
