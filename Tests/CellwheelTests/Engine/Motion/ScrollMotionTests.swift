import Cellwheel
import CellwheelTesting
import XCTest

extension CollectionEngine {
  /// Advances until nothing moves, and returns the offset after each frame.
  @discardableResult
  func settle(frameRate: Double = 60) -> [Double] {
    var offsets: [Double] = []
    while isAnimating, offsets.count < 5_000 {
      advance(by: 1 / frameRate)
      offsets.append(contentOffset)
    }
    XCTAssertFalse(isAnimating)
    return offsets
  }
}

final class ScrollMotionTests: EngineTestCase {
  func testAFlingGoesAsFarAsUIKitsAtAnyFrameRate() {
    for frameRate in [10.0, 60, 240] {
      let engine = makeEngine(rows(0..<1_000))
      engine.fling(velocity: 2_000)
      engine.settle(frameRate: frameRate)
      XCTAssertEqual(engine.contentOffset, 999, accuracy: 2)
      assertWhole(engine)
    }
  }

  func testAFlingBouncesByLessThanHalfAViewport() {
    for velocity in [-3_000, -Double.infinity] {
      let engine = makeEngine(rows(0..<100), at: 200)
      engine.fling(velocity: velocity)
      let lowest = engine.settle().min()!
      XCTAssert((-250..<0).contains(lowest), "\(lowest)")
      XCTAssertEqual(engine.contentOffset, 0)
    }
  }

  func testADragPastAnEdgeMeetsResistanceAndSpringsBack() {
    let engine = makeEngine(rows(0..<100))
    var events: [String] = []
    engine.onScrollStart = { events.append("start") }
    engine.onScrollEnd = { events.append("end") }
    engine.drag(by: -100)
    XCTAssert((-99 ..< -1).contains(engine.contentOffset))
    engine.fling(velocity: 0)
    engine.settle()
    XCTAssertEqual(engine.contentOffset, 0)
    XCTAssertEqual(events, ["start", "end"])
  }

  func testFlingsSnap() {
    for (snapping, step, phase) in [(Snapping.item, 50.0, 0.0), (.page, 500, 0), (.center, 50, 25)]
    {
      let engine = makeEngine(rows(0..<1_000))
      engine.snapping = snapping
      engine.fling(velocity: 1_730)
      engine.settle()
      XCTAssertGreaterThan(engine.contentOffset, 0)
      XCTAssertEqual(engine.contentOffset.truncatingRemainder(dividingBy: step), phase)
    }
  }

  func testACarouselFlingsAndSnaps() {
    let engine = makeEngine(cards(0).snapping(.item))
    engine.fling(velocity: 930, inSection: 0)
    engine.settle()
    XCTAssertEqual(engine.carouselOffset(inSection: 0), 500)
    XCTAssertEqual(engine.contentOffset, 0)
  }

  func testAnAnimatedScrollLandsExactlyOverEstimatesAndThroughAnUpdate() {
    let items = (0..<5_000).map { Item(id: $0, height: Double(20 + $0 * 37 % 140)) }
    let layout: any SectionLayout = .list(estimatedExtent: 50)
    let engine = makeEngine(section(items[10...], layout: layout))
    let bound = binds {
      engine.animateScroll(toItem: 4_000, margin: 10)
      engine.advance(by: 0.1)
      engine.set(sections: [section(items, layout: layout)])
      XCTAssertLessThan(engine.settle().count, 60)
    }
    XCTAssertEqual(engine.y(of: 4_000)!, 10, accuracy: 1e-6)
    XCTAssertLessThan(bound, 500)
  }

  func testAScrollOrATouchEndsAFling() {
    let engine = makeEngine(rows(0..<1_000))
    engine.fling(velocity: 2_000)
    engine.scroll(by: 1)
    XCTAssertFalse(engine.isAnimating)
    engine.fling(velocity: 2_000)
    engine.press(at: point(10, 10))
    XCTAssertFalse(engine.isAnimating)
  }

  func testWithoutAnimationEverythingEndsAtOnce() {
    let engine = makeEngine(rows(0..<1_000))
    engine.allowsAnimation = false
    engine.animateScroll(to: at(100))
    XCTAssertEqual(engine.contentOffset, 5_000)
    engine.performUpdates(animated: true) { engine.set(sections: [rows(0..<101)]) }
    XCTAssertFalse(engine.isAnimating)
  }

  func testBadTimesAndSpeedsAreRefusedOrClamped() {
    let engine = makeEngine(rows(0..<1_000))
    engine.fling(velocity: .nan)
    engine.fling(velocity: 1e300)
    engine.advance(by: .nan)
    engine.advance(by: -1)
    XCTAssertEqual(takeKinds(), [.invalidOffset, .invalidSetting, .invalidSetting])
    engine.advance(by: .infinity)
    engine.settle()
    XCTAssertEqual(engine.contentOffset, 49_500)
  }
}
