import Cellwheel
import XCTest

final class AnimatedUpdateTests: EngineTestCase {
  func testAFocusedRowThatGoesFarOverEstimatesSetsOutFromWhereItWas() throws {
    func list(_ ids: [Int]) -> CollectionSection<Item> {
      section(ids.map { Item(id: $0, height: 70) }, layout: .list(estimatedExtent: 50))
    }
    let engine = makeEngine(list(Array(0..<100)))
    engine.focus(at: at(2))
    let cell = try XCTUnwrap(engine.cell(at: at(2)))
    engine.performUpdates(animated: true) {
      engine.set(sections: [list([0, 1] + (3..<25) + [2] + (25..<100))])
    }
    engine.advance(by: 1e-6)
    XCTAssertEqual(cell.frame.y, 140, accuracy: 1)
  }

  func testARowKeepsItsCourseWhenItScrollsOutFromUnderAPinnedSection() throws {
    let banner = SingleSection(id: 1, view: Title.self, model: "", extent: 60).pinned()
    let engine = makeEngine([rows(0..<19), banner, rows(100..<200, id: 2)])
    engine.performUpdates(animated: true) { engine.scroll(to: 1_230) }
    engine.advance(by: 0.1)
    engine.scroll(by: -100)
    let cell = try XCTUnwrap(engine.cell(at: ItemPosition(section: 2, item: 2)))
    let before = cell.frame
    engine.scroll(by: -60)
    XCTAssertEqual(cell.frame, before)
  }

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

  func testNothingLeapsOrVanishesWhenAFlingMeetsAnUpdateInAnyDirection() {
    let edits = [
      Array(0..<44) + Array(900..<907) + Array(44..<200), Array(0..<43) + Array(49..<200),
    ]
    for (ids, velocity) in edits.flatMap({ [($0, 2_500.0), ($0, -2_500)] }) {
      for axis in [ScrollAxis.vertical, .horizontal] {
        let engine = makeEngine(rows(0..<200), viewport: size(500, 500), axis: axis, at: 2_000)
        engine.layoutDirection = .rightToLeft
        engine.fling(velocity: velocity)
        let before = engine.sights
        engine.performUpdates(animated: true) { engine.set(sections: [rows(ids)]) }
        XCTAssertEqual(engine.sights.filter { before[$0.key] != nil }, before)
        XCTAssertEqual(engine.faultsUntilRest(), [])
      }
    }
  }

  func testARowThatScrollsInJoinsTheAnimationPartOfTheWay() throws {
    let engine = makeEngine(rows(0..<50))
    let ids = [0, 1] + Array(70..<74) + Array(2..<50)
    engine.performUpdates(animated: true) { engine.set(sections: [rows(ids)]) }
    engine.advance(by: 0.05)
    let last = try XCTUnwrap(engine.sights[6])
    XCTAssert((301..<500).contains(last.y))
    engine.scroll(by: 400)
    XCTAssertEqual(try XCTUnwrap(engine.sights[12]).y, last.y + 300 - 400, accuracy: 1e-6)
  }

  func testATapHitsTheCellThatShowsUnderIt() throws {
    let engine = makeEngine(rows(0..<30))
    engine.performUpdates(animated: true) { engine.set(sections: [rows([0, 1] + Array(6..<30))]) }
    engine.advance(by: 0.02)
    engine.tap(at: try XCTUnwrap(engine.sights[7]).centre)
    XCTAssertEqual(engine.selectedPositions, [at(3)])
  }

  func testAnAnimatedBlockWithoutChangesEnds() {
    let engine = makeEngine(rows(0..<100), at: 20)
    engine.scroll(by: 1)
    engine.performUpdates(animated: true) {}
    XCTAssertFalse(engine.isAnimating)
  }
}
