import Cellwheel
import CellwheelTerminal

/// A multiplication table of a million rows, which scrolls both ways under its frozen headings. Its
/// cells can be edited.
final class SheetScreen: Playable {
  let host: TerminalWindow
  private let table: TableEngine = TableEngine(size: .zero)
  private var edits: [TablePosition: String] = [:]

  init() {
    host = TerminalTableHost(table)
    let note = TableRange(rows: 4..<7, columns: 3..<5)
    edits[note.origin] = "Six merged cells"
    table.set(
      rows: TableLines(count: 1_000_001, extent: 1), columns: TableLines(count: 101, extent: 11),
      view: SheetCell.self
    ) { [unowned self] in
      SheetCell.Model(text: text(at: $0), isHeading: $0.row == 0 || $0.column == 0)
    }
    (table.frozen, table.merges) = (FrozenLines(top: 1, leading: 1), [note])
    table.setEditor(view: TerminalField.self) { [unowned self] in
      $0.row == 0 || $0.column == 0 ? nil : text(at: $0)
    } onCommit: { [unowned self] position, text in
      edits[position] = text
      table.reconfigure(TableRange(position))
      return true
    }
    host.status = { [unowned self] in
      " 100000000 cells, \(table.pool.statistics.inUse) live views | \(hint)"
    }
  }

  private func text(at position: TablePosition) -> String {
    edits[position]
      ?? (position.row + position.column == 0
        ? "×" : "\(max(1, position.row) * max(1, position.column))")
  }

  private var hint: String {
    guard table.editingPosition == nil else { return "Enter keeps, Escape cancels" }
    return table.selectedRange.map {
      "\($0.rows.count) by \($0.columns.count), type to edit, Control-Q quits"
    } ?? "arrows, Shift, Tab, q quits"
  }
}

private final class SheetCell: ReusableView, HasModel, TerminalView {
  struct Model {
    var text: String = ""
    var isHeading: Bool = false
  }

  var model: Model = Model()

  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
    LayoutSize(width: Double(TerminalText.width(of: model.text) + 2), height: 1)
  }

  func draw(on canvas: TerminalCanvas) {
    let column = max(0, canvas.width - 1 - TerminalText.width(of: model.text))
    canvas.write(
      model.text, column: column, row: canvas.height / 2,
      style: TerminalStyle(isBold: model.isHeading))
    for row in 0..<canvas.height { canvas.write("│", column: canvas.width - 1, row: row) }
  }
}
