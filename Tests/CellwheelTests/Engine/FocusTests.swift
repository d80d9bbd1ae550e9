import Cellwheel
import XCTest

final class FocusTests: EngineTestCase {
  private func path(_ engine: CollectionEngine, _ moves: [FocusDirection]) -> [ItemPosition?] {
    moves.map {
      engine.moveFocus($0)
      return engine.focusedPosition
    }
  }

  func testTheFocusedCellIsKeptOutOfThePool() {
    let endings: [(CollectionEngine) -> Void] = [
      { $0.clearFocus() }, { $0.set(sections: [rows((0..<100).filter { $0 != 2 })]) },
    ]
    for end in endings {
      let engine = makeEngine(rows(0..<100))
      engine.focus(at: at(2))
      let view = engine.row(at: at(2))
      engine.scroll(to: 2000)
      XCTAssertEqual(engine.liveCells.map { ($0.view as! Row).model.id }, [2] + (40...49))
      XCTAssertEqual(engine.shown, Array(40...49))
      XCTAssertEqual(engine.liveCells.filter(\.isFocused).map { $0.view === view }, [true])
      end(engine)
      XCTAssertEqual([engine.liveCells.count, engine.pool.statistics.idle], [10, 1])
    }
  }

  func testFocusMovesThroughAGridAndStopsAtItsEdges() {
    var heard: [Int] = []
    let engine = makeEngine(
      rows(0..<7, layout: .grid(columns: 3, extent: 300)).onFocus { heard.append($0.id) })
    XCTAssertEqual(
      path(engine, [.down, .left, .right, .down, .right, .right, .down, .down]).map { $0?.item },
      [0, 0, 1, 4, 5, 5, 6, 6])
    XCTAssertEqual(heard, [0, 1, 4, 5, 6])
    XCTAssertEqual(engine.contentOffset, 400)
  }

  func testFocusScrollsACarouselAndLeavesItForTheCardBelow() {
    let engine = makeEngine(cards(0), rows(0..<0, id: 1).insets(LayoutInsets(top: 9000)), cards(2))
    engine.focus(at: at(2))
    XCTAssertEqual(path(engine, [.right, .right, .down]), [at(3), at(4), at(2, in: 2)])
    XCTAssertEqual(engine.carouselOffset(inSection: 0), 180)
  }

  func testTheFocusStopsOnAShortLine() {
    let engine = makeEngine(cards(0), cards(1, count: 1), cards(2))
    engine.focus(at: at(2))
    XCTAssertEqual(path(engine, [.down, .down]), [at(0, in: 1), at(0, in: 2)])
  }

  func testTheFocusGoesOnFromWhereADeletedItemWas() {
    for (deleted, direction, id) in [(5, FocusDirection.down, 6), (5, .up, 4), (9, .down, 8)] {
      let engine = makeEngine(rows(0..<10))
      engine.focus(at: at(deleted))
      engine.set(sections: [rows((0..<10).filter { $0 != deleted })])
      engine.set(sections: [rows((-3..<10).filter { $0 != deleted })])
      XCTAssertEqual(path(engine, [direction]), [engine.position(ofItem: id)])
    }
  }

  func testDirectionsAreThoseOnScreen() {
    let engine = makeEngine(rows(0..<9, layout: .grid(columns: 3, extent: 50)), axis: .horizontal)
    engine.layoutDirection = .rightToLeft
    engine.focus(at: at(0))
    XCTAssertEqual(path(engine, [.left, .down, .right, .up]).map { $0?.item }, [3, 4, 1, 0])
  }
}
