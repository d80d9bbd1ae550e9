import Cellwheel
import CellwheelTesting
import XCTest

final class ScrollSimulatorTests: XCTestCase {
  func testADragIsSpreadEvenlyOverItsFrames() {
    let simulator = ScrollSimulator(makeEngine(), frameRate: 8)
    var offsets: [Double] = []
    simulator.onFrame = { [unowned simulator] in offsets.append(simulator.engine.contentOffset) }
    simulator.drag(by: 100, duration: 0.5)
    simulator.jump(to: 7)
    XCTAssertEqual(offsets, [25, 50, 75, 100, 7])
  }

  func testAFlingSlowsDownAndGoesAsFarAtAnyFrameRate() {
    for frameRate in [30.0, 120] {
      let steps = Array(ScrollGesture.fling(velocity: 4_000, frameRate: frameRate))
      XCTAssertEqual(steps, steps.sorted(by: >))
      XCTAssertEqual(steps.reduce(0, +), 1_995, accuracy: 1)
      XCTAssertEqual(Double(steps.count) / frameRate, 3, accuracy: 0.05)
    }
  }

  func testAFlingStopsAtTheEdge() {
    let simulator = ScrollSimulator(makeEngine())
    simulator.fling(velocity: -4_000)
    XCTAssertEqual(simulator.frameCount, 1)
  }

  func testAGestureWithABadNumberIsEmpty() {
    XCTAssertEqual(Array(ScrollGesture.fling(velocity: .infinity)), [])
    XCTAssertEqual(Array(ScrollGesture.drag(by: 5, duration: 1, frameRate: 0)), [])
  }

  func testATouchBouncesAndSnapsWhereStepsDoNot() {
    let simulator = ScrollSimulator(makeEngine(), input: .touch)
    let engine = simulator.engine
    var lowest = 0.0
    simulator.onFrame = { lowest = min(lowest, engine.contentOffset) }
    simulator.fling(velocity: -2_000)
    XCTAssertLessThan(lowest, -10)
    engine.snapping = .item
    simulator.drag(by: 135)
    XCTAssertEqual(engine.contentOffset, 150)
    XCTAssertFalse(engine.isScrolling)
  }

  func testBothInputsScrollACarousel() {
    for (input, rest) in [(ScrollSimulator.Input.steps, 130.0), (.touch, 100)] {
      let engine = makeEngine([])
      let cards: any SectionLayout = .carousel(itemSize: LayoutSize(width: 100, height: 40))
      engine.set(sections: [labels((0..<30).map(String.init), layout: cards).snapping(.item)])
      ScrollSimulator(engine, input: input).drag(by: 130, inSection: 0)
      XCTAssertEqual(engine.carouselOffset(inSection: 0) ?? 0, rest, accuracy: 1e-6)
    }
  }
}
