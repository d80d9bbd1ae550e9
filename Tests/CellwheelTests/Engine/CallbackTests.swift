import Cellwheel
import XCTest

final class CallbackTests: EngineTestCase {
  func testAnUpdateFromACallbackIsNeitherLostNorNested() {
    let engine = makeEngine([])
    var (depth, deepest, balance, hasUpdated) = (0, 0, 0, false)
    func watched(_ ids: Range<Int>) -> CollectionSection<Item> {
      rows(ids).onDisappear { _ in balance -= 1 }.onAppear { [unowned engine] item in
        (depth, balance) = (depth + 1, balance + 1)
        deepest = max(deepest, depth)
        if item.id == 5, !hasUpdated {
          hasUpdated = true
          engine.set(sections: [watched(3..<100)])
        }
        depth -= 1
      }
    }
    engine.set(sections: [watched(0..<100)])
    XCTAssertEqual(engine.shown, Array(3...12))
    XCTAssertEqual([engine.contentOffset, engine.contentSize.height], [0, 4850])
    XCTAssertEqual([deepest, balance], [1, 10])
  }

  func testAQueuedCallIsCheckedAgainstTheUpdatesQueuedBeforeIt() {
    let engine = makeEngine(rows(0..<20))
    var answers: [Bool] = []
    engine.onScroll = { [unowned engine] _ in
      engine.onScroll = nil
      answers.append(engine.scroll(to: at(90)))
      engine.set(sections: [rows(0..<100)])
      answers.append(engine.scroll(to: at(90)))
    }
    engine.scroll(by: 1)
    XCTAssertEqual(answers, [false, true])
    XCTAssertEqual(engine.shown.first, 90)
    XCTAssertEqual(takeKinds(), [.unknownPosition])
  }

  func testCallbacksThatCallBackForEverAreStopped() {
    for width in [1, 2] {
      let engine = makeEngine(rows(0..<1_000_000))
      engine.onScroll = { [unowned engine] _ in
        for _ in 0..<width { engine.scroll(by: 0.001) }
      }
      engine.scroll(by: 1)
      XCTAssertEqual(Set(takeKinds()), [.limitExceeded])
    }
  }

  func testModelsAreReleasedWithTheirItems() {
    final class Model {
      nonisolated(unsafe) static var alive = 0
      init() { Model.alive += 1 }
      deinit { Model.alive -= 1 }
    }
    final class Holder: ReusableView, HasModel {
      var model: Model?
      func prepareForReuse() { model = nil }
    }
    func content(_ count: Int) -> CollectionSection<Model?> {
      CollectionSection(
        id: 0, items: (0..<count).map { _ in Model() as Model? },
        itemID: { $0.map(ObjectIdentifier.init) },
        cell: CollectionViewCell<Holder, Model?>.self, layout: .list(extent: 50)
      ).onDisappear { _ in }
    }
    let engine = makeEngine(content(100))
    XCTAssertEqual(Model.alive, 100)
    engine.set(sections: [content(0)])
    XCTAssertEqual([Model.alive, engine.pool.statistics.idle], [0, 10])
  }

  func testAnEngineDroppedInItsOwnCallbackGoesWithItsViews() {
    var engine: CollectionEngine? = makeEngine(rows(0..<100), at: 4500)
    var requests: [PageRequest] = []
    let paginator = Paginator(threshold: 250) { requests.append($0) }
    engine?.paginator = paginator
    let isEngineAlive = { [weak engine] in engine != nil }
    let areViewsAlive = engine!.liveCells.map { cell in { [weak view = cell.view] in view != nil } }

    engine?.onScroll = { _ in engine = nil }
    engine?.scroll(by: -50)
    XCTAssertFalse(isEngineAlive())
    XCTAssertEqual(areViewsAlive.map { $0() }, Array(repeating: false, count: 10))
    requests[0].finish(hasMore: false)
    XCTAssertEqual(paginator.state, .idle)
    XCTAssertEqual(requests.count, 1)
  }
}
