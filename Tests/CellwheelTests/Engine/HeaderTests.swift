import Cellwheel
import XCTest

final class HeaderTests: EngineTestCase {
  private func headerY(_ section: Int, in engine: CollectionEngine) -> Double? {
    engine.headerCell(inSection: section).map { $0.frame.y - engine.contentOffset }
  }

  func testEmptyingASectionWhoseHeaderIsBeingPushedAwayMovesNothingBelowIt() {
    func first(_ ids: Range<Int>) -> CollectionSection<Item> {
      rows(ids).header(view: Title.self, model: "", extent: 30, pinned: true)
        .footer(view: Title.self, model: "", extent: 20)
    }
    let engine = makeEngine(first(0..<10), headed(1), headed(2), at: 540)
    let before = engine.y(of: 10)
    engine.set(sections: [first(0..<0), headed(1), headed(2)])
    XCTAssertEqual(engine.y(of: 10), before)
  }

  func testAPinnedHeaderIsPushedOffAndRespectsInsetsAndOverscroll() {
    let engine = makeEngine((0..<10).map { headed($0) }, at: 200)
    XCTAssertEqual(headerY(0, in: engine), 0)
    XCTAssertGreaterThan(engine.headerCell(inSection: 0)!.zIndex, engine.cell(at: at(4))!.zIndex)
    engine.scroll(to: 515)
    XCTAssertEqual([headerY(0, in: engine), headerY(1, in: engine)], [-15, 15])
    engine.scroll(to: 530)
    XCTAssertEqual([headerY(0, in: engine), headerY(1, in: engine)], [nil, 0])
    engine.scroll(to: -40, clamped: false)
    XCTAssertEqual(headerY(0, in: engine), 40)
    engine.contentInsets.top = 64
    engine.scroll(to: 200)
    XCTAssertEqual(headerY(0, in: engine), 64)
  }

  func testAPinnedHeaderFollowsAnUpdate() {
    let engine = makeEngine((0..<10).map { headed($0) }, at: 200)
    let before = Title.binds
    let renamed = [headed(0, title: "New")] + (1..<10).map { headed($0) }
    XCTAssertEqual(binds { engine.set(sections: renamed) }, 0)
    XCTAssertEqual(Title.binds - before, 1)
    XCTAssertEqual((engine.headerCell(inSection: 0) as? TitleCell)?.model, "New")

    engine.scroll(to: 0)
    engine.set(sections: (1..<10).map { headed($0) })
    XCTAssertEqual(engine.liveCells.compactMap { ($0 as? TitleCell)?.model }, ["Section 1"])
    XCTAssertEqual(headerY(0, in: engine), 0)
    XCTAssertEqual(engine.contentSize.height, 4770)
  }

  func testAPinnedFooterWaitsAtTheBottomForItsOwnPlace() {
    let engine = makeEngine(
      rows(0..<20).footer(view: Title.self, model: "", extent: 20, pinned: true),
      rows(0..<20, id: 1))
    XCTAssertEqual(engine.footerCell(inSection: 0)?.frame, rect(0, 480, 320, 20))
    engine.scroll(to: 700)
    XCTAssertEqual(engine.footerCell(inSection: 0)?.frame.y, 1000)
  }

  func testASelfSizingHeaderIsMeasuredAgainWhenItsModelChanges() {
    func content(_ title: String) -> [any BaseSection] {
      [rows(0..<5).header(view: Title.self, model: title, estimatedExtent: 20)]
    }
    let engine = makeEngine(content("a\nb\nc"))
    XCTAssertEqual(engine.frame(at: at(0))?.y, 30)
    engine.set(sections: content(""))
    XCTAssertNil(engine.headerCell(inSection: 0))
    engine.set(sections: content("a"))
    XCTAssertEqual(engine.frame(at: at(0))?.y, 10)
  }

  func testHeadersAreRecycled() {
    let engine = makeEngine((0..<50).map { headed($0) })
    for _ in 0..<500 { engine.scroll(by: 40) }
    XCTAssertEqual(engine.pool.statistics(for: ReuseIdentifier(TitleCell.self))?.created, 2)
  }
}
