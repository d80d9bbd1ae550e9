import Cellwheel
import CellwheelTesting
import XCTest

final class TableLayoutTests: TableTestCase {
  func testFrozenLinesStayAboveWhatIsCutOffUnderThem() {
    let table = makeTable()
    table.frozen = FrozenLines(top: 1, leading: 1, bottom: 1, trailing: 1)
    table.scroll(toOffset: point(100, 105))
    XCTAssertEqual(
      [table.screen(0, 0), table.screen(199, 29)], [rect(0, 0, 60, 20), rect(240, 180, 60, 20)])
    XCTAssertEqual(table.cell(at: slot(6, 2))?.clip, rect(160, 125, 20, 15))
    XCTAssertEqual(
      [slot(7, 3), slot(0, 3), slot(0, 0)].map { table.cell(at: $0)?.zIndex }, [0, 1, 2])
    XCTAssertNil(table.cell(at: slot(5, 3)))
    table.size = size(150, 200)
    XCTAssertNil(table.cell(at: slot(0, 29)))
  }

  func testBadMergesAreCutDroppedOrSplitWithADiagnosticEach() {
    let table = makeTable()
    table.merges = [box(1..<3, 0..<3), box(2..<4, 2..<4), box(198..<300, 0..<2)]
    XCTAssertEqual(table.merges, [box(1..<3, 0..<3), box(198..<200, 0..<2)])
    table.frozen.leading = 1
    XCTAssertEqual(
      [table.screen(2, 0), table.screen(2, 2)], [rect(0, 20, 60, 40), rect(60, 20, 120, 40)])
    XCTAssertEqual(takeKinds(), [.unknownPosition, .invalidSetting, .invalidSetting])
  }

  func testAHiddenLineKeepsItsExtentAndAMillionOfThemAreLeaptOver() {
    let table = makeTable()
    table.setHidden(true, row: 1)
    table.setExtent(33, ofRow: 1)
    table.insertRows(at: 1, count: 1_000_000, extent: 0)
    XCTAssertEqual(table.visiblePositions[5], slot(1_000_002, 0))
    table.setHidden(false, row: 1_000_001)
    XCTAssertEqual(table.screen(1_000_001, 0), rect(0, 20, 60, 33))
  }

  func testABillionRowsOfAnotherHeightCanBeInsertedAboveWithoutAJump() {
    let table = makeTable(rows: TableLines(count: 1_000_000_000, extent: 20))
    table.scroll(to: slot(900_000_000, 0), rows: .start)
    let view = table.view(900_000_000, 0)
    table.insertRows(at: 7, count: 1_000_000_000, extent: 31)
    XCTAssertEqual(table.contentOffset.y, 49_000_000_000)
    XCTAssert(table.view(1_900_000_000, 0) === view)
    table.insertRows(at: 0, count: 1, extent: 1)
    XCTAssertEqual(takeKinds(), [.limitExceeded])
  }

  func testTooManyCellsInViewAreLeftOut() {
    let table = TableEngine(size: size(300, 200))
    var kinds: Set<CollectionDiagnostic.Kind> = []
    table.onDiagnostic = { kinds.insert($0.kind) }
    table.set(
      rows: TableLines(count: 1_000_000, extent: 1e-9),
      columns: TableLines(count: 1_000_000, extent: 1e-9), view: Title.self
    ) { _ in "" }
    XCTAssertEqual(table.pool.statistics.inUse, 50_000)
    XCTAssertEqual(kinds, [.limitExceeded])
  }

  func testRowsGrowAsColumnsComeAndShrinkOnlyWithTheirTallestCell() {
    var tall = 70.0
    let table = makeTable(rows: TableLines(count: 200, estimatedExtent: 45)) {
      $0 == slot(1, 9) ? tall : 25
    }
    var heights: [Double?] = []
    let steps: [() -> Void] = [
      {}, { table.scroll(by: point(400, 0)) }, { table.scroll(by: point(-400, 0)) },
      { table.reconfigure(box(1..<2, 0..<1)) }, { table.setExtent(61, ofColumn: 20) },
      { table.removeColumns(25..<27) },
      {
        tall = 30
        table.reconfigure(box(1..<2, 9..<10))
      },
      {
        table.view(1, 2)?.height = 50
        table.view(1, 2)?.token?.invalidateSize()
      }, { table.setExtent(12, ofRow: 1) }, { table.scroll(by: point(400, 0)) },
    ]
    for step in steps {
      step()
      heights.append(table.extent(ofRow: 1))
    }
    XCTAssertEqual(heights, [25, 70, 70, 70, 70, 70, 30, 50, 12, 12])
  }

  func testAMergeOverSelfSizingRowsStretchesItsLastRowForAsLongAsItNeedsTo() {
    var needed = 150.0
    let table = makeTable(rows: TableLines(count: 200, estimatedExtent: 45)) {
      $0 == slot(1, 0) ? needed : 20
    }
    table.merges = [box(1..<4, 0..<1)]
    XCTAssertEqual((1..<5).map(table.extent(ofRow:)), [20, 20, 110, 20])
    needed = 70
    table.reconfigure(box(1..<2, 0..<1))
    XCTAssertEqual((1..<5).map(table.extent(ofRow:)), [20, 20, 30, 20])
  }

  func testAnEstimateThatIsFarTooHighStillFillsTheViewport() {
    let table = makeTable(rows: TableLines(count: 9_000, estimatedExtent: 1e6), columns: 2) { _ in 2
    }
    table.size.height = 900
    XCTAssertEqual(table.visiblePositions.last, slot(449, 1))
  }

  func testMergesThatAreSetInABlockAddUpThroughItsEdits() {
    let table = makeTable()
    table.performUpdates {
      table.merges.append(box(0..<2, 0..<2))
      table.insertRows(at: 0, count: 3, extent: 20)
      table.merges.append(box(0..<2, 0..<2))
    }
    XCTAssertEqual(table.merges, [box(3..<5, 0..<2), box(0..<2, 0..<2)])
  }

  func testLinesThatAreDescribedAsBeforeKeepTheirExtents() {
    let table = makeTable()
    func widthAfterSetting(rows: Int, columns: TableLines) -> Double? {
      table.set(rows: TableLines(count: rows, extent: 20), columns: columns, view: Row.self) {
        Item(id: $0.row)
      }
      return table.extent(ofColumn: 1)
    }
    table.setExtent(170, ofColumn: 1)
    XCTAssertEqual(widthAfterSetting(rows: 90, columns: TableLines(count: 30, extent: 60)), 170)
    XCTAssertEqual(widthAfterSetting(rows: 90, columns: TableLines(extents: [30, 45])), 45)
  }

  func testAScrollToACellWaitsForASizeAndFollowsEdits() {
    let table = makeTable()
    table.size = .zero
    table.scroll(to: slot(60, 9), rows: .end)
    table.insertRows(at: 0, count: 5, extent: 20)
    table.size = size(300, 200)
    XCTAssertEqual(table.screen(65, 9), rect(240, 180, 60, 20))
  }

  func testScrollsOverEstimatesAreExact() {
    let table = makeTable(rows: TableLines(count: 5_000, estimatedExtent: 45)) {
      Double(12 + $0.row * 13 % 50)
    }
    table.scroll(to: slot(3_000, 9), rows: .end, columns: .center)
    XCTAssertEqual([table.screen(3_000, 9)?.maxY, table.screen(3_000, 9)?.x], [200, 120])
    for _ in 0..<30 { table.scroll(by: point(0, -70)) }
    XCTAssertEqual(table.screen(3_000, 9)?.maxY, 2_300)
    table.scroll(toOffset: point(0, .infinity))
    XCTAssertEqual(table.screen(4_999, 0)?.maxY, 200)
  }

  func testAFlingGoesAsFarAsAListsOnEachAxisAndBouncesBack() {
    let (table, list) = (makeTable(), CollectionEngine(size: size(300, 200)))
    list.set { rows(0..<200) }
    list.fling(velocity: 900)
    list.settle()
    table.fling(velocity: point(-500, 900))
    table.advance(by: 0.05)
    XCTAssertLessThan(table.contentOffset.x, 0)
    while table.isAnimating { table.advance(by: 1 / 60) }
    XCTAssertEqual(table.contentOffset.x, 0)
    XCTAssertEqual(table.contentOffset.y, list.contentOffset, accuracy: 1e-6)
  }

  func testNoCellIsAskedForWhileTheAppsDataIsAhead() {
    let table = makeEmptyTable()
    var (count, isArmed) = (100, false)
    table.set(
      rows: TableLines(count: count, extent: 20), columns: TableLines(count: 3, extent: 60),
      view: Row.self
    ) { [unowned table] in
      XCTAssertLessThan($0.row, count)
      if exchange(&isArmed, with: false) {
        count = 5
        table.removeRows(5..<100)
      }
      return Item(id: $0.row)
    }
    isArmed = true
    table.scroll(by: point(0, 900))
    XCTAssertEqual(table.visiblePositions.count, 15)
  }

  func testACellThatCannotBeHadLeavesItsPlaceEmptyAndAReleasedTableGivesItsCellsBack() {
    let (pool, host) = (ReusePool(), RecordingHost())
    var table: TableEngine? = TableEngine(size: size(120, 20), pool: pool)
    var kinds: [CollectionDiagnostic.Kind] = []
    table?.onDiagnostic = { kinds.append($0.kind) }
    table?.host = host
    pool.register(RowCell.self, for: "0")
    table?.set(rows: TableLines(count: 1, extent: 20), columns: TableLines(count: 2, extent: 60)) {
      try $1.dequeue(RowCell.self, for: $0.column == 0 ? "0" : "1")
    }
    XCTAssertEqual(kinds, [.cellUnavailable])
    XCTAssertEqual(TableChecker(table!).faults().map(\.kind).first, .gap)
    table = nil
    XCTAssertEqual([pool.statistics.inUse, host.attachedCount], [0, 0])
  }
}
