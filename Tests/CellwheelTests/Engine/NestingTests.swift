import Cellwheel
import CellwheelTesting
import XCTest

/// Calls inside other calls, and engines that share things.
final class NestingTests: EngineTestCase {
  func testAnAnimatedBlockInsideAnotherAnimatesAllOfIt() throws {
    for setsHost in [false, true] {
      let (engine, host) = (makeEngine(rows(0..<5), rows(5..<50, id: 1)), RecordingHost())
      let cell = try XCTUnwrap(engine.cell(at: at(3)))
      engine.performUpdates {
        engine.set(sections: [rows(1..<5)])
        if setsHost { engine.host = host }
        engine.performUpdates(animated: true) { engine.set(sections: [rows(2..<6)]) }
      }
      if !setsHost { XCTAssertEqual(cell.frame.y, 150) }
      engine.settle()
      XCTAssertEqual([cell.frame.y, Double(engine.liveCells.count)], [50, 4])
      assertWhole(engine)
    }
  }

  func testEveryLookUpInsideABlockAnswersForTheScreenBeforeIt() {
    let engine = makeEngine(rows(0..<20, id: "old"))
    engine.performUpdates {
      engine.set(sections: [rows(10..<100, id: "new")])
      XCTAssertEqual(engine.numberOfItems(inSection: 0), 20)
      XCTAssertEqual(engine.sectionID(at: 0), "old")
      XCTAssertEqual(engine.itemID(at: at(3)), 3)
      XCTAssertEqual(engine.position(ofItem: 12), at(12))
      XCTAssertNil(engine.position(ofItem: 50))
      XCTAssertTrue(engine.scroll(toItem: 50))
    }
    XCTAssertEqual(engine.shown.first, 50)
  }

  func testACellWhoseFactoryRegistersAnotherTypeIsNotFiledUnderThatType() throws {
    let pool = ReusePool()
    pool.register(RowCell.self, for: "cell") { [unowned pool] in
      pool.register(TitleCell.self, for: "cell")
      return Row()
    }
    try pool.recycle(try pool.dequeue(RowCell.self, for: "cell"))
    XCTAssertEqual([pool.statistics.idle, pool.statistics.discarded], [0, 1])
    XCTAssert(try pool.dequeue(TitleCell.self, for: "cell").view is Title)
  }

  func testASharedPoolGivesANewViewToTheHostThatNeedsIt() {
    final class Host: CollectionHost {
      var adopted = 0
      func adopt(_ cell: ReusableCell) { adopted += 1 }
    }
    for layout: any SectionLayout in [.list(extent: 50), .list(estimatedExtent: 30)] {
      let (pool, hosts) = (ReusePool(), [Host(), Host()])
      let engines = hosts.map { _ in CollectionEngine(size: size(320, 500), pool: pool) }
      for (engine, host) in zip(engines, hosts) { engine.host = host }
      engines[1].set(sections: [rows(0..<50, layout: layout)])
      withExtendedLifetime(engines) { XCTAssertEqual(hosts.map(\.adopted), [0, 10]) }
    }
  }

  func testAppendingDoesNotGetPastTheLimitOnPinnedSections() {
    let engine = makeEngine(rows(0..<1))
    for id in 1...17 {
      let banner = SingleSection(id: id, view: Title.self, model: "", extent: 5).pinned()
      engine.set(sections: [banner], append: true)
    }
    XCTAssertEqual(takeKinds(), [.limitExceeded])
    XCTAssertEqual(engine.liveCells.count { $0.zIndex == 3 }, 16)
  }

  func testACarouselAtItsStartHoldsACardWhereTheAxisWould() {
    let cases: [(Anchoring, Double)] = [
      (.start, 0), (.end, 300), (.conversation, 300), (.visibleItems, 300),
    ]
    for (anchoring, offset) in cases {
      let engine = makeEngine([])
      engine.anchoring = anchoring
      engine.set(sections: [cards(0)])
      XCTAssertEqual(engine.carouselOffset(inSection: 0), 0)
      engine.set(sections: [rows(-3..<20, layout: .carousel(itemSize: size(100, 50)))])
      XCTAssertEqual(engine.carouselOffset(inSection: 0), offset, "\(anchoring)")
    }
  }
}
