#if GTK
  import Cellwheel
  import CellwheelGTK

  /// A million days of made-up readings, under frozen headings, with some merged cells. The readings can be edited.
  final class SheetScreen: Screen {
    private static let stations: Int = 40

    private let host: GTKTableHost = GTKTableHost(TableEngine(size: .zero))
    private let status: Widget = label().styled("dim")
    private var edits: [TablePosition: String] = [:]

    func makePage() -> Widget {
      let table = host.table
      let headings = (0..<Self.stations).map {
        TableRange(rows: 0..<1, columns: 1 + 3 * $0..<4 + 3 * $0)
      }
      let notes = (0..<2_000).map { index in
        let (row, column) = (6 + 9 * index, 1 + 3 * noise(index, below: 4))
        return TableRange(rows: row..<row + 2 + index % 3, columns: column..<column + 3)
      }
      let origins = Set(notes.map(\.origin))
      let model = { [unowned self] (position: TablePosition) in
        var model =
          origins.contains(position)
          ? SlotView.Model(text: "Closed for repairs", alignment: 0.5, style: "note")
          : Self.model(at: position)
        model.text = edits[position] ?? model.text
        return model
      }
      table.set(
        rows: TableLines(count: 1_000_002, extent: 28),
        columns: TableLines(count: 1 + 3 * Self.stations, extent: 82), view: SlotView.self,
        model: model)
      table.setEditor(view: GTKField.self) {
        model($0).style == "head" ? nil : model($0).text
      } onCommit: { [unowned self] position, text in
        edits[position] = text
        host.table.reconfigure(TableRange(position))
        return true
      }
      host.describePlace = placeInWords
      (table.frozen, table.merges) = (
        FrozenLines(top: 2, leading: 1),
        headings + notes + [TableRange(rows: 0..<2, columns: 0..<1)]
      )
      table.onSelectionChange = { [unowned self] in showStatus() }
      showStatus()
      return column(bar(status), scrolled(host.widget))
    }

    private static func model(at position: TablePosition) -> SlotView.Model {
      let (station, reading) = (position.column + 2).quotientAndRemainder(dividingBy: 3)
      switch (position.row, position.column) {
      case (0, 0): return SlotView.Model(text: "Day", alignment: 0.5, style: "head")
      case (0, _): return SlotView.Model(text: "Station \(station)", alignment: 0.5, style: "head")
      case (1, _):
        return SlotView.Model(text: ["Rain", "Wind", "Sun"][reading], alignment: 1, style: "head")
      case (let row, 0): return SlotView.Model(text: "\(row - 1)", alignment: 1, style: "head")
      case (let row, let column):
        let tenths = noise(row * 1_000 + column, below: [240, 600, 130][reading])
        return SlotView.Model(text: "\(tenths / 10).\(tenths % 10)", alignment: 1)
      }
    }

    private func showStatus() {
      let selected = host.table.selectedRange.map {
        "Selected: \(counted($0.rows.count, "row")) by \(counted($0.columns.count, "column"))"
      }
      status.setText(
        selected ?? "A million rows. Drag to select, type to edit, or drag a heading's edge")
    }
  }
#endif
