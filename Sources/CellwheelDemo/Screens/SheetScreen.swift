import Cellwheel
import CellwheelTerminal

/// A multiplication table of a million rows, which scrolls both ways under its frozen headings.
final class SheetScreen: Playable {
  let host: BaseTerminalHost

  init() {
    let table = TableEngine(size: .zero)
    host = TerminalTableHost(table)
    let note = TableRange(rows: 4..<7, columns: 3..<5)
    table.set(
      rows: TableLines(count: 1_000_001, extent: 1), columns: TableLines(count: 101, extent: 11),
      view: SheetCell.self
    ) {
      let (row, column) = ($0.row, $0.column)
      if $0 == note.origin { return SheetCell.Model(text: "Six merged cells", isHeading: false) }
      return SheetCell.Model(
        text: row + column == 0 ? "×" : "\(max(1, row) * max(1, column))",
        isHeading: row == 0 || column == 0)
    }
    (table.frozen, table.merges) = (FrozenLines(top: 1, leading: 1), [note])
    host.status = {
      let place =
        table.selectedRange.map { "\($0.rows.count) by \($0.columns.count) selected" }
        ?? "arrows, Shift, Tab, q quits"
      return " 100000000 cells, \(table.pool.statistics.inUse) live views | \(place)"
    }
  }
}

private final class SheetCell: StatefulView, ReusableView, HasModel, TerminalView {
  struct Model {
    var text: String = ""
    var isHeading: Bool = false
  }

  var model: Model = Model()

  func draw(on canvas: TerminalCanvas) {
    let style = TerminalStyle(isBold: model.isHeading, isInverse: state.contains(.selected))
    let text = (state.contains(.focused) ? ">" : "") + model.text
    canvas.fill(style)
    canvas.write(
      text, column: max(0, canvas.width - 1 - text.count), row: canvas.height / 2, style: style)
    for row in 0..<canvas.height {
      canvas.write("│", column: canvas.width - 1, row: row, style: TerminalStyle(foreground: 244))
    }
  }
}
