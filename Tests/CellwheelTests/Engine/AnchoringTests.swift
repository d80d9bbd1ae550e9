import Cellwheel
import XCTest

final class AnchoringTests: EngineTestCase {
  func testPrependingAndTrimmingMidRowChangesNothingOnScreen() {
    var events = 0
    func watched(_ ids: [Int]) -> CollectionSection<Item> {
      rows(ids).onAppear { _ in events += 1 }.onDisappear { _ in events += 1 }
    }
    let engine = makeEngine(watched(Array(0..<100)), at: 1020)
    events = 0
    XCTAssertEqual(binds { engine.set(sections: [watched(Array(200..<210) + (0..<90))]) }, 0)
    XCTAssertEqual(engine.contentOffset, 1520)
    XCTAssertEqual(engine.shown, Array(20...30))
    XCTAssertEqual(events, 0)
  }

  func testRowsMeasuredWhileScrollingUpDoNotMoveTheScreen() {
    let engine = makeEngine(notes(repeated(80)), viewport: .zero)
    engine.scroll(to: at(50))
    engine.size = size(320, 500)
    XCTAssertEqual(engine.contentOffset, 2500)
    engine.scroll(by: -10)
    XCTAssertEqual([engine.screenY(at(50)), engine.screenY(at(49))], [10, -70])
    XCTAssertEqual(engine.contentOffset, 2520)
  }

  func testARowThatGrowsAboveMovesTheOffsetAndOneInViewMovesItsFollowers() {
    var extents = repeated(50)
    let engine = makeEngine(rows(0..<100, layout: .list(extents: { extents[$0] })), at: 1000)
    extents[5] = 150
    engine.invalidateSize(at: at(5))
    XCTAssertEqual(engine.contentOffset, 1100)
    XCTAssertEqual(engine.screenY(at(23)), 150)
    extents[22] = 150
    engine.invalidateSize(at: at(22))
    XCTAssertEqual(engine.contentOffset, 1100)
    XCTAssertEqual(engine.screenY(at(23)), 250)
  }

  func testWhenTheAnchorIsDeletedTheNextSurvivorHolds() {
    let engine = makeEngine(rows(0..<100), at: 1020)
    engine.set(sections: [rows((5..<100).filter { $0 != 20 })])
    XCTAssertEqual(engine.screenY(engine.position(ofItem: 21)!), 30)
    XCTAssertEqual([engine.contentOffset, engine.contentSize.height], [720, 4700])
  }

  func testTheViewportDoesNotChaseAMovedItem() {
    let engine = makeEngine(rows(0..<100), at: 1020)
    engine.set(sections: [rows((0..<100).filter { $0 != 20 } + [20])])
    XCTAssertEqual(engine.screenY(engine.position(ofItem: 21)!), 30)
    XCTAssertEqual(engine.contentOffset, 970)
  }

  func testSwappingTwoSectionsHoldsTheOneInView() {
    let (first, second) = (rows(0..<40, id: "a"), rows(40..<80, id: "b"))
    for offset in [500.0, 2500] {
      let engine = makeEngine(first, second, at: offset)
      let before = engine.shown
      engine.set(sections: [second, first])
      XCTAssertEqual(engine.shown, before)
    }
  }

  func testAChatFollowsItsEndOnlyWhileTheReaderIsThere() {
    for (start, expected) in [(4500.0, [4650.0, 4720]), (4000, [4000, 4000])] {
      let engine = makeEngine(notes(repeated(50)), at: start)
      engine.anchoring = .end
      engine.set(sections: [notes(repeated(50, 103))])
      XCTAssertEqual(engine.contentOffset, expected[0])
      engine.set(sections: [notes(repeated(50, 102) + [120])])
      XCTAssertEqual(engine.contentOffset, expected[1])
    }
  }

  func testAtTheStartANewFirstRowShowsUnlessVisibleItemsAreHeld() {
    for (anchoring, first) in [(Anchoring.start, -1), (.visibleItems, 0), (.end, 0)] {
      let engine = makeEngine(rows(0..<100))
      engine.anchoring = anchoring
      engine.set(sections: [rows(-1..<100)])
      XCTAssertEqual(engine.shown.first, first)
    }
  }

  func testANarrowerViewportHoldsTheFirstItemEvenAfterHavingNoSize() {
    let engine = makeEngine(rows(0..<300, layout: .grid(columns: 2, aspectRatio: 1)), at: 1620)
    engine.size = .zero
    engine.size = size(200, 500)
    XCTAssertEqual(engine.screenY(at(20)), -20)
    XCTAssertEqual(engine.contentOffset, 1020)
  }

  func testANewInsetLeavesTheScreenStill() {
    let engine = makeEngine(rows(0..<100), at: 1020)
    engine.contentInsets.top = 64
    XCTAssertEqual(engine.screenY(at(20)), -20)
  }

  func testTurningTheAxisKeepsTheFirstItemOnScreen() {
    let engine = makeEngine(notes(repeated(300)))
    engine.scroll(to: at(10))
    engine.scroll(by: 200)
    engine.axis = .horizontal
    XCTAssertEqual(engine.shown.first, 10)
    assertWhole(engine)
  }

  func testANewLayoutKeepsTheFirstItemOnScreenEvenIfItIsMuchSmaller() {
    let engine = makeEngine(rows(0..<400, layout: .grid(columns: 1, aspectRatio: 1)), at: 3500)
    engine.set(sections: [rows(0..<400, layout: .grid(columns: 5, aspectRatio: 1))])
    XCTAssertEqual(engine.screenY(at(11)), 20)
  }

  func testAnAnchorThatChangesItsOwnSizeIsNotTakenForANewLayout() {
    func tiles(tenth: LayoutSize) -> CollectionSection<Item> {
      rows(0..<50, layout: .flow(itemSizes: { $0 == 10 ? tenth : size(200, 100) }, lineSpacing: 0))
    }
    let engine = makeEngine(tiles(tenth: size(200, 100)), at: 1080)
    engine.set(sections: [tiles(tenth: size(210, 20))])
    XCTAssertEqual(engine.frame(at: at(10))?.height, 20)
    XCTAssertEqual(engine.screenY(at(11)), 20)
  }

  func testAnAnchorPushedIntoAnotherSlotIsNotTakenForANewLayout() {
    let large = LayoutNode.item(width: .absolute(200), height: .absolute(100))
    let small = LayoutNode.item(width: .absolute(120), height: .absolute(20))
    let pair = LayoutNode.group(
      .horizontal, width: .absolute(320), height: .absolute(100), children: [large, small])
    let engine = makeEngine(rows(0..<90, layout: .compositional(group: pair)), at: 1080)
    engine.set(sections: [rows(-1..<90, layout: .compositional(group: pair))])
    XCTAssertEqual(engine.contentOffset, 1080)
  }

  func testAHeaderHoldsWhenNoItemIsVisible() {
    let tall = rows(0..<5, id: "tall").header(view: Title.self, model: "", extent: 2000)
    let engine = makeEngine(rows(0..<10), tall, at: 1000)
    engine.set(sections: [rows(0..<12), tall])
    XCTAssertEqual(engine.contentOffset, 1100)
  }
}
