import Cellwheel
import CellwheelTesting
import XCTest

final class DragGroupTests: EngineTestCase {
  private var boards: [Board] = []
  private var group: DragGroup!
  private var answersLater = false
  private var left: CollectionEngine { boards[0].engine }
  private var right: CollectionEngine { boards[boards.count - 1].engine }

  private func open(_ others: Range<Int>) {
    boards = [0..<5, others].map {
      Board(Array($0), engine: makeEngine([])) { _ in .list(extent: 50) }
    }
    group = DragGroup([left, right])
    group.onMove = { [unowned self] move in
      let (source, destination) = (
        boards[move.source === left ? 0 : 1], boards[move.destination === left ? 0 : 1]
      )
      destination.insert(source.remove(move.from), at: move.to)
      if !answersLater { for board in boards { board.show() } }
    }
    XCTAssert(group.beginMove(in: left, at: point(9, 75)))
  }

  private func carry(toY y: Double) {
    group.updateMove(in: right, to: right.contentPoint(point(9, y)))
    rest()
  }

  private func rest() {
    for board in boards { XCTAssertEqual(board.engine.faultsUntilRest(), []) }
  }

  private func order(_ engine: CollectionEngine) -> [Int] {
    engine.sights.sorted { $0.value.y < $1.value.y }.map(\.key)
  }

  func testTheGapIsOnlyUnderTheFingerAndAMoveWithinOneEngineIsHeardToo() {
    open(10..<15)
    carry(toY: 125)
    XCTAssertEqual([left.sights[2]?.y, right.sights[12]?.y], [50, 150])
    XCTAssertEqual((group.liftedCell as? RowCell)?.model.id, 1)
    group.updateMove(in: left, to: point(9, 175))
    rest()
    XCTAssertEqual([left.sights[4]?.y, right.sights[12]?.y], [200, 100])
    group.endMove()
    XCTAssertEqual(boards[0].ids, [[0, 2, 3, 1, 4]])
  }

  func testASelectionGoesIntoAnEmptyList() {
    open(0..<0)
    left.allowsMultipleSelection = true
    left.setSelection([at(1), at(3)])
    group.beginMove(in: left, at: point(9, 75))
    carry(toY: 300)
    group.endMove()
    rest()
    XCTAssertEqual([order(left), order(right)], [[0, 2, 4], [1, 3]])
  }

  func testOnlyTheListUnderTheFingerScrollsAndItsRulesHold() {
    open(10..<50)
    right.allowsMove = { $1.item < 39 }
    carry(toY: 300)
    carry(toY: 499)
    group.endMove()
    XCTAssertEqual(boards[1].ids[0].suffix(3), [1, 48, 49])
    XCTAssertEqual(left.contentOffset, 0)
  }

  func testBothListsMayBeUpdatedAndResizedDuringTheDrag() {
    open(10..<15)
    carry(toY: 125)
    _ = boards.map { $0.remove([at(0)]) }
    for board in boards {
      board.show()
      board.engine.size = size(200, 400)
    }
    rest()
    group.endMove()
    XCTAssertEqual(boards.map { $0.ids[0] }, [[2, 3, 4], [11, 12, 1, 13, 14]])
  }

  func testTheGapClosesWhenTheItemItsEngineOrTheGroupGoes() {
    let endings: [() -> Void] = [
      { self.left.set(sections: []) }, { self.boards.removeFirst() }, { self.group = nil },
      { self.left.cancelMove() },
    ]
    for end in endings {
      open(10..<15)
      carry(toY: 125)
      end()
      rest()
      group?.endMove()
      XCTAssertEqual([right.sights[12]?.y, Double(right.sights.count)], [100, 5])
    }
  }

  func testTheItemGoesBackWhenTheOtherEngineIsReleased() {
    open(10..<15)
    carry(toY: 125)
    boards.removeLast()
    group.endMove()
    rest()
    XCTAssertEqual(order(left), [0, 1, 2, 3, 4])
  }

  func testALateAnswerFindsTheGapStillOpenAndTheItemInNeitherList() {
    open(10..<13)
    (answersLater, right.moveTimeout) = (true, 5)
    carry(toY: 75)
    group.endMove()
    for board in boards { board.engine.advance(by: 1) }
    XCTAssertEqual([order(left), [Int(right.sights[11]!.y)]], [[0, 2, 3, 4], [100]])
    for board in boards {
      board.show()
      board.engine.advance(by: 1)
      XCTAssertFalse(board.engine.isAnimating)
    }
    XCTAssertEqual(order(right), [10, 1, 11, 12])
  }

  func testAKeyMovesTheFocusedItemToAnotherEngineAndAStrangerIsRefused() {
    open(10..<13)
    group.cancelMove()
    left.focus(at: at(2))
    XCTAssert(group.moveFocusedItem(in: left, to: right))
    XCTAssertEqual(boards[1].ids, [[10, 11, 2, 12]])
    XCTAssertEqual(right.focusedPosition, at(2))
    XCTAssertFalse(group.beginMove(in: makeEngine(rows(0..<3).reorderable()), at: point(9, 9)))
    XCTAssertEqual(takeKinds(), [.invalidSetting])
  }

  func testASelfSizingItemsGapHasTheSizeThatItWillHaveThere() {
    final class Wrapping: ReusableView, HasModel {
      var model = 0
      func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
        size(proposal.width, 16_000 / proposal.width)
      }
    }
    let engines = [320, 160].map { width in
      makeEngine(
        CollectionSection(
          id: 0, items: 0..<3, view: Wrapping.self, layout: .list(estimatedExtent: 30)
        ).reorderable(), viewport: size(width, 500))
    }
    group = DragGroup(engines)
    group.beginMove(in: engines[0], at: point(9, 9))
    group.updateMove(in: engines[1], to: point(9, 9))
    XCTAssertEqual(engines[1].frame(at: at(0))?.y, 100)
  }
}
