import Cellwheel
import CellwheelTesting
import XCTest

func slot(_ row: Int, _ column: Int) -> TablePosition { TablePosition(row: row, column: column) }
func box(_ rows: Range<Int>, _ columns: Range<Int>) -> TableRange {
  TableRange(rows: rows, columns: columns)
}

/// Set CELLWHEEL_SEEDS to a range such as 1-4000 for a longer run, or to one seed to replay it.
var tableSeeds: ClosedRange<UInt64> {
  let bounds = (ProcessInfo.processInfo.environment["CELLWHEEL_SEEDS"] ?? "1-10").split(
    separator: "-"
  ).compactMap { UInt64($0) }
  return bounds.first!...bounds.last!
}

extension TableEngine {
  /// Returns where a cell shows, measured from the viewport's corner.
  func screen(_ row: Int, _ column: Int) -> LayoutRect? {
    frame(at: slot(row, column)).map {
      rect($0.x - visibleRect.x, $0.y - visibleRect.y, $0.width, $0.height)
    }
  }

  func view(_ row: Int, _ column: Int) -> Row? { cell(at: slot(row, column))?.view as? Row }
}

/// Makes tables with a 300x200 viewport, checks them at the end, and fails on any diagnostic that a test
/// does not take.
class TableTestCase: XCTestCase {
  private var kinds: [CollectionDiagnostic.Kind] = []
  private var tables: [TableEngine] = []

  override func tearDown() {
    XCTAssertEqual(takeKinds(), [])
    for table in tables { XCTAssertEqual(TableChecker(table).faults(), []) }
    tables = []
  }

  func makeEmptyTable() -> TableEngine {
    let table = TableEngine(size: size(300, 200))
    table.onDiagnostic = { [unowned self] in kinds.append($0.kind) }
    tables.append(table)
    return table
  }

  /// Cells of 60 by 20. An id is 1,000 times the row, plus the column.
  func makeTable(
    rows: TableLines = TableLines(count: 200, extent: 20), columns: Int = 30,
    height: @escaping (TablePosition) -> Double = { _ in 20 }
  ) -> TableEngine {
    let table = makeEmptyTable()
    table.set(rows: rows, columns: TableLines(count: columns, extent: 60), view: Row.self) {
      Item(id: 1_000 * $0.row + $0.column, height: height($0))
    }
    return table
  }

  func takeKinds() -> [CollectionDiagnostic.Kind] {
    defer { kinds = [] }
    return kinds
  }
}
