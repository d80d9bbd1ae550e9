import Cellwheel
import XCTest

final class ColumnLayoutTests: EngineTestCase {
  private func waterfall(_ extents: [Double]) -> CollectionSection<Item> {
    rows(extents.indices, layout: .waterfall(columns: 2, extents: { extents[$0] }))
  }

  private func origins(_ engine: CollectionEngine) -> [[Double]] {
    engine.frames(0..<engine.numberOfItems(inSection: 0)).map { [$0!.x, $0!.y] }
  }

  func testGridEdgesRoundSoThatNoHairlineShows() {
    let engine = makeEngine(rows(0..<100, layout: .grid(columns: 3, extent: 50)), scale: 2)
    XCTAssertEqual(
      engine.frames(0..<3),
      [rect(0, 0, 106.5, 50), rect(106.5, 0, 107, 50), rect(213.5, 0, 106.5, 50)])
    XCTAssertEqual(engine.contentSize.height, 1700)
    XCTAssertEqual(engine.frame(at: at(99)), rect(0, 1650, 106.5, 50))
  }

  func testALeastWidthDecidesTheColumns() {
    let engine = makeEngine(
      rows(0..<9, layout: .grid(minimumColumnWidth: 100, aspectRatio: 2, spacing: 10)))
    XCTAssertEqual(engine.frame(at: at(3)), rect(0, 60, 100, 50))
    engine.size.width = 310
    XCTAssertEqual(engine.frame(at: at(3)), rect(160, 85, 150, 75))
  }

  func testASelfSizingGridLineTakesItsTallestItem() {
    let engine = makeEngine(notes([20, 70, 30], layout: .grid(columns: 2, estimatedExtent: 50)))
    XCTAssertEqual(
      engine.frames(0..<3), [rect(0, 0, 160, 70), rect(160, 0, 160, 70), rect(0, 70, 160, 30)])
  }

  func testATallWaterfallItemStaysUntilItHasLeft() {
    let engine = makeEngine(waterfall([2000] + repeated(50, 99)), at: 1000)
    XCTAssertEqual(engine.shown, [0] + (21...30))
    XCTAssertEqual(engine.frame(at: at(41))?.origin, point(0, 2000))
    XCTAssertEqual(engine.contentSize.height, 3500)
    engine.set(sections: [waterfall([2000] + repeated(50, 4))])
    XCTAssertEqual(engine.contentSize.height, 2000)
  }

  func testWaterfallItemsKeepTheirColumns() {
    let measured = { notes($0, layout: .waterfall(columns: 2, estimatedExtent: 30)) }
    for content in [waterfall, measured] {
      let engine = makeEngine(content([100, 50, 50, 80]))
      XCTAssertEqual(origins(engine), [[0, 0], [160, 0], [160, 50], [0, 100]])
      engine.set(sections: [content([100, 50, 50, 80, 60])])
      XCTAssertEqual(origins(engine), [[0, 0], [160, 0], [160, 50], [0, 100], [160, 100]])
      XCTAssertEqual(engine.contentSize.height, 180)
      engine.set(sections: [content([100, 120, 50, 80, 60])])
      XCTAssertEqual(origins(engine), [[0, 0], [160, 0], [160, 120], [0, 100], [160, 170]])
      XCTAssertEqual(engine.contentSize.height, 230)
    }
  }

  func testASelfSizingWaterfallStaysLevel() {
    let heights = (0..<200).map { $0 % 2 == 0 ? 150.0 : 30 }
    let engine = makeEngine(notes(heights, layout: .waterfall(columns: 2, estimatedExtent: 50)))
    for _ in 0..<200 { engine.scroll(by: 100) }
    XCTAssertEqual(engine.contentSize.height, 9000, accuracy: 75)
  }
}
