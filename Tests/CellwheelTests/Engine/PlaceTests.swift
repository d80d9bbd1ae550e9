import Cellwheel
import CellwheelTesting
import XCTest

/// Which item holds, by the rules of the manual's page on anchoring.
final class PlaceTests: EngineTestCase {
  private func posts(_ heights: [Int: Double] = [:]) -> CollectionSection<Item> {
    notes((0..<100).map { heights[$0] ?? 50 })
  }

  private func group(_ index: Int, rows count: Int) -> CollectionSection<Item> {
    rows(100 * index..<100 * index + count, id: index)
      .header(view: Title.self, model: "\(index)", extent: 30, pinned: true)
  }

  func testARowThatBarelyShowsOrIsBehindAPinnedHeaderGrowsUpwards() {
    let plain = makeEngine(posts(), at: 1040)
    plain.set(sections: [posts([20: 200])])
    XCTAssertEqual(plain.y(of: 21), 10)

    let headed = { self.posts($0).header(view: Title.self, model: "", extent: 40, pinned: true) }
    let pinned = makeEngine(headed([:]), at: 1040)
    pinned.set(sections: [headed([20: 200])])
    XCTAssertEqual(pinned.y(of: 21), 50)
  }

  func testARowThatFillsHalfTheScreenHoldsItsStart() {
    let engine = makeEngine(posts([0: 3000]), at: 2700)
    engine.set(sections: [posts([0: 3100])])
    XCTAssertEqual([engine.contentOffset, engine.y(of: 1)], [2700, 400])
  }

  func testAnAccordionHoldsTheRowThatWasTapped() {
    let engine = makeEngine(posts([23: 1500]), at: 1150)
    engine.scroll(by: 1150)
    engine.tap(at: at(25))
    engine.set(sections: [posts([25: 1500])])
    XCTAssertEqual(engine.y(of: 25), 400)
  }

  func testAScrollTargetIsRememberedUntilTheReaderScrolls() {
    let engine = makeEngine(posts())
    engine.scroll(to: at(40), alignment: .end)
    engine.set(sections: [posts([38: 150])])
    XCTAssertEqual(engine.y(of: 40), 450)
    engine.scroll(by: 1)
    engine.set(sections: [posts([38: 170])])
    XCTAssertEqual(engine.y(of: 40), 469)
  }

  func testManySmallResizesEndWhereOneLargeOneDoes() {
    let photos = rows(0..<9_000, layout: .grid(minimumColumnWidth: 100, aspectRatio: 1))
    let (dragged, snapped) = (makeEngine(photos, at: 50_050), makeEngine(photos, at: 50_050))
    for width in 321...990 { dragged.size.width = Double(width) }
    snapped.size.width = 990
    XCTAssertEqual(dragged.contentOffset, snapped.contentOffset)
    dragged.size.width = 320
    XCTAssertEqual(dragged.contentOffset, 50_050)
  }

  func testAShorterViewportForgetsAPlaceBeyondItsEnd() {
    let engine = makeEngine(rows(0..<100))
    engine.scroll(to: at(40), alignment: .end)
    engine.size.height = 300
    XCTAssertEqual(engine.y(of: 31), 0)
  }

  func testAnAnchorThatWouldLeaveTheViewportGoesToTheStart() {
    let layout = AdaptiveLayout.adaptive { .list(extent: $0.room < 400 ? 600 : 40) }
    let engine = makeEngine(rows(0..<200, layout: layout), at: 6_200)
    engine.size.width = 500
    XCTAssertEqual(engine.y(of: 10), 0)
  }

  func testAnItemThatGetsAnotherCellHoldsHoweverLittleOfItShows() {
    let engine = makeEngine(rows(0..<100), at: 1040)
    engine.set(sections: [
      rows(0..<100, layout: .list(extent: 80)).cell(view: Row.self, for: "big", when: { _ in true })
    ])
    XCTAssertEqual(engine.y(of: 20), -40)
  }

  func testAPinnedHeaderHoldsWhenItsSectionFolds() {
    let engine = makeEngine((0..<4).map { group($0, rows: 30) }, at: 2_500)
    engine.set(sections: (0..<4).map { group($0, rows: $0 == 1 ? 0 : 30) })
    XCTAssertEqual([engine.headerFrame(inSection: 1)?.y, engine.contentOffset], [1530, 1530])
  }

  func testAPinnedHeaderHoldsForAShorterSectionOnlyIfItWasPressed() {
    for (isPressed, offset) in [(true, 1530.0), (false, 2_500)] {
      let engine = makeEngine((0..<4).map { group($0, rows: 30) }, at: 2_500)
      if isPressed { engine.tap(at: point(5, 2_510)) }
      engine.set(sections: (0..<4).map { group($0, rows: $0 == 1 ? 3 : 30) })
      XCTAssertEqual(engine.contentOffset, offset)
    }
  }

  func testANewOrderLeavesTheOffsetAlone() {
    var random = SeededGenerator(seed: 1)
    let orders = [
      Array((0..<100).reversed()), (0..<100).shuffled(using: &random),
      Array(0..<30) + [31, 30] + (32..<100),
    ]
    for order in orders {
      let engine = makeEngine(rows(0..<100), at: 1500)
      engine.set(sections: [rows(order)])
      XCTAssertEqual(engine.contentOffset, 1500)
    }
  }

  func testARowThatGoesFarAwayDoesNotCountAsMovingTheOthers() {
    let engine = makeEngine(rows(0..<100), at: 1500)
    engine.set(sections: [rows([38] + (0..<100).filter { $0 != 38 })])
    XCTAssertEqual(engine.y(of: 30), 0)
  }

  func testHistoryUnderASpinnerLoadsOnePage() {
    var (first, requests) = (0, [PageRequest]())
    func chat() -> [any BaseSection] { [rows([-999], id: "spinner"), rows(first..<50)] }
    let engine = makeEngine(chat())
    engine.paginator = Paginator(threshold: 100, edge: .start) { requests.append($0) }
    first = -30
    engine.set(sections: chat())
    requests[0].finish(hasMore: true)
    XCTAssertEqual([engine.y(of: 0), Double(requests.count)], [50, 1])
  }

  func testAChatFollowsItsEndOnlyOnceItHasNoNewerPages() {
    var requests: [PageRequest] = []
    let engine = makeEngine(rows(0..<20), at: 500)
    engine.anchoring = .end
    engine.paginator = Paginator(threshold: 10) { requests.append($0) }
    engine.set(sections: [rows(0..<30)])
    requests[0].finish(hasMore: false)
    XCTAssertEqual([engine.isAtEnd, engine.contentOffset == 500], [false, true])
    engine.scroll(to: .infinity)
    engine.set(sections: [rows(0..<31)])
    XCTAssertTrue(engine.isAtEnd)
  }

  func testAPageAboveAWaterfallMovesNoTileAndTheStartArrangesThemAgain() {
    func height(_ id: Int) -> Double { Double(50 + abs(id) * 41 % 70) }
    func wall(_ ids: Range<Int>, sizesItself: Bool) -> CollectionSection<Item> {
      section(
        ids.map { Item(id: $0, height: height($0)) },
        layout: sizesItself
          ? .waterfall(columns: 3, estimatedExtent: 60)
          : .waterfall(columns: 3, extents: { height(ids.lowerBound + $0) }))
    }
    for sizesItself in [false, true] {
      let engine = makeEngine(wall(0..<90, sizesItself: sizesItself))
      engine.scroll(by: 100)
      let ids = engine.shown
      let before = ids.map { engine.y(of: $0)! }
      engine.set(sections: [wall(-20..<90, sizesItself: sizesItself)])
      XCTAssertEqual(ids.map { engine.y(of: $0)! }, before)
      for _ in 0..<30 { engine.scroll(by: -10) }
      XCTAssertEqual(ids.map { engine.y(of: $0)! - 300 }, before)

      engine.scroll(to: -.infinity)
      XCTAssertGreaterThan(Set(engine.frames(0..<3).map { $0?.y }).count, 1)
      engine.set(sections: [wall(-20..<91, sizesItself: sizesItself)])
      XCTAssertEqual(engine.frames(0..<3).map { $0?.y }, [0, 0, 0])
    }
  }

  func testANewItemInTheTopLineIsMeasuredWithItsUpdate() {
    let pair = LayoutNode.group(
      .horizontal, width: .fractionalWidth(1), height: .estimated(20),
      repeating: .item(width: .fractionalWidth(1), height: .estimated(20)), count: 2)
    var items = (0..<100).map { Item(id: $0, height: 80) }
    let engine = makeEngine(section(items, layout: .compositional(group: pair)))
    engine.scroll(by: 110)
    items[3] = Item(id: 500, height: 200)
    engine.set(sections: [section(items, layout: .compositional(group: pair))])
    XCTAssertEqual(engine.frame(at: at(3))?.height, 200)
  }

  func testAMeasurementThatEqualledTheEstimateIsKept() {
    for layout in [
      { .list(estimatedExtent: $0) }, { .grid(columns: 1, estimatedExtent: $0) },
    ] as [(Double) -> any SectionLayout] {
      let engine = makeEngine(notes(repeated(50), layout: layout(50)), at: 3_000)
      engine.set(sections: [notes(repeated(50), layout: layout(70))])
      XCTAssertEqual([0, 30].map { engine.frame(at: at($0))?.height }, [50, 70])
    }
  }

  func testAHiddenTabEndsWhereAVisibleOneDoes() {
    let tabs = (0..<2).map { _ in makeEngine(cards(1), rows(0..<100), at: 20) }
    for tab in tabs { tab.scroll(section: 0, to: 730) }
    tabs[0].size = .zero
    for tab in tabs {
      tab.set(sections: [rows([-1], id: 2), cards(1, count: 30), rows(0..<100)])
      tab.scroll(by: 1_000)
      tab.set(sections: [cards(1, count: 30), rows((-7..<100).filter { $0 != 19 })])
    }
    tabs[0].size = size(320, 500)
    XCTAssertEqual(tabs.map(\.contentOffset), [1320, 1320])
    XCTAssertEqual(tabs.map { $0.carouselOffset(inSection: 0) }, [730, 730])
  }

  func testTheLaterOfTwoWaitingScrollsWins() {
    let engine = makeEngine(
      rows(0..<99, layout: .grid(columns: 2, aspectRatio: 1)), viewport: .zero)
    engine.scroll(to: at(80))
    engine.scroll(to: 700)
    engine.size = size(320, 500)
    XCTAssertEqual(engine.contentOffset, 700)
  }

  func testACarouselFollowsTheSameRulesAndReportsEachCorrection() {
    var heard: [Double] = []
    func shelf(_ ids: [Int]) -> CollectionSection<Item> {
      rows(ids, layout: .carousel(itemSize: size(100, 50))).onScroll { heard.append($0) }
    }
    let engine = makeEngine(shelf(Array(0..<20)))
    engine.anchoring = .end
    engine.scroll(section: 0, to: .infinity)
    engine.set(sections: [shelf(Array(-2..<30))])
    engine.set(sections: [shelf((-2..<30).reversed())])
    XCTAssertEqual(heard, [1680, 1880])
  }

  func testAReadingPositionRestoresACarouselAndChangesNothingInItsOwnEngine() throws {
    let engines = (0..<2).map { _ in makeEngine(cards(0), rows(0..<50, id: 1)) }
    engines[0].scroll(section: 0, to: 433.3)
    engines[0].scroll(to: 10.1)
    let reading = try XCTUnwrap(engines[0].readingPosition)
    for engine in engines {
      engine.restore(reading)
      XCTAssertEqual(engine.carouselOffset(inSection: 0)!, 433.3, accuracy: 1e-9)
      XCTAssertEqual(engine.contentOffset, 10.1, accuracy: 1e-9)
    }
    XCTAssertEqual(engines[0].readingPosition, reading)
  }

  func testASliverOfRoundingIsNotVisible() {
    let page = 1_000.0 / 3
    let engine = makeEngine(rows(0..<300, layout: .list(extent: page)), viewport: size(320, page))
    for index in 0..<300 {
      engine.scroll(to: Double(index) * page)
      XCTAssertEqual(engine.shown, [index])
    }
  }
}
