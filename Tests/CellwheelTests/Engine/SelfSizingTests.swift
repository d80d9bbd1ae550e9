import Cellwheel
import XCTest

final class SelfSizingTests: EngineTestCase {
  func testOnlyWhatIsShownIsMeasuredHoweverPoorTheEstimate() {
    let section = notes(repeated(100), layout: .list(estimatedExtent: 1))
    XCTAssertEqual(measurements { _ = makeEngine(section) }, [0, 1, 2, 3, 4])
  }

  func testAViewInvalidatesItsOwnSize() {
    let engine = makeEngine(notes(repeated(50)))
    let row = engine.row(at: at(2))!
    row.height = 120
    row.token?.invalidateSize()
    XCTAssertEqual(engine.cell(at: at(3))?.frame.y, 220)
    XCTAssertEqual(row.size, size(320, 120))
  }

  func testMeasuredSizesFollowTheirIDs() {
    let engine = makeEngine(notes([10, 20] + repeated(50, 98)), at: 2000)
    let items = [Item(id: 1, height: 20), Item(id: 0, height: 10)] + (2..<100).map { Item(id: $0) }
    let moved = section(items, layout: .list(estimatedExtent: 50))
    XCTAssertEqual(measurements { engine.set(sections: [moved]) }, [])
    XCTAssertEqual(engine.frames(0..<2).map { $0?.height }, [20, 10])
  }

  func testOnlyANewWidthMeasuresAgain() {
    let engine = makeEngine(notes(repeated(100)))
    XCTAssertEqual(measurements { engine.size.height = 450 }, [])
    XCTAssertEqual(measurements { engine.size.width = 200 }, [0, 1, 2, 3, 4])
    XCTAssertEqual(measurements { engine.invalidateLayout() }, [0, 1, 2, 3, 4])
  }

  func testARowThatMeasuredZeroReturnsOnlyWhenItChanges() {
    let engine = makeEngine(notes([50, 0, 50]))
    XCTAssertEqual(engine.shown, [0, 2])
    XCTAssertEqual(binds { engine.set(sections: [notes([50, 0, 50])]) }, 0)
    engine.set(sections: [notes([50, 30, 50])])
    XCTAssertEqual(engine.shown, [0, 1, 2])
    XCTAssertEqual(engine.contentSize.height, 130)
  }

  func testACellThatAnEstimatePushesOutAndAMeasurementBringsBackKeepsItsView() {
    let engine = makeEngine(notes(repeated(50)))
    var items = (0..<100).map { Item(id: $0) }
    items.insert(Item(id: 500, height: 10), at: 3)
    let updated = section(items, layout: .list(estimatedExtent: 50))
    XCTAssertEqual(binds { engine.set(sections: [updated]) }, 1)
  }

  func testASizeThatNeverSettlesCannotHangAFrame() {
    final class Restless: ReusableView, HasModel {
      var model = 0
      var token: BindingToken?
      var measurements = 0
      func didBind(_ token: BindingToken) { self.token = token }
      func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
        guard model == 3 else { return proposal }
        measurements += 1
        token?.invalidateSize()
        return size(proposal.width, measurements % 2 == 1 ? 50 : 51)
      }
    }
    let engine = makeEngine(
      CollectionSection(
        id: 0, items: 0..<100, itemID: \.self, cell: CollectionViewCell<Restless, Int>.self,
        layout: .list(estimatedExtent: 50)))
    XCTAssertEqual((engine.cell(at: at(3))?.view as? Restless)?.measurements, 4)
    XCTAssertEqual([engine.frame(at: at(3))?.maxY, engine.frame(at: at(4))?.y], [201, 201])
    XCTAssertEqual(takeKinds(), [.limitExceeded])
  }

  func testAShortJumpInAFlowMeasuresWhatItPassesOnce() {
    let engine = makeEngine(
      notes(repeated(50, 200), layout: .flow(estimatedItemSize: size(60, 50))))
    let last = engine.shown.last!
    Row.measured = []
    engine.scroll(by: 700)
    let passed = Row.measured.filter { $0 > last && $0 < engine.shown.first! }
    XCTAssertFalse(passed.isEmpty)
    XCTAssertEqual(passed.count, Set(passed).count)
  }

  func testAllOfALineIsMeasuredBeforeItCanPushTheNext() {
    let pair = LayoutNode.group(
      .horizontal, width: .fractionalWidth(1), height: .estimated(50),
      repeating: .item(width: .fractionalWidth(1), height: .estimated(50)), count: 2)
    let heights = (0..<100).map { $0 % 2 == 0 ? 140.0 : 90 }
    let engine = makeEngine(notes(heights, layout: .compositional(group: pair)))
    engine.scroll(to: at(60))
    for step in 1...40 {
      engine.scroll(by: -10)
      XCTAssertEqual(engine.screenY(at(60)), Double(10 * step))
    }
  }
}
