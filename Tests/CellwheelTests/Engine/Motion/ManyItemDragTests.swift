import Cellwheel
import CellwheelTesting
import XCTest

final class ManyItemDragTests: EngineTestCase {
  private var moves: [[Int]] = []

  private func record(in engine: CollectionEngine) {
    engine.allowsMultipleSelection = true
    engine.onMoveItems = { [unowned self] in moves.append($0.map(\.item) + [$1.item]) }
    engine.onDrop = { [unowned self] in moves.append($0.map(\.item) + [-$1.item]) }
  }

  func testASelectionFromTwoSectionsEndsUpTogetherInEveryLayout() {
    for kind in 0..<World.layoutCount {
      let engine = makeEngine([], viewport: size(1_200, 2_500))
      let board = Board(Array(0..<6), Array(10..<14), engine: engine) { _ in
        everyLayout { _ in size(60, 40) }[kind]
      }
      board.takeManyItems()
      engine.setSelection([at(1), at(4), at(2, in: 1)])
      engine.carry(at(4), to: engine.frame(at: at(0))!.centre)
      XCTAssertEqual(engine.sights.keys.sorted(), [0, 2, 3, 4, 5, 10, 11, 13], "layout \(kind)")
      engine.endMove()
      XCTAssertEqual(engine.faultsUntilRest(), [], "layout \(kind)")
      XCTAssertEqual(board.ids, [[1, 4, 12, 0, 2, 3, 5], [10, 11, 13]], "layout \(kind)")
      XCTAssertEqual(engine.selectedPositions, [at(0), at(1), at(2)], "layout \(kind)")
    }
  }

  func testLiftingAHundredThousandRowsFromAboveLeavesTheScreenWhereItIs() {
    let engine = makeEngine(
      rows(0..<200_000).reorderable().acceptsDrop { $0.id == 100_006 }, at: 5_000_000)
    record(in: engine)
    engine.setSelection((0..<100_000).map { at($0) } + [at(100_003)])
    let before = engine.sights
    engine.beginMove(at: point(9, 5_000_175))
    XCTAssertEqual(engine.faultsUntilRest(), [])
    XCTAssertEqual(engine.sights, before)
    engine.updateMove(to: engine.contentPoint(point(9, 325)))
    engine.settle()
    XCTAssertEqual(engine.row(at: at(100_006))?.state, .dropTarget)
    XCTAssertEqual(engine.sights[100_006], before[100_006])
    engine.cancelMove()
    XCTAssertEqual(engine.faultsUntilRest(), [])
    XCTAssertEqual(engine.sights, before)
  }

  func testCarriedItemsFollowAnUpdateAndEachMustBeAllowed() {
    let engine = makeEngine(rows(0..<10).reorderable { $0.id != 5 })
    record(in: engine)
    engine.allowsMove = { from, to in from.item != 0 || to.item < 3 }
    engine.setSelection([at(0), at(1), at(2), at(5)])
    engine.carry(at(2), to: point(9, 425))
    engine.set { rows([0] + Array(2..<10)).reorderable() }
    engine.endMove()
    XCTAssertEqual(moves, [[0, 1, 2]])
  }

  func testAKeyMovesTheSelectionPastTheNextItem() {
    let engine = makeEngine(rows(0..<10).reorderable())
    record(in: engine)
    engine.setSelection([at(2), at(3)])
    engine.focus(at: at(2))
    for direction in [FocusDirection.down, .up, .end] { engine.moveFocusedItem(direction) }
    XCTAssertEqual(moves, [[2, 3, 3], [2, 3, 1], [2, 3, 8]])
  }

  // MARK: A late answer

  func testADropWaitsThroughOtherNewsAndThenNothingMoves() {
    let engine = makeEngine(rows(0..<8).reorderable())
    engine.moveTimeout = 2
    engine.carry(at(1), to: point(9, 280))
    engine.endMove()
    engine.advance(by: 0.5)
    engine.set { rows(0..<9).reorderable() }
    engine.advance(by: 0.5)
    let waiting = engine.sights
    XCTAssertEqual([waiting[1]?.y, waiting[8]?.y], [250, 400])
    XCTAssert(engine.liftedPosition == nil && engine.isAnimating)
    engine.set { rows([0, 2, 3, 4, 5, 1, 6, 7, 8]).reorderable() }
    XCTAssertEqual(engine.sights, waiting)
    XCTAssertFalse(engine.isAnimating)
  }

  func testWithoutAnAnswerTheItemSlidesBack() {
    let engine = makeEngine(rows(0..<8).reorderable())
    engine.moveTimeout = 0.5
    engine.carry(at(1), to: point(9, 280))
    engine.endMove()
    XCTAssertEqual(engine.faultsUntilRest(), [])
    XCTAssertEqual(engine.sights[1]?.y, 50)
  }

  // MARK: Trees

  func testAnOpenNodeHasNoPlaceOrTargetAmongItsOwnRows() {
    let tree = Tree(in: makeEngine([]), expanded: [1, 3])
    tree.engine.onMove = { [unowned self] in moves.append([$0.item, $1.item]) }
    tree.engine.onDrop = { _, _ in XCTFail("It went into itself.") }
    for y in [75.0, 125, 275] {
      tree.engine.carry(at(0), to: point(9, y))
      tree.engine.endMove()
      tree.engine.settle()
    }
    XCTAssertEqual(moves, [[0, 5]])
  }

  func testAKeyTakesANodesRowsAlongAndTheOutlineNamesThePlace() {
    let tree = Tree(in: makeEngine([]), expanded: [1, 3])
    record(in: tree.engine)
    tree.engine.focus(at: at(2))
    tree.engine.moveFocusedItem(.down)
    XCTAssertEqual(moves, [[2, 3, 3]])
    let cases: [(from: [Int], to: Int, parent: Int?, index: Int)] = [
      ([2, 3], 3, 1, 2), ([5], 0, nil, 0), ([5], 1, 1, 0), ([5], 3, 3, 0), ([5], 4, 1, 2),
      ([6], 5, nil, 1), ([], 99, nil, 3), ([3], 3, 3, 0),
    ]
    for (from, to, parent, index) in cases {
      let place = tree.outline.destination(ofMoving: from.map { at($0) }, to: at(to))
      XCTAssertEqual([place.parentID, place.index], [parent, index], "\(from) to \(to)")
    }
  }

  func testRestingOnAClosedNodeOpensItOnceAndTheDropGoesIntoIt() {
    let tree = Tree(in: makeEngine([]), expanded: [1])
    record(in: tree.engine)
    tree.engine.beginMove(at: point(9, 275))
    tree.engine.updateMove(to: point(9, 125))
    tree.engine.advance(by: 0.69)
    XCTAssertEqual(tree.asked, [])
    tree.engine.settle()
    tree.engine.endMove()
    XCTAssertEqual([tree.asked, moves[0]], [[3], [6, -2]])
    XCTAssert(tree.engine.liveCells.allSatisfy { $0.state.isEmpty })
  }

  // MARK: Carousels

  func testACardIsCarriedAlongItsCarouselWhichScrollsAtTheEdge() {
    for usesSource in [false, true] {
      let engine = makeEngine([])
      let board = Board(Array(0..<10), engine: engine, usesSource: usesSource) { _ in
        .carousel(itemSize: size(100, 50))
      }
      XCTAssert(engine.beginMove(at: point(50, 25)))
      engine.updateMove(to: point(315, 25))
      XCTAssertEqual(engine.faultsUntilRest(), [])
      let before = engine.sights[9]
      engine.endMove()
      XCTAssertEqual(engine.faultsUntilRest(), [])
      XCTAssertEqual(board.ids[0], Array(1..<10) + [0])
      XCTAssertEqual([engine.sights[9], before], [rect(120, 0, 100, 50), rect(120, 0, 100, 50)])
    }
  }
}
