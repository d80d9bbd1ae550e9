import Cellwheel
import CellwheelTesting
import XCTest

final class ScrollViewHostTests: EngineTestCase {
  func testItFollowsAStepThatLeavesTheViewportWhereItWasInWiderContent() {
    final class Wide: ReusableView, HasModel {
      var model = 0
      func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
        LayoutSize(width: model == 4 ? 130 : 100, height: proposal.height)
      }
    }
    let layout: any SectionLayout = .list(estimatedExtent: 100)
    let engine = makeEngine(
      CollectionSection(id: 0, items: 0..<50, itemID: \.self, view: Wide.self, layout: layout),
      viewport: size(400, 100), axis: .horizontal)
    engine.layoutDirection = .rightToLeft
    let (host, viewport) = (ScrollViewHost(engine), engine.visibleRect)
    engine.scroll(by: 30)
    XCTAssertEqual(engine.visibleRect, viewport)
    XCTAssertEqual(host.offset, 30)
  }

  func testEachDragMovesTheScreenExactlyAcrossTheEstimatedStart() {
    let engine = makeEngine(notes(repeated(210, 30)), viewport: .zero)
    let host = ScrollViewHost(engine)
    engine.scroll(to: at(20))
    engine.size = size(320, 500)
    for step in 1...62 {
      host.drag(by: -70)
      XCTAssertEqual(engine.y(of: 20), Double(70 * step))
    }
    XCTAssertEqual(engine.contentOffset, -140)
    host.endDrag()
    XCTAssertEqual([engine.contentOffset, host.offset], [0, 0])
  }

  func testAChatFollowsFromTheRoundedEnd() {
    let engine = makeEngine(rows(0..<30, layout: .list(extent: 50.01)))
    let host = ScrollViewHost(engine)
    engine.anchoring = .end
    engine.scroll(to: .infinity)
    XCTAssertEqual(host.offset, 1000)
    engine.set(sections: [rows(0..<32, layout: .list(extent: 50.01))])
    XCTAssertEqual(engine.contentOffset, 1100)
  }

  func testRoundingDoesNotForgetTheRememberedPlace() {
    let engine = makeEngine(notes(repeated(45)))
    let host = ScrollViewHost(engine)
    engine.scroll(to: at(50), alignment: .center)
    engine.set(sections: [notes((0..<100).map { $0 == 48 ? 145 : 45 })])
    XCTAssertEqual(engine.y(of: 50)!, 227.5, accuracy: 0.5)
    XCTAssertEqual(host.offset, engine.contentOffset)
  }

  func testAnEchoDoesNotUndoACallThatWasQueuedBeforeIt() {
    let engine = makeEngine(rows(0..<100))
    let host = ScrollViewHost(engine)
    engine.onScroll = { [unowned engine] _ in
      engine.onScroll = nil
      engine.scroll(to: 1_000)
      engine.set(sections: [rows(-10..<100)])
    }
    host.drag(by: 10)
    XCTAssertEqual([engine.contentOffset, host.offset], [1_500, 1_500])
  }

  func testInsetsThatChangeDuringAPullLeaveTheOffsetAlone() {
    let engine = makeEngine(rows(0..<100))
    let host = ScrollViewHost(engine)
    host.drag(by: -70)
    for top in [50.0, 0, 90] {
      engine.contentInsets.top = top
      XCTAssertEqual(engine.contentOffset, -70)
    }
  }
}
