import Cellwheel
import CellwheelTesting
import XCTest

final class MotionEndTests: EngineTestCase {
  private var events: [String] = []

  private func listening(_ engine: CollectionEngine) -> CollectionEngine {
    events = []
    engine.onScrollStart = { [unowned self] in events.append("start") }
    engine.onScrollEnd = { [unowned self] in events.append("end") }
    return engine
  }

  private func flick(_ engine: CollectionEngine, at velocity: Double, in section: Int? = nil) {
    engine.drag(by: velocity > 0 ? 30 : -30, inSection: section)
    engine.fling(velocity: velocity, inSection: section)
  }

  func testAnAnimatedScrollStartsFromPastAnEdgeAndSurvivesLosingItsItem() {
    let engine = listening(makeEngine(rows(0..<50)))
    engine.drag(by: -400)
    let pulled = engine.contentOffset
    engine.animateScroll(toItem: 2)
    engine.advance(by: 0.001)
    XCTAssertEqual(engine.contentOffset, pulled, accuracy: 5)
    engine.set(sections: [rows(3..<50)])
    engine.settle()
    XCTAssertEqual(engine.contentOffset, 0)
    XCTAssertEqual(events, ["start", "end"])
  }

  func testACarouselsMotionEndsWhenItIsDeletedOrBecomesAList() {
    for replacement in [rows(0..<20), rows(0..<20, id: 1)] {
      for isFlung in [false, true] {
        let engine = listening(makeEngine(cards(0)))
        engine.drag(by: 50, inSection: 0)
        if isFlung { engine.fling(velocity: 900, inSection: 0) }
        engine.set(sections: [replacement])
        XCTAssertEqual([engine.isScrolling, engine.isAnimating], [false, false])
        XCTAssertEqual(events, ["start", "end"])
      }
    }
  }

  func testASnapEndsWithinASecondFarDown() {
    for offset in [3e14, 9.9e14] {
      for snapping in [Snapping.item, .center, .page] {
        let list = rows(0..<21_000_000_000_000, layout: .list(extent: 47.3))
        let engine = listening(makeEngine(list, at: offset))
        engine.snapping = snapping
        flick(engine, at: 700)
        XCTAssertLessThanOrEqual(engine.settle().count, 61)
        XCTAssertEqual(events, ["start", "end"])
      }
    }
  }

  func testAScrollViewReportsItsOwnStartAndEnd() {
    let engine = listening(makeEngine(rows(0..<100)))
    let bridge = ScrollViewBridge(engine)
    for offset in [10.0, 30, 35] { bridge.scrollViewDidScroll(to: offset) }
    XCTAssertEqual(events, ["start"])
    bridge.scrollViewDidRest()
    XCTAssertEqual(events, ["start", "end"])
  }

  func testAChatGoesOnFollowingWheneverInItsBounceAMessageComes() {
    for frames in stride(from: 3, to: 50, by: 4) {
      let engine = makeEngine([])
      engine.anchoring = .conversation
      engine.set(sections: [rows(0..<60)])
      engine.scroll(by: -60)
      engine.fling(velocity: 4_000)
      for _ in 0..<frames { engine.advance(by: 1 / 60) }
      engine.set(sections: [rows(0..<63)])
      engine.settle()
      XCTAssertEqual(engine.contentOffset, 2_650, "after \(frames) frames")
    }
  }

  func testEachQuickFlickTurnsOnePageHoweverLong() {
    for length in [300.0, 2_000] {
      let engine = makeEngine(
        rows(0..<9, layout: .list(extent: length)), viewport: size(90, length))
      engine.snapping = .page
      for velocity in [320.0, 9_000, 500] {
        flick(engine, at: velocity)
        engine.advance(by: 0.05)
      }
      XCTAssertLessThanOrEqual(engine.settle().count, 60)
      XCTAssertEqual(engine.contentOffset, 3 * length)
      flick(engine, at: 280)
      engine.settle()
      XCTAssertEqual(engine.contentOffset, 3 * length)
    }
  }

  func testACarouselsPageIsTheRoomInsideItsInsets() {
    let engine = makeEngine(
      cards(0).insets(LayoutInsets(leading: 70, trailing: 50)).snapping(.page))
    flick(engine, at: 600, in: 0)
    engine.settle()
    XCTAssertEqual(engine.carouselOffset(inSection: 0), 200)
  }

  func testSnappingLetsTheContentRestAnywhereInsideALongItem() {
    for snapping in [Snapping.item, .center] {
      let engine = makeEngine(rows(0..<5, layout: .list(extent: 2_000)))
      engine.snapping = snapping
      ScrollSimulator(engine, input: .touch).drag(by: 600)
      XCTAssertEqual(engine.contentOffset, 600, accuracy: 1e-6)
    }
  }

  func testATouchOnFastContentOnlyStopsIt() {
    for (velocity, selected) in [(800.0, 0), (18, 1)] {
      for lane in [nil, 0] {
        let engine = makeEngine(cards(0), rows(0..<100, id: 1))
        engine.fling(velocity: velocity, inSection: lane)
        engine.tap(at: point(150, 25))
        XCTAssertEqual(engine.selectionCount, selected)
        XCTAssertFalse(engine.isAnimating)
      }
    }
  }

  func testOnlyAScrollThatMovesThePressedCellCancelsThePress() {
    for (y, selected) in [(25.0, []), (130, [at(1, in: 1)])] {
      let engine = makeEngine(cards(0), rows(0..<100, id: 1))
      engine.press(at: point(60, y))
      engine.scroll(section: 0, to: 20)
      engine.release(at: point(60, y))
      XCTAssertEqual(engine.selectedPositions, selected)
    }
  }
}
