import Cellwheel
import XCTest

final class SelectionTests: EngineTestCase {
  private var events: [String] = []

  private func watched(_ ids: some RandomAccessCollection<Int>) -> CollectionSection<Item> {
    rows(ids).onSelect { self.events.append("select \($0.id)") }
      .onDeselect { self.events.append("deselect \($0.id)") }
  }

  private func selectedViews(_ engine: CollectionEngine) -> [Int] {
    engine.liveCells.compactMap { $0.view as? Row }.filter { $0.state.contains(.selected) }.map(
      \.model.id)
  }

  func testSelectionFollowsTheItemAndNotTheViewOrTheIndex() {
    let engine = makeEngine(watched(0..<100))
    engine.allowsMultipleSelection = true
    for _ in 0..<3 { engine.tap(at: point(10, 175)) }
    XCTAssertEqual(events, ["select 3", "deselect 3", "select 3"])
    engine.scroll(to: 500)
    XCTAssertEqual(selectedViews(engine), [])
    engine.set(sections: [watched(-2..<100)])
    XCTAssertEqual(engine.selectedPositions, [at(5)])
    engine.scroll(to: 0)
    XCTAssertEqual(selectedViews(engine), [3])
    engine.set(sections: [watched((0..<100).filter { $0 != 3 })])
    XCTAssertEqual(engine.selectedPositions, [])
  }

  func testSingleSelectionReplacesTheLast() {
    let engine = makeEngine(watched(0..<100))
    for item in [1, 2, 2] { engine.tap(at: at(item)) }
    XCTAssertEqual(events, ["select 1", "deselect 1", "select 2", "select 2"])
    XCTAssertEqual(selectedViews(engine), [2])
  }

  func testSelectingFromCodeCallsNoOne() {
    let engine = makeEngine(watched(0..<100))
    engine.allowsMultipleSelection = true
    for item in [4, 2, 90] { engine.select(at: at(item)) }
    engine.deselect(at: at(2))
    XCTAssertEqual(engine.selectedPositions, [at(4), at(90)])
    engine.allowsMultipleSelection = false
    XCTAssertEqual(engine.selectedPositions, [at(4)])
    engine.allowsSelection = false
    engine.tap(at: at(1))
    XCTAssertEqual(engine.selectedPositions, [])
    XCTAssertEqual(events, [])
  }

  func testAPressEndsWithoutSelectingIfItLeavesScrollsOrIsCancelled() {
    var balance = 0
    let engine = makeEngine(
      watched(0..<100).onHighlight { _ in balance += 1 }.onUnhighlight { _ in balance -= 1 })
    let endings = [
      { engine.release(at: point(5, 200)) }, { engine.scroll(by: 1) }, engine.cancelPress,
    ]
    for end in endings {
      engine.press(at: point(5, 75))
      XCTAssertEqual(engine.row(at: at(1))?.state, .highlighted)
      XCTAssertEqual(balance, 1)
      end()
      engine.release(at: point(5, 75))
      XCTAssertEqual(engine.row(at: at(1))?.state, [])
    }
    XCTAssertEqual(events, [])
  }

  func testAnItemCanRefuseSelection() {
    let engine = makeEngine(watched(0..<100).selectable { $0.id != 1 })
    engine.tap(at: at(0))
    engine.tap(at: at(1))
    engine.select(at: at(1))
    XCTAssertEqual(engine.selectedPositions, [at(0)])
  }

  func testRangesLeaveOutItemsThatRefuseAndCostNothingForTheRest() {
    let engine = makeEngine(
      rows(0..<9).selectable { $0.id % 4 != 0 }, rows(0..<1_000_000_000, id: 1))
    engine.selectAll()
    XCTAssertEqual(engine.selectionCount, 0)
    engine.allowsMultipleSelection = true
    engine.selectAll()
    engine.deselect(at: at(5, in: 1))
    XCTAssertEqual(
      (0..<2).map(engine.selectedRanges), [[1..<4, 5..<8], [0..<5, 6..<1_000_000_000]])
  }

  func testHitTestingRespectsPinnedHeadersAndCarousels() {
    let engine = makeEngine(headed(0), cards(1), at: 80)
    engine.scroll(section: 1, to: 250)
    XCTAssertNil(engine.position(at: point(10, 100)))
    XCTAssertEqual(engine.position(at: point(10, 115)), at(1))
    XCTAssertEqual(engine.position(at: point(60, 540)), at(3, in: 1))
  }
}
