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
}
