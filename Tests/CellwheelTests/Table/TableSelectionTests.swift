import Cellwheel
import CellwheelTesting
import XCTest

final class TableSelectionTests: TableTestCase {
  func testKeysCrossMergesAndHiddenLinesAndKeepTheirOtherCoordinate() {
    let table = makeTable()
    table.merges = [box(2..<4, 1..<4)]
    table.setHidden(true, row: 4)
    table.tap(at: slot(1, 3))
    let keys: [TableDirection] = [
      .down, .down, .nextPage, .rowEnd, .next, .previous, .top, .up, .end, .next,
    ]
    let path = keys.map {
      table.moveFocus($0)
      return table.focusedPosition
    }
    XCTAssertEqual(
      path,
      [
        slot(2, 1), slot(5, 3), slot(15, 3), slot(15, 29), slot(16, 0), slot(15, 29), slot(0, 29),
        slot(0, 29), slot(199, 29), slot(0, 0),
      ])
  }

  func testTheSelectionGrowsOverMergesAndShrinksWithItsLines() {
    let table = makeTable()
    table.merges = [box(2..<4, 1..<3), box(3..<6, 0..<1)]
    table.tap(at: slot(2, 0))
    table.moveFocus(.right, extending: true)
    XCTAssertEqual(table.selectedRange, box(2..<6, 0..<3))
    table.removeRows(1..<8)
    XCTAssertEqual(table.selectedRange, box(1..<2, 0..<2))
    table.removeRows(0..<193)
    XCTAssertNil(table.focusedPosition)
  }

  func testAMenuIsForTheSelectionOrAnotherCellAndActivationNamesAMergesOrigin() {
    let table = makeTable(columns: 3)
    var heard: [TableRange?] = []
    table.onContextMenu = { range, _ in heard.append(range) }
    table.onActivate = { heard.append(box($0.row..<$0.row, $0.column..<$0.column)) }
    table.merges = [box(5..<7, 0..<2)]
    table.setSelection(box(0..<2, 0..<2))
    table.setSelection(box(0..<2, 0..<9))
    XCTAssertEqual(takeKinds(), [.unknownPosition])
    for spot in [point(70, 30), point(130, 70), point(250, 70)] {
      table.requestContextMenu(at: spot)
    }
    table.activate(at: slot(6, 1))
    XCTAssertEqual(heard, [box(0..<2, 0..<2), box(3..<4, 2..<3), nil, box(5..<5, 0..<0)])
  }

  func testAPointerBeyondTheEdgeScrollsAndGoesOnSelecting() {
    let table = makeTable(rows: TableLines(count: 30, extent: 20))
    let gesture = TableGesture(table, tolerance: 4)
    gesture.press(at: point(70, 30), isTouch: false, isExtending: false)
    gesture.move(to: point(130, 240))
    for _ in 0..<500 where table.isAnimating { table.advance(by: 1 / 60) }
    gesture.release(at: point(130, 240), time: 0, doubleClickTime: 0.4)
    XCTAssertEqual(table.selectedRange, box(1..<30, 1..<3))
  }

  func testAnEdgeIsDraggedFromEitherSideAndACancelGivesTheWidthBack() {
    for (direction, edge, sign) in [
      (ReadingDirection.leftToRight, 120.0, 1.0), (.rightToLeft, 180, -1),
    ] {
      let table = makeTable()
      let gesture = TableGesture(table, tolerance: 4)
      (table.layoutDirection, table.frozen.top) = (direction, 1)
      XCTAssertEqual(
        [point(edge - 3, 9), point(edge + 3, 9), point(edge + 9, 9), point(edge, 29)].map(
          gesture.column), [1, 1, nil, nil])
      gesture.press(at: point(edge, 9), isTouch: false, isExtending: false)
      gesture.move(to: point(edge + sign * 25, 9))
      XCTAssertEqual(table.extent(ofColumn: 1), 85)
      gesture.cancel()
      XCTAssertEqual(table.extent(ofColumn: 1), 60)
    }
  }
}
