import Cellwheel
import XCTest

final class ScrollingTests: EngineTestCase {
  func testViewStateDoesNotFollowTheViewToAnotherItem() {
    let before = Row.binds
    let engine = makeEngine(rows(0..<100))
    engine.row(at: at(0))?.isLiked = true
    for offset in stride(from: 0.0, through: 4500, by: 25) {
      engine.scroll(to: offset)
      let liked = engine.visiblePositions.filter { engine.row(at: $0)!.isLiked }
      XCTAssertEqual(liked, offset < 50 ? [at(0)] : [])
      let views = engine.visiblePositions.map { engine.row(at: $0)! }
      XCTAssertEqual(views.map(\.resets), views.map { $0.ownBinds - 1 })
    }
    XCTAssertEqual(engine.pool.statistics.created, 11)
    XCTAssertEqual(Row.binds - before, 100)
    XCTAssertEqual(engine.pool.statistics.reused, 89)
  }

  func testALateImageCannotLandInTheWrongCell() {
    let engine = makeEngine(rows(0..<100))
    let view = engine.row(at: at(0))!
    let loadA = view.token!
    engine.scroll(to: 500)
    let loadB = view.token!
    XCTAssertTrue((10...19).contains(view.model.id))
    XCTAssertEqual(view.resets, 1)
    XCTAssertEqual([loadB.isCurrent, loadA.isCurrent], [true, false])

    engine.scroll(to: 0)
    XCTAssertFalse(loadA.isCurrent)
    let loadC = engine.row(at: at(0))!.token!
    engine.set(sections: [section([Item(id: 0, version: 1)], layout: .list(extent: 50))])
    XCTAssertFalse(loadC.isCurrent)
  }

  func testATokenGoesStaleWhenItsViewIsBoundToTheSameItemAgain() {
    let engine = makeEngine(rows(0..<2, layout: .list(extent: 500)))
    let view = engine.row(at: at(0))!
    let token = view.token!
    engine.scroll(to: 500)
    engine.scroll(to: 0)
    XCTAssertTrue(engine.row(at: at(0)) === view)
    XCTAssertEqual([token.isCurrent, view.token!.isCurrent], [false, true])
  }

  func testAJumpOverAMillionRowsBindsOneScreen() {
    let engine = makeEngine(rows(0..<1_000_000))
    XCTAssertEqual(engine.contentSize.height, 50_000_000)
    XCTAssertEqual(binds { engine.scroll(to: .infinity) }, 10)
    XCTAssertEqual(engine.contentOffset, 49_999_500)
    XCTAssertEqual(engine.shown, Array(999_990...999_999))
    XCTAssertEqual(engine.pool.statistics.created, 10)
  }

  func testOneHugeRowNeedsOneView() {
    let engine = makeEngine(rows(0..<100, layout: .list(extents: { $0 == 0 ? 1e9 : 50 })), at: 5e8)
    XCTAssertEqual(engine.liveCells.count, 1)
    XCTAssertEqual(engine.contentSize.height, 1_000_004_950)
  }

  func testAFrameAsksTheLayoutOnlyAboutWhatEnters() {
    final class Counting: SectionLayout, PreparedLayout {
      var asked: [Int] = []
      let extent = 1e6
      func prepare(in context: LayoutContext) -> any PreparedLayout { self }
      func frame(at index: Int) -> LayoutRect {
        asked.append(index)
        return rect(0, Double(index), 320, 1)
      }
      func collectItems(in rect: LayoutRect, into found: ItemCollector) {
        found.insert(Int(rect.y)..<Int(rect.maxY) + 1)
      }
    }
    let layout = Counting()
    let engine = makeEngine(rows(0..<1_000_000, layout: layout), at: 0.5)
    layout.asked = []
    engine.scroll(by: 2)
    XCTAssertEqual(layout.asked, [501, 502])
  }

  func testContentInsetsMoveTheOffsetRangeAndNotTheFrames() {
    let engine = makeEngine(rows(0..<100))
    engine.contentInsets = LayoutInsets(top: 64, bottom: 36)
    XCTAssertEqual(engine.contentOffset, -64)
    XCTAssertEqual(engine.contentOffsetRange, -64...4536)
    XCTAssertEqual(engine.contentSize, size(320, 5000))
    engine.scroll(to: at(10))
    XCTAssertEqual(engine.contentOffset, 436)
    XCTAssertEqual(engine.shown.first, 8)
  }

  func testInsetsAcrossTheAxisNarrowTheContent() {
    let engine = makeEngine(rows(0..<100))
    engine.contentInsets = LayoutInsets(leading: 15, trailing: 5)
    XCTAssertEqual(engine.frame(at: at(0)), rect(0, 0, 300, 50))
    XCTAssertEqual(engine.visibleRect.x, -15)
    engine.layoutDirection = .rightToLeft
    XCTAssertEqual(engine.visibleRect.x, -5)
  }

  func testOverscanGivesCellsThatAreNotVisible() {
    let engine = makeEngine(rows(0..<100), at: 1000)
    engine.overscan = 100
    XCTAssertEqual(engine.shown, Array(20..<30))
    XCTAssertEqual(engine.liveCells.compactMap { engine.position(of: $0)?.item }, Array(18..<32))
  }

  func testAnOvershootOutlastsAnUpdateAndEndsWithAClampedScroll() {
    let engine = makeEngine(rows(0..<100))
    engine.scroll(to: -40, clamped: false)
    engine.set(sections: [rows(-1..<100)])
    engine.size = size(320, 400)
    XCTAssertEqual(engine.contentOffset, -40)
    engine.scroll(by: 0)
    XCTAssertEqual(engine.contentOffset, 0)
  }

  func testRightToLeftMirrorsAHorizontalList() {
    let engine = makeEngine(rows(0..<100, layout: .list(extent: 100)), axis: .horizontal)
    engine.layoutDirection = .rightToLeft
    func screenX(_ item: Int) -> Double { engine.frame(at: at(item))!.x - engine.visibleRect.x }
    XCTAssertEqual([screenX(0), screenX(3)], [220, -80])
    engine.scroll(to: at(90))
    XCTAssertEqual(screenX(90), 220)
    XCTAssertEqual(engine.shown, Array(90...93))
    engine.set(sections: [rows(0..<120, layout: .list(extent: 100))])
    XCTAssertEqual(engine.cell(at: at(90))!.frame.x - engine.visibleRect.x, 220)
  }

  func testRightToLeftMirrorsAVerticalGrid() {
    let engine = makeEngine(rows(0..<100, layout: .grid(columns: 2, extent: 50)))
    engine.layoutDirection = .rightToLeft
    XCTAssertEqual(engine.frames(0..<2).map { $0?.x }, [160, 0])
  }

  func testSpacingGoesOnlyBetweenRowsAndBetweenSections() {
    let layout = ListLayout.list(extent: 50, spacing: 4)
    let engine = makeEngine(rows(0..<2, layout: layout), rows(0..<2, id: 1, layout: layout))
    engine.sectionSpacing = 10
    XCTAssertEqual(engine.frame(at: at(1, in: 1))?.y, 168)
    XCTAssertEqual(engine.contentSize.height, 218)
  }
}
