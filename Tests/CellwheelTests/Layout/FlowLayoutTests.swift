import Cellwheel
import XCTest

final class FlowLayoutTests: EngineTestCase {
  /// Returns the origins of items of the given sizes in a flow 320 wide, 10 apart, at scale 2.
  private func origins(_ sizes: [LayoutSize]) -> [[Double]] {
    func origins(_ layout: FlowLayout) -> [[Double]] {
      makeEngine(rows(sizes.indices, layout: layout), scale: 2).frames(sizes.indices).map {
        [$0!.x, $0!.y]
      }
    }
    let found = origins(.flow(itemSizes: { sizes[$0] }))
    if Set(sizes).count == 1 { XCTAssertEqual(origins(.flow(itemSize: sizes[0])), found) }
    return found
  }

  private func copies(_ count: Int, _ width: Double, _ height: Double) -> [LayoutSize] {
    Array(repeating: size(width, height), count: count)
  }

  func testAnExactFitStaysOnTheLine() {
    XCTAssertEqual(origins(copies(4, 100, 20)), [[0, 0], [110, 0], [220, 0], [0, 30]])
  }

  func testFullLinesAreJustifiedAndALastLineOfEqualItemsKeepsTheirGap() {
    XCTAssertEqual(
      origins(copies(5, 90, 20)), [[0, 0], [115, 0], [230, 0], [0, 30], [115, 30]])
  }

  func testAMixedLastLineIsPackedAndCentredOnItsTallest() {
    XCTAssertEqual(origins([size(90, 20), size(90, 40)]), [[0, 10], [100, 0]])
  }

  func testALoneItemIsCentredUnlessTwoWouldFitOnALastLine() {
    XCTAssertEqual(origins(copies(2, 200, 20)), [[60, 0], [60, 30]])
    XCTAssertEqual(origins(copies(1, 400, 20)), [[-40, 0]])
    XCTAssertEqual(
      origins([size(40, 20), size(300, 20), size(40, 20)]), [[140, 0], [10, 30], [0, 60]])
  }

  func testOriginsRoundToPixelsAndSizesDoNot() {
    let engine = makeEngine(rows(0..<3, layout: .flow(itemSize: size(199.6, 20.25))), scale: 2)
    XCTAssertEqual(
      engine.frames(1..<3), [rect(60, 30.5, 199.6, 20.25), rect(60, 60.5, 199.6, 20.25)])
  }

  func testAnEmptySectionKeepsItsInsetsAndItsHeaderSpansTheWidth() {
    let empty = rows([], layout: .flow(itemSize: size(50, 50))).insets(LayoutInsets(all: 7))
    let engine = makeEngine(empty.header(view: Title.self, model: "", extent: 20))
    XCTAssertEqual(engine.contentSize.height, 34)
    XCTAssertEqual(engine.headerFrame(inSection: 0), rect(0, 0, 320, 20))
  }

  func testAHorizontalFlowFillsColumns() {
    let engine = makeEngine(rows(0..<3, layout: .flow(itemSize: size(60, 200))), axis: .horizontal)
    XCTAssertEqual(engine.frames(1..<3), [rect(0, 300, 60, 200), rect(70, 0, 60, 200)])
  }

  func testSizesMayDependOnTheRoom() {
    let engine = makeEngine(
      rows(0..<3, layout: .adaptive { .flow(itemSize: size($0.room / 4, $0.viewportExtent / 10)) }))
    engine.size = size(400, 500)
    XCTAssertEqual(engine.frame(at: at(0))?.size, size(100, 50))
    engine.size = size(400, 300)
    XCTAssertEqual(engine.frame(at: at(0))?.size, size(100, 30))
  }
}
