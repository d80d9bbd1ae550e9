import Cellwheel
import XCTest

final class BandUpdateTests: EngineTestCase {
  private func band(in engine: CollectionEngine, from start: LayoutPoint, to end: LayoutPoint) {
    engine.allowsMultipleSelection = true
    engine.beginBand(at: start)
    engine.updateBand(to: end)
  }

  func testKeysAndAShiftClickGoOnFromABand() {
    let engine = makeEngine(rows(0..<100))
    engine.tap(at: at(0))
    band(in: engine, from: point(50, 330), to: point(90, 210))
    engine.endBand()
    XCTAssertEqual(engine.focusedPosition, at(4))
    engine.extendSelection(to: at(8))
    XCTAssertEqual(engine.selectedRanges(inSection: 0), [6..<9])
  }

  func testTheFirstCornerStaysOnScreenWhenItsItemIsMovedOrSortedAway() {
    let ids = Array(0..<1_000)
    for new in [[502] + ids.filter { $0 != 502 }, ids.sorted { $0 * 37 % 1_000 < $1 * 37 % 1_000 }]
    {
      let engine = makeEngine(rows(ids), at: 25_000)
      band(in: engine, from: point(5, 25_110), to: point(50, 25_240))
      engine.set { rows(new) }
      XCTAssertEqual(engine.selectionCount, 3)
    }
  }

  func testABandSelectsWhatACarouselBringsUnderIt() {
    let engine = makeEngine(cards(0))
    band(in: engine, from: point(10, 100), to: point(150, 10))
    engine.scroll(section: 0, to: 500)
    XCTAssertEqual(engine.selectedPositions, [at(5), at(6)])
  }
}
