import Cellwheel
import XCTest

private final class Text: ReusableView, HasModel {
  var model = ""
  func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize { size(Double(10 * model.count), 20) }
}

private struct Word: Identifiable, Equatable {
  let id: String
  var children: [Word] = []
}

final class DataGridTests: TableTestCase {
  private lazy var table = makeEmptyTable()
  private var words = ["ant", "bee", "cat", "cow", "dog", "eel"].map { Word(id: $0) }
  private var heard: [String] = []

  override func setUp() {
    table.selectionMode = .rows
    show()
  }

  private func show() {
    table.set(rows: words, rowExtent: 20) {
      for id in 0..<4 {
        ItemColumn(id: id, width: id == 0 ? .flexible(minimum: 20) : .fixed(90), view: Text.self) {
          (word: Word) in word.id
        }
        .header(view: Text.self, model: "H", extent: 20).searchText(\.id)
        .editor(view: Text.self, model: \.id) { [unowned self] word, text in
          heard.append("\(word.id): \(text)")
          words.reverse()
          show()
          return true
        }
      }
    }
  }

  private func showIndexes(_ count: Int, columns: Range<Int> = 0..<2) {
    table.set(rows: TableLines(count: count, extent: 20)) {
      for id in columns {
        ItemColumn(id: id, width: .fixed(90), view: Text.self) { (row: Int) in "\(row)" }
          .editor(
            view: Text.self, model: { _ in "" },
            onCommit: { [unowned self] row, text in
              heard.append("\(row): \(text)")
              return true
            })
      }
    }
  }

  private func type(_ text: String, at position: TablePosition) {
    XCTAssert(table.beginEditing(at: position))
    (table.editorCell?.view as? Text)?.model = text
  }

  func testControlAndShiftSelectRowsAndASideArrowKeepsThem() {
    for (row, effect) in [(0, SelectionEffect.follow), (2, .toggle), (5, .extend), (3, .extend)] {
      table.tap(at: slot(row, 1), selection: effect)
    }
    table.moveFocus(.right)
    XCTAssertEqual(table.selectedRows, [0..<1, 2..<4])
    table.selectionMode = .singleRow
    table.selectAll()
    XCTAssertEqual(table.selectedRows, [3..<4])
    table.selectRows([0..<2])
    table.selectRows([5..<7])
    XCTAssertEqual(takeKinds(), [.invalidSetting, .unknownPosition])
  }

  func testATapOrANewEditReachesItsRecordAlthoughTheCommitSorts() {
    type("x", at: slot(0, 1))
    table.tap(at: slot(1, 1))
    XCTAssertEqual(table.focusedPosition.flatMap { table.rowID(at: $0.row) }, "bee")
    type("y", at: slot(4, 1))
    type("z", at: slot(0, 2))
    table.commitEditing()
    XCTAssertEqual(heard, ["ant: x", "bee: y", "eel: z"])
  }

  func testAnEditByIndexFollowsQueuedEditsAndEndsWithItsLine() {
    showIndexes(100)
    type("x", at: slot(5, 1))
    table.performUpdates {
      table.insertRows(at: 0, count: 3, extent: 20)
      table.commitEditing()
    }
    type("y", at: slot(5, 1))
    table.removeRows(5..<6)
    XCTAssertNil(table.editorCell)
    type("z", at: slot(7, 1))
    showIndexes(100, columns: 0..<1)
    XCTAssertEqual(heard, ["8: x", "7: z"])
  }

  func testRowsAreReportedOnceAndAPageBeforeTheFirstHoldsThePlace() {
    showIndexes(0)
    table.onVisibleRowsChange = { [unowned self] in heard.append("\($0)") }
    table.paginator = Paginator(threshold: 10, edge: .start, loadsFirstPage: true) {
      [unowned self] request in
      let isFirst = table.numberOfRows == 0
      table.insertRows(at: 0, count: 30, extent: 20)
      request.finish(hasMore: isFirst)
    }
    table.scroll(by: point(0, 0))
    XCTAssertEqual(heard, ["0..<10", "30..<40"])
  }

  func testKeysFindRowsAndFitResizeAndMoveColumns() {
    let keyboard = TableKeyboard(table, gesture: TableGesture(table, tolerance: 5))
    table.onColumnResize = { [unowned self] in heard.append("\($0) is \($1)") }
    table.onColumnMove = { [unowned self] in heard.append("\($0) to \($1)") }
    for letter in "co" { XCTAssert(keyboard.type(letter, at: 0)) }
    XCTAssertEqual(table.selectedRows, [3..<4])
    XCTAssert(
      keyboard.press(.fitColumn) && keyboard.press(.move(.right), shift: true, alt: true)
        && keyboard.press(.move(.right), alt: true))
    XCTAssertEqual(heard, ["0 is 30.0", "0 is 35.0", "0 to 1"])
    table.resetExtent(ofColumn: 0)
    table.size.width = 400
    XCTAssertEqual(table.extent(ofColumn: 0), 130)
  }

  func testALiftedHeaderScrollsAtTheEdgeAndAMenuNamesItsColumn() {
    table.size.width = 200
    table.onColumnMove = { [unowned self] in heard.append("\($0) to \($1)") }
    table.onHeaderContextMenu = { [unowned self] column, _ in heard.append("menu \(column)") }
    table.requestContextMenu(at: point(50, 5))
    XCTAssert(table.beginColumnMove(at: point(10, 5)))
    table.updateColumnMove(to: point(195, 5))
    for _ in 0..<30 where table.isAnimating { table.advance(by: 0.05) }
    XCTAssertEqual(table.headerCell(ofColumn: 3)?.state, .dropTarget)
    table.endColumnMove()
    XCTAssertEqual(heard, ["menu 1", "0 to 3"])
  }

  func testArrowsOpenEnterLeaveAndCloseATree() {
    var open: Set<String> = []
    func showTree() {
      table.set(
        rows: Outline([Word(id: "all", children: words)], children: \.children, expanded: open),
        rowExtent: 20
      ) {
        ItemColumn(id: 0, width: .flexible(), view: Text.self) { (row: Outline<Word, String>.Row) in
          row.id
        }
        .onExpansionChange { row, _ in
          open.formSymmetricDifference([row.id])
          showTree()
        }
      }
    }
    showTree()
    table.tap(at: slot(0, 0))
    let path = [TableDirection.right, .right, .left, .left].map {
      table.moveFocus($0)
      return [table.focusedPosition?.row, table.numberOfRows]
    }
    XCTAssertEqual(path, [[0, 7], [1, 7], [0, 7], [0, 1]])
  }
}
