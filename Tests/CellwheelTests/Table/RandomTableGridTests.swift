import Cellwheel
import CellwheelTesting
import XCTest

private final class Text: ReusableView, HasModel {
  var model = ""
  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize { size(Double(9 * model.count), 20) }
}

/// An app whose records are sorted, filtered and edited while a random reader uses its table.
private final class Ledger {
  struct Record: Identifiable {
    let id: Int
    var values: [String: String] = [:]
  }

  let table = TableEngine(size: size(300, 240))
  let reader: RandomReader
  private(set) var counts = (commits: 0, refusals: 0, moves: 0, updates: 0)
  private let host = RecordingHost()
  private var records = (0..<40).map { Record(id: $0) }
  private var columns = ["a", "b", "c", "d", "e"]
  private var problems: [String] = []
  /// What has been typed and not handed over yet. It names the record and the column that it is for.
  private var typed: String?

  init(seed: UInt64) {
    reader = RandomReader(table, seed: seed)
    table.host = host
    table.selectionMode = [.rows, .cells, .singleRow][Int(seed % 3)]
    table.layoutDirection = seed % 4 == 0 ? .rightToLeft : .leftToRight
    table.frozen = FrozenLines(leading: Int(seed % 2))
    table.onDiagnostic = { [unowned self] in problems.append($0.message) }
    table.onColumnMove = { [unowned self] from, to in
      counts.moves += 1
      update { columns.insert(columns.remove(at: from), at: to) }
    }
    show()
    reader.check = { [unowned self] in faults() }
    reader.add("type") { [unowned self] in type(isValid: Int.random(in: 0..<4, using: &$0) > 0) }
    reader.add("shuffle") { [unowned self] random in update { records.shuffle(using: &random) } }
    reader.add("filter") { [unowned self] random in
      let (gone, new) = (Int.random(in: 0..<5, using: &random), 100 * reader.frameCount + 100)
      update {
        records = records.filter { $0.id % 5 != gone } + (new..<new + 8).map { Record(id: $0) }
      }
    }
    reader.add("toggle a column") { [unowned self] _ in
      update { columns = columns.contains("c") ? columns.filter { $0 != "c" } : ["c"] + columns }
    }
  }

  private var selectedIDs: Set<Int> {
    Set(table.selectedRows.joined().compactMap { table.rowID(at: $0) as? Int })
  }

  private func type(isValid: Bool) {
    guard let position = table.editingPosition ?? table.focusedPosition,
      table.beginEditing(at: position)
    else { return }
    typed = "\(records[position.row].id) \(columns[position.column]) \(isValid ? "good" : "bad")"
    (table.editorCell?.view as? Text)?.model = typed ?? ""
  }

  /// Outside a callback, the table has the update when this returns.
  private func update(_ change: () -> Void) {
    let (selected, selectedColumns) = (
      selectedIDs, table.selectedColumns.joined().map { table.columnID(at: $0) }
    )
    change()
    show()
    guard (0..<records.count).allSatisfy({ table.rowID(at: $0) == AnyHashable(records[$0].id) }),
      selectedColumns.contains(where: { columns.map(AnyHashable.init).contains($0) })
        || table.selectionMode != .cells
    else { return }
    counts.updates += 1
    if selectedIDs != selected.intersection(records.map(\.id)) {
      problems.append("The selection went from \(selected) to \(selectedIDs).")
    }
  }

  private func show() {
    table.set(rows: records, rowExtent: 20) {
      for name in columns {
        ItemColumn(id: name, width: .fixed(90), view: Text.self) { (record: Record) in
          record.values[name] ?? "\(record.id)"
        }
        .header(view: Text.self, model: name, extent: 24)
        .onHeaderTap { [unowned self] in update { records.reverse() } }
        .editor(
          view: Text.self, model: { _ in "" },
          onCommit: { [unowned self] in commit($1, to: $0.id, in: name) })
      }
    }
  }

  private func commit(_ text: String, to id: Int, in column: String) -> Bool {
    guard !text.isEmpty else { return true }
    if !text.hasPrefix("\(id) \(column) ") {
      problems.append("\(text) has reached \(id) \(column).")
    }
    guard let row = records.firstIndex(where: { $0.id == id }), columns.contains(column) else {
      typed = nil
      return true
    }
    guard text.hasSuffix("good") else {
      counts.refusals += 1
      return false
    }
    (typed, records[row].values[column]) = (nil, text)
    counts.commits += 1
    // As under a sort by this column, the record moves.
    records.append(records.remove(at: row))
    show()
    return true
  }

  private func faults() -> [Fault] {
    host.clear()
    if reader.history.last?.contains("escape") == true, table.editingPosition == nil { typed = nil }
    if let typed, (table.editorCell?.view as? Text)?.model != typed {
      problems.append("\(typed) is lost.")
    }
    if let position = table.editingPosition, position != table.focusedPosition {
      problems.append("The editor has lost the focus.")
    }
    if table.selectionMode == .singleRow, selectedIDs.count > 1 {
      problems.append("Several rows are selected.")
    }
    var checker = TableChecker(table, view: Text.self) { [records, columns] in
      records[$0.row].values[columns[$0.column]] ?? "\(records[$0.row].id)"
    }
    checker.showsHeader = { [columns] in ($0.view as? Text)?.model == columns[$1] }
    return checker.faults() + problems.map(Fault.init)
  }
}

final class RandomTableGridTests: XCTestCase {
  func testTypedTextAndSelectedRowsStayWithTheirRecords() {
    let counts = tableSeeds.map { seed in
      let ledger = Ledger(seed: seed)
      XCTAssertEqual(
        ledger.reader.run(steps: 250), [], "seed \(seed), after \(ledger.reader.history.suffix(4))")
      return ledger.counts
    }
    let totals = [
      counts.map(\.commits), counts.map(\.refusals), counts.map(\.moves), counts.map(\.updates),
    ].map { $0.reduce(0, +) }
    print("Commits, refusals, column moves and compared selections: \(totals).")
    if tableSeeds.count >= 10 { XCTAssertGreaterThan(totals.min()!, 5) }
  }
}
