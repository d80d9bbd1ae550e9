import Cellwheel
import XCTest

final class ScrollToItemTests: EngineTestCase {
  func testEachAlignmentLandsExactlyOverEstimates() {
    let engine = makeEngine(notes(repeated(80)))
    XCTAssertEqual(measurements { engine.scroll(to: at(60), alignment: .start) }, Array(60...66))
    XCTAssertEqual(engine.screenY(at(60)), 0)
    XCTAssertEqual(engine.shown, Array(60...66))
    engine.scroll(to: at(60), alignment: .center)
    XCTAssertEqual(engine.screenY(at(60)), 210)
    XCTAssertEqual(
      measurements { engine.scroll(to: at(99), alignment: .end) }.sorted(), Array(93...99))
    XCTAssertEqual(engine.screenY(at(99)), 420)
    XCTAssertEqual(engine.shown, Array(93...99))
    XCTAssertEqual(engine.contentOffset, engine.contentSize.height - 500)
  }

  func testATargetClearsThePinnedHeader() {
    let engine = makeEngine((0..<10).map { headed($0) })
    XCTAssertEqual(engine.frame(at: at(5, in: 2))?.y, 1340)
    engine.scroll(toItem: 25)
    XCTAssertEqual(engine.contentOffset, 1310)
    XCTAssertEqual(engine.headerFrame(inSection: 2)?.y, 1310)
    XCTAssertEqual(engine.screenY(at(5, in: 2)), 30)
  }

  func testNearestScrollsTheLeastAndKeepsTheMargin() {
    let engine = makeEngine(rows(0..<100), at: 1000)
    engine.scroll(to: at(25), alignment: .nearest, margin: 10)
    XCTAssertEqual(engine.contentOffset, 1000)
    engine.scroll(to: at(30), alignment: .nearest, margin: 10)
    XCTAssertEqual(engine.contentOffset, 1060)
    engine.scroll(to: at(5), alignment: .nearest, margin: 10)
    XCTAssertEqual(engine.contentOffset, 240)
  }

  func testAScrollInAnEmptyViewportFollowsItsItemUntilThereIsASize() {
    let engine = makeEngine(rows(0..<100), viewport: .zero)
    engine.scroll(to: at(50), alignment: .end)
    engine.set(sections: [rows(-10..<100)])
    engine.size = size(320, 500)
    XCTAssertEqual(engine.shown.last, 50)
  }

  func testAReadingPositionIsRestoredOnANewEngine() throws {
    let first = makeEngine(notes(repeated(80)))
    first.scroll(to: at(40))
    first.scroll(by: 70)
    let reading = try XCTUnwrap(first.readingPosition)
    XCTAssertEqual(reading, ReadingPosition(sectionID: 0, itemID: 40, offset: 70))

    let items = (-7..<100).map { Item(id: $0, height: 80) }
    let second = makeEngine(section(items, layout: .list(estimatedExtent: 50)))
    XCTAssertTrue(second.restore(reading))
    XCTAssertEqual(second.shown.first, 40)
    XCTAssertEqual(second.screenY(at(47)), -70)
  }

  func testAnUnknownTargetIsRefused() {
    let engine = makeEngine(rows(0..<100))
    XCTAssertFalse(engine.scroll(to: at(100)))
    XCTAssertFalse(engine.scroll(to: at(-1)))
    XCTAssertFalse(engine.scroll(toItem: "3"))
    XCTAssertFalse(engine.scroll(toItem: 3, inSectionWithID: "other"))
    XCTAssertEqual(takeKinds(), Array(repeating: .unknownPosition, count: 4))
  }

  func testASectionsIDIsNotItsIndex() {
    let engine = makeEngine(rows(0..<50, id: 1), rows(0..<50, id: 0))
    XCTAssertEqual(engine.position(ofItem: 3, inSectionWithID: 0), at(3, in: 1))
    engine.scroll(toItem: 3, inSectionWithID: 0)
    XCTAssertEqual(engine.contentOffset, 2_650)
    engine.animateScroll(toItem: 3, inSectionWithID: 1)
    engine.settle()
    XCTAssertEqual(engine.contentOffset, 150)
    XCTAssertEqual(KeptPlace.item(3, inSectionWithID: 0), .item(3, inSectionWithID: 0))
  }
}
