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
    table.moveFocus(.right, selection: .extend)
    XCTAssertEqual(table.selectedRange, box(2..<6, 0..<3))
    table.removeRows(1..<8)
    XCTAssertEqual(table.selectedRows, [])
    XCTAssertEqual(table.focusedPosition, slot(1, 1))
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
    let gesture = TableGesture(table, tolerance: 8)
    gesture.press(at: point(70, 30), isTouch: false)
    gesture.move(to: point(130, 240))
    for _ in 0..<500 where table.isAnimating { table.advance(by: 1 / 60) }
    gesture.release(at: point(130, 240))
    XCTAssertEqual(table.selectedRange, box(1..<30, 1..<3))
  }

  func testAnEdgeIsDraggedFromEitherSideAndACancelGivesTheWidthBack() {
    for (direction, edge, sign) in [
      (ReadingDirection.leftToRight, 120.0, 1.0), (.rightToLeft, 180, -1),
    ] {
      let table = makeTable()
      let gesture = TableGesture(table, tolerance: 8)
      (table.layoutDirection, table.frozen.top) = (direction, 1)
      XCTAssertEqual(
        [point(edge - 3, 9), point(edge + 3, 9), point(edge + 9, 9), point(edge, 29)].map(
          gesture.column), [1, 1, nil, nil])
      gesture.press(at: point(edge, 9), isTouch: false)
      gesture.move(to: point(edge + sign * 25, 9))
      XCTAssertEqual(table.extent(ofColumn: 1), 85)
      gesture.cancel()
      XCTAssertEqual(table.extent(ofColumn: 1), 60)
    }
  }

  func testLinesInsertedByIndexJoinOnlyInsideTheSelection() {
    let table = makeTable()
    table.setSelection(box(2..<4, 1..<3))
    table.insertRows(at: 3, count: 2, extent: 20)
    table.insertRows(at: 6, count: 1, extent: 20)
    table.insertColumns(at: 1, count: 1, extent: 60)
    XCTAssertEqual(table.selectedRange, box(2..<6, 2..<4))
  }

  func testSelectingAllLeavesTheFocus() {
    let table = makeTable()
    table.tap(at: slot(6, 2))
    table.selectAll()
    XCTAssertEqual(table.focusedPosition, slot(6, 2))
    XCTAssertEqual(table.selectedRange, box(0..<200, 0..<30))
  }

  func testAnExtendingArrowGoesOnUntilTheSelectionChanges() {
    let table = makeTable()
    table.merges = [box(2..<6, 1..<2)]
    table.tap(at: slot(2, 0))
    table.extendSelection(to: slot(2, 2))
    table.moveFocus(.down, selection: .extend)
    XCTAssertEqual(table.selectedRange, box(2..<7, 0..<3))
  }

  func testAKeyThatLandsOnAFrozenLineScrollsToThatEnd() {
    let table = makeTable()
    table.frozen = FrozenLines(top: 2, leading: 1, bottom: 1, trailing: 1)
    table.moveFocus(.end)
    XCTAssertEqual(table.contentOffset, point(1_500, 3_800))
    table.moveFocus(.start)
    XCTAssertEqual(table.contentOffset, .zero)
    table.scroll(toOffset: point(0, 100))
    table.tap(at: slot(8, 1))
    table.moveFocus(.previousPage)
    XCTAssertEqual(table.contentOffset, .zero)
  }

  func testTheFocusLeavesAHiddenLine() {
    let table = makeTable()
    table.tap(at: slot(3, 2))
    table.setHidden(true, column: 2)
    table.moveFocus(.down)
    XCTAssertEqual(table.focusedPosition, slot(4, 3))
  }

  func testPageKeysShowEveryRowAndGetPastTallOnes() {
    for (first, key) in [(TableDirection.top, TableDirection.nextPage), (.bottom, .previousPage)] {
      let table = makeTable(rows: TableLines(count: 60, estimatedExtent: 15)) {
        [60, 20, 260, 20, 20, 20, 20, 20, 150][$0.row % 9]
      }
      table.tap(at: slot(0, 0))
      table.moveFocus(first)
      var seen = Set(table.visiblePositions.map(\.row))
      for _ in 0..<45 {
        table.moveFocus(key)
        seen.formUnion(table.visiblePositions.map(\.row))
      }
      XCTAssertEqual(seen.count, 60)
    }
  }

  func testTheFocusedCellKeepsItsViewOffScreenUntilItLosesTheFocus() throws {
    let table = makeTable()
    table.tap(at: slot(2, 1))
    let view = try XCTUnwrap(table.view(2, 1))
    view.isLiked = true
    table.scroll(by: point(600, 1_000))
    table.insertRows(at: 0, count: 1, extent: 20)
    XCTAssertFalse(table.visiblePositions.contains(slot(3, 1)))
    table.scroll(toOffset: .zero)
    XCTAssert(table.view(3, 1) === view && view.isLiked)
    table.scroll(by: point(0, 1_000))
    table.removeRows(3..<4)
    XCTAssertFalse(view.isLiked)
  }
}
