import Cellwheel
import CellwheelTesting
import XCTest

final class PointerTests: EngineTestCase {
  private func tiles(_ ids: some RandomAccessCollection<Int>) -> CollectionSection<Item> {
    rows(ids, layout: .grid(columns: 4, extent: 50))
  }

  private func makeGrid() -> CollectionEngine {
    let engine = makeEngine(tiles(0..<400))
    engine.allowsMultipleSelection = true
    return engine
  }

  func testAMenuIsForTheSelectionAnotherItemOrNothing() {
    let engine = makeEngine(rows(0..<5))
    var menus: [[Int]] = []
    engine.allowsMultipleSelection = true
    engine.onContextMenu = { positions, _ in menus.append(positions.map(\.item)) }
    engine.setSelection([at(0), at(1)])
    for y in [75, 175, 400, .nan] { engine.requestContextMenu(at: point(9, y)) }
    engine.requestContextMenu()
    XCTAssertEqual(menus, [[0, 1], [3], [], [3]])
    XCTAssertEqual(takeKinds(), [.invalidOffset])
  }

  func testAMenuForAnItemThatItsOwnSelectionDeletesIsNotShown() {
    let engine = makeEngine(rows(0..<5))
    engine.onContextMenu = { _, _ in XCTFail("The item is gone.") }
    engine.onSelectionChange = { [unowned engine] in engine.set { rows(0..<2) } }
    engine.requestContextMenu(at: point(9, 175))
    XCTAssertEqual(engine.shown, [0, 1])
  }

  func testABandSelectsWhatItsFrameTouchesAtEveryStepInEveryDirection() {
    var random = SeededGenerator(seed: 1)
    for way in 0..<4 {
      let engine = makeGrid()
      engine.axis = way < 2 ? .vertical : .horizontal
      engine.layoutDirection = way % 2 == 0 ? .leftToRight : .rightToLeft
      func spot() -> LayoutPoint {
        engine.contentPoint(
          point(.random(in: 0..<320, using: &random), .random(in: 0..<500, using: &random)))
      }
      XCTAssert(engine.beginBand(at: spot()))
      for _ in 0..<40 {
        engine.updateBand(to: spot())
        engine.advance(by: 0.05)
        let touched = (0..<400).map { at($0) }.filter {
          engine.frame(at: $0)!.overlaps(engine.bandFrame!)
        }
        XCTAssertEqual(engine.selectedPositions, touched, "way \(way)")
        XCTAssertEqual(engine.positions(in: engine.bandFrame!), touched, "way \(way)")
      }
    }
  }

  func testABandAddsKeepsItsCornerThroughAnUpdateAndIsUndoneByACancel() {
    let engine = makeGrid()
    engine.scroll(to: 1_000)
    engine.select(at: at(0))
    engine.beginBand(at: point(10, 1_110), adding: true)
    engine.updateBand(to: point(90, 1_160))
    XCTAssertEqual(engine.selectedPositions.map(\.item), [0, 88, 89, 92, 93])
    engine.set { tiles([0, 1, 2, 3] + Array(44..<400)) }
    XCTAssertEqual(engine.bandFrame, rect(10, 610, 80, 50))
    engine.cancelBand()
    engine.endBand()
    XCTAssertEqual(engine.selectedPositions, [at(0)])
    XCTAssertNil(engine.bandFrame)
  }

  func testABandOutlivesAllItsItems() {
    let engine = makeGrid()
    engine.beginBand(at: point(10, 10))
    engine.updateBand(to: point(300, 300))
    engine.set(sections: [])
    engine.updateBand(to: point(200, 499))
    engine.settle()
    engine.endBand()
    XCTAssertEqual(engine.selectionCount, 0)
    assertWhole(engine)
  }

  func testAStepOfABandAsksOnlyAboutWhatItNewlyTouches() {
    var asked = 0
    let engine = makeEngine(
      rows(0..<1_000_000).selectable { _ in
        asked += 1
        return true
      })
    engine.allowsMultipleSelection = true
    engine.beginBand(at: point(10, 10))
    engine.updateBand(to: point(20, 100))
    engine.scroll(to: 500_000)
    asked = 0
    engine.updateBand(to: point(20, 500_210))
    XCTAssertEqual([engine.selectionCount, asked], [10_005, 3])
  }

  func testTwoQuickClicksOnOneItemActivateIt() {
    var opened: [Int] = []
    let engine = makeEngine(rows(0..<20).onActivate { opened.append($0.id) })
    let gesture = PointerGesture(engine, tolerance: 8)
    for (y, count) in [(25.0, 1), (75, 2), (75, 1), (80, 2), (80, 3)] {
      gesture.press(at: point(9, y), isTouch: false, effect: .follow, clickCount: count)
      gesture.release(at: point(9, y))
    }
    XCTAssertEqual(opened, [1])
  }

  func testAFingerSwipesAcrossLeavesTheAxisToTheScrollAndLiftsByHolding() {
    let engine = makeEngine(
      rows(0..<20).reorderable().swipeActions(
        .trailing, view: Title.self, model: { "\($0.id)" }, extent: 100))
    let gesture = PointerGesture(engine, tolerance: 8)
    gesture.press(at: point(200, 75), isTouch: true, effect: nil)
    gesture.move(to: point(195, 120))
    XCTAssertFalse(gesture.isDragging)
    gesture.press(at: point(200, 75), isTouch: true, effect: nil)
    gesture.move(to: point(130, 80))
    XCTAssertEqual(engine.sights[1]?.x, -70)
    gesture.press(at: point(200, 175), isTouch: true, effect: nil)
    gesture.hold()
    XCTAssertEqual(
      [engine.liftedPosition, engine.focusedPosition, engine.swipedPosition], [at(3), at(3), nil])
  }
}
