import Cellwheel
import XCTest

final class PerformUpdatesTests: EngineTestCase {
  func testOnlyTheFinalScreenIsBoundAndAnnouncedEvenFromACallback() {
    for isFromCallback in [false, true] {
      var appeared: [Int] = []
      func chat(_ ids: Range<Int>) -> [any BaseSection] {
        [rows(ids).onAppear { appeared.append($0.id) }]
      }
      let engine = makeEngine(chat(0..<100))
      let jump = { [unowned engine] in
        engine.performUpdates {
          engine.set(sections: chat(700..<800))
          engine.performUpdates { engine.size.height = 200 }
          engine.scroll(toItem: 750)
        }
      }
      engine.onScroll = { [unowned engine] _ in
        engine.onScroll = nil
        if isFromCallback { jump() }
      }
      engine.scroll(by: 1)
      appeared = []
      if isFromCallback {
        XCTAssertEqual(engine.shown, Array(750..<754))
      } else {
        XCTAssertEqual(binds(during: jump), 4)
        XCTAssertEqual(appeared, Array(750..<754))
      }
    }
  }

  func testEachKindOfPlaceIsKept() {
    func photos(_ columns: Int) -> [any BaseSection] {
      (0..<3).map {
        rows(100 * $0..<100 * $0 + 20, id: $0, layout: .grid(columns: columns, aspectRatio: 1))
          .header(view: Title.self, model: "", extent: 40)
      }
    }
    // Before, section 1 starts at 1640 and has lines of 160. After, at 440 with lines of 80.
    let places: [(KeptPlace, Double)] = [
      (.offset, 820), (.header(1), 400), (.item(102), 240), (.item(102, inSectionWithID: 1), 240),
      (.position(at(4, in: 1)), 160), (.point(point(200, 1880)), 220),
    ]
    for (place, offset) in places {
      let engine = makeEngine(photos(2), at: 1600)
      engine.performUpdates(keeping: place) { engine.set(sections: photos(4)) }
      XCTAssertEqual(engine.contentOffset, offset, "\(place)")
    }
  }

  func testAPlaceThatDoesNotSurviveIsReportedAndTheUsualOneHolds() {
    for place in [KeptPlace.item(25), .item("no"), .header(0), .point(point(.nan, 0))] {
      let engine = makeEngine(rows(0..<100), at: 1000)
      engine.performUpdates(keeping: place) {
        engine.set(sections: [rows((-4..<100).filter { $0 != 25 })])
      }
      XCTAssertEqual(engine.contentOffset, 1200)
      XCTAssertEqual(takeKinds(), [.unknownPosition])
    }
  }

  func testAScrollInTheBlockWinsWhereverItComes() {
    let engine = makeEngine(rows(0..<100), at: 1000)
    engine.performUpdates(keeping: .item(22)) {
      engine.scroll(toItem: 60, alignment: .end)
      engine.set(sections: [rows(-10..<100)])
    }
    XCTAssertEqual(engine.y(of: 60), 450)
    engine.performUpdates {
      engine.set(sections: [rows(-20..<100)])
      engine.scroll(by: 30)
    }
    XCTAssertEqual(engine.y(of: 60), 420)
  }

  func testADataSourceMayChangeSeveralTimesInOneBlock() {
    let source = Source(Array(0..<100))
    source.layout = .list(extents: { [unowned source] in source.ids[0][$0] % 2 == 0 ? 40 : 60 })
    let engine = makeEngine(source: source, at: 1000)
    engine.performUpdates(keeping: .position(at(25))) {
      for index in [99, 98, 22] {
        source.ids[0].remove(at: index)
        engine.performBatchEdits { $0.deleteItems(at: [at(index)]) }
      }
    }
    XCTAssertEqual(engine.screenY(at(24)), 240)
  }

  func testCallsMadeBeforeAnErrorTakeEffect() {
    let engine = makeEngine(rows(0..<100))
    XCTAssertThrowsError(
      try engine.performUpdates {
        engine.scroll(to: 100)
        throw CancellationError()
      })
    XCTAssertEqual(engine.shown.first, 2)
  }

  func testASectionThatIsNoAnchorIsNotFollowed() {
    func chat(from first: Int) -> [any BaseSection] {
      [rows([-999], id: 1).anchorable(false), rows(first..<50)]
    }
    let engine = makeEngine(chat(from: 0))
    engine.anchoring = .visibleItems
    engine.set(sections: chat(from: -5))
    XCTAssertEqual(engine.y(of: 0), 50)
  }

  func testAConversationSitsAtTheBottomAndIsLiftedByAKeyboard() {
    let engine = makeEngine(rows(0..<2))
    engine.anchoring = .conversation
    XCTAssertEqual([engine.y(of: 0), engine.contentOffset], [400, -400])
    engine.set(sections: [rows(0..<100)])
    engine.scroll(to: 1_010)
    engine.contentInsets.bottom = 300
    XCTAssertEqual(engine.contentOffset, 1_310)
    engine.size.height = 600
    XCTAssertEqual(engine.contentOffset, 1_210)
  }

  func testAScrubberFindsAndScrollsToSections() {
    let engine = makeEngine((0..<10).map { headed($0) })
    engine.sectionSpacing = 10
    XCTAssertEqual(engine.sectionFrame(2), rect(0, 1080, 320, 530))
    XCTAssertEqual(
      [-5, 539, 540, 1e9, .nan].map(engine.section(atOffset:)), [0, 0, 1, 9, nil])
    engine.scroll(toSection: 2)
    XCTAssertEqual(engine.contentOffset, 1080)
    engine.scroll(toSection: 2, alignment: .end)
    XCTAssertEqual(engine.contentOffset, 1110)
    XCTAssertFalse(engine.scroll(toSection: 10))
    XCTAssertNil(engine.sectionFrame(10))
    XCTAssertEqual(takeKinds(), [.unknownPosition])
  }
}
