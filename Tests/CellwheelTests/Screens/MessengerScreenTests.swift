import Cellwheel
import XCTest

/// A messenger with day headers, history, a keyboard, and a jump to a quoted message.
final class MessengerScreenTests: EngineTestCase {
  private var loaded = 900..<1_000
  private var isLoading = false
  private var read: [Int] = []
  private var requests: [PageRequest] = []

  private func show(in engine: CollectionEngine) {
    engine.set {
      if isLoading {
        SingleSection(id: "spinner", view: Title.self, model: "…", extent: 30).anchorable(false)
      }
      for day in loaded.lowerBound / 25...(loaded.upperBound - 1) / 25 {
        CollectionSection(
          id: day,
          items: loaded.clamped(to: day * 25..<day * 25 + 25).map {
            Item(id: $0, height: Double(30 + $0 % 4 * 20))
          },
          itemID: \.id, view: Row.self, layout: .list(estimatedExtent: 40)
        )
        .header(view: Title.self, model: "Day \(day)", estimatedExtent: 25, pinned: true)
        .onBeginImpression { [unowned self] in read.append($0.id) }
      }
    }
  }

  private func makeChat() -> CollectionEngine {
    let engine = makeEngine([])
    engine.anchoring = .conversation
    show(in: engine)
    let history = Paginator(threshold: 50, edge: .start) { [unowned self] in requests.append($0) }
    history.onStateChange = { [unowned self, unowned engine] in
      isLoading = $0 == .loading
      show(in: engine)
    }
    engine.paginator = history
    return engine
  }

  func testHistoryArrivesUnderASpinnerWithoutMovingTheReader() {
    let engine = makeChat()
    engine.scroll(to: -.infinity)
    let before = engine.y(of: 902)
    loaded = 860..<1_000
    show(in: engine)
    requests[0].finish(hasMore: true)
    XCTAssertEqual([engine.y(of: 902), Double(requests.count)], [before, 1])
    XCTAssertFalse(isLoading)
  }

  func testAKeyboardLiftsTheLastMessageAndANewOneIsFollowed() {
    let engine = makeChat()
    engine.contentInsets.bottom = 200
    XCTAssertEqual(engine.y(of: 999), 210)
    loaded = 900..<1_001
    show(in: engine)
    XCTAssertEqual(engine.y(of: 1_000), 270)
    engine.scroll(by: -400)
    loaded = 900..<1_002
    show(in: engine)
    XCTAssertEqual(engine.y(of: 1_000), 670)
    XCTAssertFalse(engine.isAtEnd)
  }

  func testAJumpToAQuoteMarksOnlyItsScreenAsRead() {
    let engine = makeChat()
    read = []
    engine.performUpdates {
      loaded = 250..<350
      show(in: engine)
      engine.scroll(toItem: 310, alignment: .center)
    }
    XCTAssertEqual(engine.y(of: 310), 215)
    XCTAssertEqual(read, Array(306...314))
  }
}
