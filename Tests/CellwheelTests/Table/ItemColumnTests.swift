import Cellwheel
import CellwheelTesting
import XCTest

final class ItemColumnTests: TableTestCase {
  private struct Person: Identifiable {
    let id: Int
    var height = 20.0
  }

  private var people = DiffableArray((0..<100).map { Person(id: $0) })
  private var names = ["a", "b", "c"]

  private func show(in table: TableEngine, isSelfSizing: Bool = false) {
    let widths: [String: ColumnWidth] = [
      "a": .flexible(minimum: 150), "b": .fixed(40), "c": .flexible(),
    ]
    let columns = names.map { name in
      let column = ItemColumn(id: name, width: widths[name]!, view: Row.self) { (person: Person) in
        Item(id: person.id, height: person.height)
      }
      return name == "c" ? column : column.header(view: Title.self, model: name, extent: 30)
    }
    if isSelfSizing {
      table.set(rows: people, estimatedRowExtent: 33) { columns }
    } else {
      table.set(rows: people, rowExtent: 20) { columns }
    }
  }

  private func widths(in table: TableEngine) -> [Double?] { (0..<3).map(table.extent(ofColumn:)) }

  func testFlexibleColumnsShareWhatIsLeftAndAWidthThatWasSetFollowsItsColumn() {
    let table = makeEmptyTable()
    show(in: table)
    XCTAssertEqual(widths(in: table), [150, 40, 110])
    table.size.width = 441
    XCTAssertEqual(widths(in: table), [200, 40, 201])
    table.setExtent(21, ofColumn: 2)
    names.reverse()
    show(in: table)
    XCTAssertEqual(widths(in: table), [21, 40, 380])
    XCTAssertEqual(
      (0..<3).map { (table.headerCell(ofColumn: $0)?.view as? Title)?.model }, [nil, "b", "a"])
  }

  func testADiffBindsOnlyWhatChangedAndKeepsThePlaceAndTheSelection() {
    let table = makeEmptyTable()
    show(in: table)
    table.scroll(toOffset: point(0, 1_005))
    table.tap(at: slot(52, 0))
    table.extendSelection(to: slot(54, 1))
    let binds = (Row.binds, Title.binds)
    people[53].height = 21
    people.removeSubrange(0..<10)
    show(in: table)
    XCTAssertEqual([Row.binds - binds.0, Title.binds - binds.1], [3, 0])
    XCTAssertEqual([table.contentOffset.y, table.screen(40, 0)?.y], [805, 25])
    XCTAssertEqual(table.selectedRange, box(42..<45, 0..<2))
  }

  func testASortKeepsTheOffsetAndTheSelectedRecords() {
    let table = makeEmptyTable()
    show(in: table)
    table.scroll(toOffset: point(0, 300))
    table.tap(at: slot(16, 0))
    table.extendSelection(to: slot(19, 0))
    people = DiffableArray(people.sorted { $0.id * 37 % 100 < $1.id * 37 % 100 })
    show(in: table)
    XCTAssertEqual(table.contentOffset.y, 300)
    XCTAssertEqual(table.selectedRows.joined().map { people[$0].id }, [19, 17, 18, 16])
    XCTAssertNil(table.selectedRange)
  }

  func testAnUpdateSelectsNothingThatWasNotChosen() {
    let table = makeEmptyTable()
    let everyone = people
    people = everyone.filter { $0.id % 3 == 1 }
    show(in: table)
    table.setSelection(box(0..<3, 0..<2))
    var changes = 0
    table.onSelectionChange = { changes += 1 }
    (people, names) = (everyone, ["a", "c", "b"])
    show(in: table)
    XCTAssertEqual(
      [table.selectedRows, table.selectedColumns], [[1..<2, 4..<5, 7..<8], [0..<1, 2..<3]])
    people.removeAll { $0.id < 9 }
    show(in: table)
    XCTAssertEqual([table.selectedRows, table.selectedColumns], [[], []])
    XCTAssertEqual(changes, 2)
  }

  func testARecordThatMovesIntoAMergeIsNotHidden() {
    let table = makeEmptyTable()
    show(in: table)
    table.merges = [box(1..<4, 0..<1), box(5..<7, 0..<1)]
    people.insert(people.remove(at: 50), at: 2)
    show(in: table)
    XCTAssertEqual(table.merges, [box(6..<8, 0..<1)])
  }

  func testAColumnsClosureMayLookUpPositionsWhileRowsGo() {
    let table = makeEmptyTable()
    table.frozen = FrozenLines(bottom: 1)
    for count in [50, 5] {
      table.set(rows: people.prefix(count), rowExtent: 20) {
        ItemColumn(id: 0, width: .fixed(99), view: Title.self) { [unowned table] (person: Person) in
          "\(table.position(at: point(9, 190))?.row == person.id)"
        }
      }
    }
    XCTAssertEqual(table.visiblePositions.count, 5)
  }

  func testANodeThatClosesOverTheFocusTakesIt() {
    let table = makeEmptyTable()
    func show(open: Set<Int>) {
      let outline = Outline(
        [9, 1, 4], id: { $0 }, children: { $0 == 1 ? [2, 3] : [] }, expanded: open)
      table.set(rows: outline, rowExtent: 20) {
        ItemColumn(id: 0, width: .flexible(), view: Row.self) { (row: Outline<Int, Int>.Row) in
          Item(id: row.id)
        }
      }
    }
    show(open: [1])
    table.tap(at: slot(3, 0))
    show(open: [])
    XCTAssertEqual(table.focusedPosition, slot(1, 0))
  }

  func testADraggedEdgeStaysUnderThePointerAndStopsAtTheMinimum() {
    for direction in [ReadingDirection.leftToRight, .rightToLeft] {
      let table = makeEmptyTable()
      (table.layoutDirection, table.size.width) = (direction, 440)
      show(in: table)
      let gesture = TableGesture(table, tolerance: 8)
      func drag(from start: Double, to end: Double) {
        let (first, last) = direction == .leftToRight ? (start, end) : (440 - start, 440 - end)
        gesture.press(at: point(first, 9), isTouch: false)
        gesture.move(to: point(last, 9))
      }
      drag(from: 240, to: 270)
      XCTAssertEqual(widths(in: table), [200, 70, 170])
      drag(from: 200, to: 20)
      XCTAssertEqual(widths(in: table), [150, 40, 250])
      gesture.cancel()
      table.frozen = FrozenLines(trailing: 1)
      drag(from: 241, to: 211)
      XCTAssertEqual(widths(in: table), [170, 40, 230])
    }
  }

  func testARowWhoseItemHasShrunkOutOfViewIsRightWhenItComesBack() {
    let table = makeEmptyTable()
    people[1].height = 90
    show(in: table, isSelfSizing: true)
    table.scroll(by: point(0, 900))
    people[1].height = 15
    show(in: table, isSelfSizing: true)
    table.scroll(toOffset: .zero)
    XCTAssertEqual(table.screen(1, 0), rect(0, 50, 150, 15))
  }

  func testRepeatedIDsAndEditsByIndexGetADiagnostic() {
    let table = makeEmptyTable()
    show(in: table)
    table.removeRows(0..<1)
    people.insert(Person(id: 7), at: 0)
    people.insert(Person(id: 7), at: 0)
    show(in: table)
    XCTAssertEqual(takeKinds(), [.inconsistentData, .repeatedID])
    XCTAssertEqual(table.numberOfRows, 102)
  }
}
