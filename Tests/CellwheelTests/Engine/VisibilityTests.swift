import Cellwheel
import XCTest

final class VisibilityTests: EngineTestCase {
  func testAPinnedHeaderThatIsRoundedToTheEdgeCoversWhatReachesUnderIt() {
    var isSeen = false
    let group = LayoutNode.group(
      .horizontal, width: .fractionalWidth(1), height: .absolute(40.4),
      children: [.item(width: .fractionalWidth(1), height: .estimated(30))])
    let engine = makeEngine(
      notes([160], layout: .compositional(group: group))
        .onBeginImpression { _ in isSeen = true }.onEndImpression { _ in isSeen = false },
      rows(1..<99, id: 1, layout: .grid(columns: 1, extent: 50))
        .header(view: Title.self, model: "", extent: 60, pinned: true))
    XCTAssert(isSeen)
    engine.scroll(to: 40)
    XCTAssertEqual(engine.headerFrame(inSection: 1)?.y, 40)
    XCTAssertFalse(isSeen)
  }

  func testImpressionsFollowTheShareInViewAndTheData() {
    var seen: Set<Item> = []
    var events: [String] = []
    func watched(_ ids: [Int]) -> CollectionSection<Item> {
      rows(ids).onBeginImpression {
        seen.insert($0)
        events.append("+\($0.id)")
      }.onEndImpression {
        seen.remove($0)
        events.append("-\($0.id)")
      }
    }
    let engine = makeEngine(watched(Array(0..<100)), at: 20)
    engine.overscan = 200
    XCTAssertEqual(seen.map(\.id).sorted(), Array(0...9))
    engine.scroll(to: 30)
    XCTAssertEqual(seen.map(\.id).sorted(), Array(1...10))
    events = []
    engine.set(sections: [watched((0..<100).map { $0 == 5 ? 500 : $0 })])
    XCTAssertEqual(events, ["-5", "+500"])
    engine.impressionThreshold = 1
    XCTAssertEqual(events.last, "-10")
  }

  func testADisappearanceCarriesTheItemThatAppeared() {
    var gone: [Item] = []
    func watched(version: Int) -> CollectionSection<Item> {
      section((0..<100).map { Item(id: $0, version: version) }, layout: .list(extent: 50))
        .onDisappear { gone.append($0) }
    }
    let engine = makeEngine(watched(version: 1))
    engine.set(sections: [watched(version: 2)])
    engine.set(sections: [watched(version: 3)])
    engine.scroll(by: 50)
    XCTAssertEqual(gone, [Item(id: 0, version: 1)])
  }

  func testPrefetchingLooksAheadAndCancelsWhenTheReaderTurns() {
    var (asked, cancelled) = ([Int](), [Int]())
    let engine = makeEngine([])
    engine.prefetchDistance = 100
    engine.set(sections: [
      rows(0..<100).onPrefetch { asked.append($0.id) }.onCancelPrefetch { cancelled.append($0.id) }
    ])
    engine.scroll(by: 100)
    engine.scroll(by: 100)
    XCTAssertEqual(asked, Array(10..<16))
    XCTAssertEqual(cancelled, [])
    engine.scroll(by: -50)
    XCTAssertEqual(asked.suffix(2), [1, 2])
    XCTAssertEqual(cancelled, [14, 15])
  }

  func testACarouselPrefetchesAcross() {
    var asked: [Int] = []
    _ = makeEngine(cards(0).onPrefetch { asked.append($0.id) })
    XCTAssertEqual(asked, [4, 5, 6])
  }

  func testTheScrollCallbackHearsOfEveryChangeOfOffset() {
    var offsets: [Double] = []
    let engine = makeEngine(rows(0..<100))
    engine.onScroll = { offsets.append($0) }
    engine.scroll(by: 100)
    engine.scroll(by: 0)
    engine.set(sections: [rows(-1..<100)])
    XCTAssertEqual(offsets, [100, 150])
  }
}
