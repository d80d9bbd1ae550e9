import Cellwheel
import XCTest

final class AnimatedUpdateTests: EngineTestCase {
  func testCellsSlideAndFadeAndThenGoBackToThePool() throws {
    let engine = makeEngine(rows([0, 1, 2]))
    var endings = 0
    engine.onAnimationEnd = { endings += 1 }
    let (deleted, kept) = try (XCTUnwrap(engine.cell(at: at(0))), XCTUnwrap(engine.cell(at: at(1))))
    engine.performUpdates(animated: true) { engine.set(sections: [rows([1, 2, 3])]) }
    XCTAssertEqual([kept.frame.y, engine.frame(at: at(0))?.y], [50, 0])
    engine.advance(by: 0.1)
    XCTAssert((1..<50).contains(kept.frame.y))
    XCTAssert((0.01..<1).contains(deleted.opacity))
    XCTAssert((0.01..<1).contains(try XCTUnwrap(engine.cell(at: at(2))).opacity))
    engine.settle()
    XCTAssertEqual([kept.frame.y, kept.opacity], [0, 1])
    XCTAssertEqual([endings, engine.pool.statistics.inUse], [1, 3])
    assertWhole(engine)
  }

  func testAnotherUpdateTakesOverFromWhereTheCellsAre() throws {
    let engine = makeEngine(rows([0, 1, 2, 3]))
    let cell = try XCTUnwrap(engine.cell(at: at(3)))
    engine.performUpdates(animated: true) { engine.set(sections: [rows([3, 0, 1, 2])]) }
    engine.advance(by: 0.1)
    let midway = cell.frame
    engine.performUpdates(animated: true) { engine.set(sections: [rows([0, 1, 2, 3])]) }
    XCTAssertEqual(cell.frame, midway)
    engine.settle()
    XCTAssertEqual(cell.frame.y, 150)
  }

  func testAnInsertionAboveMovesNothingOnScreen() throws {
    let engine = makeEngine(rows(10..<100), at: 1_000)
    let cell = try XCTUnwrap(engine.cell(at: at(22)))
    engine.performUpdates(animated: true) { engine.set(sections: [rows(0..<100)]) }
    for _ in 0..<5 {
      XCTAssertEqual(cell.frame.y - engine.contentOffset, 100)
      engine.advance(by: 0.1)
    }
  }
}
