import Cellwheel
import XCTest

final class PaginatorTests: EngineTestCase {
  private var requests: [PageRequest] = []

  private func makePaginator(edge: Paginator.Edge = .end) -> Paginator {
    Paginator(threshold: 250, edge: edge) { self.requests.append($0) }
  }

  private func makePaged(_ count: Int = 100) -> CollectionEngine {
    let engine = makeEngine(rows(0..<count))
    engine.paginator = makePaginator()
    return engine
  }

  private func counts(_ engine: CollectionEngine, at offsets: [Double]) -> [Int] {
    offsets.map {
      engine.scroll(to: $0)
      return requests.count
    }
  }

  func testOneRequestGoesOutForEachPage() {
    let engine = makePaged()
    XCTAssertEqual(counts(engine, at: [0, 4249, 4250, 4500, 4000, 4500]), [0, 0, 1, 1, 1, 1])
    engine.set(sections: [rows(0..<120)])
    requests[0].finish(hasMore: true)
    XCTAssertEqual(counts(engine, at: [5249, 5250]), [1, 2])
  }

  func testAFailureWaitsForARetryOrForTheReaderToComeBack() {
    let revivals: [(CollectionEngine) -> Void] = [
      { $0.paginator?.retry() }, { _ = self.counts($0, at: [4000, 4500]) },
    ]
    for revive in revivals {
      requests = []
      let engine = makePaged()
      engine.scroll(to: 4500)
      requests[0].fail()
      XCTAssertEqual(counts(engine, at: repeated(4500, 10)).last, 1)
      revive(engine)
      XCTAssertEqual(requests.count, 2)
      requests[1].finish(hasMore: false)
      XCTAssertEqual(counts(engine, at: [4400, 0, 4500]), [2, 2, 2])
    }
  }

  func testAnEmptyPageDoesNotStartAStorm() {
    let engine = makePaged()
    engine.scroll(to: 4500)
    engine.set(sections: [rows(0..<100)])
    requests[0].finish(hasMore: true)
    XCTAssertEqual(counts(engine, at: [4500, 4499]), [1, 2])
  }

  func testShortContentIsFilledWithoutAScrollAndNoContentIsNot() {
    let engine = makeEngine([])
    var count = 2
    engine.paginator = Paginator(threshold: 100) { [unowned engine] request in
      count += 2
      engine.set(sections: [rows(0..<count)])
      request.finish(hasMore: true)
    }
    XCTAssertEqual(count, 2)
    engine.set(sections: [rows(0..<count)])
    XCTAssertEqual(count, 14)
  }

  func testAnAnswerAfterAResetDoesNothing() {
    let engine = makePaged()
    var states: [Paginator.State] = []
    engine.paginator?.onStateChange = { states.append($0) }
    engine.scroll(to: 4500)
    engine.paginator?.reset()
    requests[0].finish(hasMore: false)
    XCTAssertEqual(requests.map(\.isCurrent), [false, true])
    requests[1].fail(CancellationError())
    requests[1].finish(hasMore: false)
    XCTAssertEqual(states, [.loading, .idle, .loading, .failed])
    XCTAssertTrue(engine.paginator?.error is CancellationError)
  }

  func testEachEdgeHasItsOwnPaginator() {
    let engine = makeEngine(rows(0..<100), at: 2000)
    engine.paginators = [makePaginator(edge: .start), makePaginator()]
    XCTAssertEqual(counts(engine, at: [251, 250]), [0, 1])
    XCTAssertEqual(engine.paginators.map(\.state), [.loading, .idle])
  }

  func testACarouselPagesAcrossAndKeepsItsRequestThroughUpdates() {
    let paginator = makePaginator()
    let engine = makeEngine(cards(0).paginator(paginator))
    engine.scroll(section: 0, to: 1429)
    XCTAssertEqual(requests.count, 0)
    engine.scroll(section: 0, to: 1430)
    engine.set(sections: [cards(9), cards(0).paginator(paginator)])
    XCTAssertEqual(requests.map(\.isCurrent), [true])
    engine.set(sections: [cards(9)])
    XCTAssertEqual(requests.map(\.isCurrent), [false])
  }

  func testTheAsyncFormReportsResultsAndErrors() async {
    @MainActor func run() async -> [Paginator.State] {
      let engine = CollectionEngine(size: size(320, 500))
      var attempts = 0
      let paginator = Paginator(threshold: 100) { () async throws -> Bool in
        attempts += 1
        if attempts == 1 { throw CancellationError() }
        return false
      }
      let (changes, continuation) = AsyncStream.makeStream(of: Paginator.State.self)
      paginator.onStateChange = { continuation.yield($0) }
      engine.paginator = paginator
      engine.set(sections: [rows(0..<3)])
      var states: [Paginator.State] = []
      for await state in changes {
        states.append(state)
        if state == .failed { paginator.retry() }
        if state == .finished { break }
      }
      return withExtendedLifetime(engine) { states }
    }
    let states = await run()
    XCTAssertEqual(states, [.loading, .failed, .loading, .finished])
  }
}
