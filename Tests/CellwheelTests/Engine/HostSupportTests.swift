import Cellwheel
import XCTest

/// What the core offers to the host of a real toolkit.
final class HostSupportTests: XCTestCase {
  private final class View: ReusableView, HasModel {
    var model = 0
    weak var parent: Host?

    func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
      LayoutSize(width: parent == nil ? 1 : 50, height: parent == nil ? 1 : 50)
    }
  }

  private final class Host: CollectionHost {
    var (adopted, discarded) = (0, 0)
    var bridge: ScrollViewBridge?

    func adopt(_ cell: ReusableCell) {
      XCTAssertNil((cell.view as! View).parent)
      (cell.view as! View).parent = self
      adopted += 1
    }

    func discard(_ view: any CellView) {
      (view as! View).parent = nil
      discarded += 1
    }

    func attach(_ cell: ReusableCell) { XCTAssert((cell.view as! View).parent === self) }
    func setViewport(_ rect: LayoutRect, correction: Double) {
      bridge?.engineDidCorrect(by: correction)
    }
  }

  private let host = Host()

  private func rows(_ items: Range<Int>, id: Int = 0) -> CollectionSection<Int> {
    CollectionSection(
      id: id, items: items, itemID: \.self, view: View.self, layout: .list(estimatedExtent: 20))
  }

  private func engine(_ host: Host, axis: ScrollAxis = .vertical, pool: ReusePool = ReusePool())
    -> CollectionEngine
  {
    let engine = CollectionEngine(size: LayoutSize(width: 200, height: 200), axis: axis, pool: pool)
    engine.host = host
    engine.set { rows(0..<100) }
    return engine
  }

  func testEachViewIsAdoptedOnceBeforeItIsMeasuredAndDiscardedOnce() {
    var engine: CollectionEngine? = engine(host)
    for _ in 0..<20 { engine?.scroll(by: 33) }
    XCTAssertEqual(engine?.frame(at: ItemPosition(section: 0, item: 0))?.height, 50)
    XCTAssertEqual([host.adopted, host.discarded], [engine?.pool.statistics.created, 0])
    engine = nil
    XCTAssertEqual(host.discarded, host.adopted)
  }

  func testAViewOfASharedPoolPassesBetweenHosts() {
    let (pool, other) = (ReusePool(), Host())
    let first = engine(host, pool: pool)
    first.set(sections: [])
    let second = engine(other, pool: pool)
    XCTAssertEqual([host.discarded, other.adopted], [4, 4])
    XCTAssertEqual(second.frame(at: ItemPosition(section: 0, item: 3))?.y, 150)
  }

  func testReadingOrderPutsAPinnedHeaderBeforeItsItems() {
    let engine = engine(host)
    engine.set {
      rows(0..<2).header(view: View.self, model: -1, extent: 20, pinned: true)
        .footer(view: View.self, model: -2, extent: 20)
      rows(2..<9, id: 1).header(view: View.self, model: -3, extent: 20, pinned: true)
    }
    engine.scroll(to: 40)
    var models: [Int] = []
    engine.forEachCellInReadingOrder { models.append(($0.view as! View).model) }
    XCTAssertEqual(models, [-1, 0, 1, -2, -3, 2, 3])
  }

  func testFocusingWithoutScrollingLeavesTheOffset() {
    let engine = engine(host)
    engine.focus(at: ItemPosition(section: 0, item: 50), scrolls: false)
    XCTAssertEqual(engine.contentOffset, 0)
    XCTAssertEqual(engine.focusedPosition?.item, 50)
  }

  func testTheBridgeHoldsCorrectionsBackAndBothReachTheEdgeTogether() {
    for isMirrored in [false, true] {
      let engine = engine(host, axis: isMirrored ? .horizontal : .vertical)
      engine.layoutDirection = .rightToLeft
      engine.scroll(to: ItemPosition(section: 0, item: 10))
      let bridge = ScrollViewBridge(engine)
      host.bridge = bridge
      // Ten rows of 50 lie before the viewport, though some are estimated at 20.
      for _ in 0..<50 {
        let next = bridge.offset + (isMirrored ? 10 : -10)
        bridge.scrollViewDidScroll(to: next)
        XCTAssertEqual(bridge.offset, next)
      }
      XCTAssertEqual(engine.contentOffset, 0)
      XCTAssertEqual(bridge.offset, isMirrored ? bridge.range.upperBound : bridge.range.lowerBound)
      bridge.scrollViewDidRest()
      XCTAssertEqual(bridge.offset, isMirrored ? engine.visibleRect.x : 0)
      XCTAssertEqual(bridge.range.lowerBound, 0)
    }
  }
}
