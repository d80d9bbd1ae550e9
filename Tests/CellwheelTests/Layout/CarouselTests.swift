import Cellwheel
import XCTest

final class CarouselTests: EngineTestCase {
  private func shelves(first: Int, rest: Int = 20) -> [any BaseSection] {
    (0..<100).map { cards($0, count: $0 == 0 ? first : rest) }
  }

  func testAnOffsetStaysWithItsSectionAndNotWithTheViews() {
    let engine = makeEngine(shelves(first: 20))
    engine.scroll(section: 0, to: 250)
    XCTAssertEqual(engine.shownItems(in: 0), [2, 3, 4, 5])
    engine.scroll(to: 500)
    XCTAssertEqual(Set((10...19).map(engine.shownItems)), [[0, 1, 2, 3]])
    XCTAssertEqual(Set((10...19).map(engine.carouselOffset)), [0])
    XCTAssertEqual(Set((10...19).map { engine.cell(at: at(0, in: $0))?.frame.x }), [0])
    engine.scroll(to: 0)
    XCTAssertEqual(engine.carouselOffset(inSection: 0), 250)
    engine.scroll(to: 500)
    engine.set(sections: shelves(first: 4))
    engine.scroll(to: 0)
    XCTAssertEqual(engine.carouselOffset(inSection: 0), 80)
  }

  func testChangingACarouselOffScreenTouchesNoneOnScreen() {
    let engine = makeEngine(shelves(first: 20, rest: 3), at: 500)
    XCTAssertEqual(binds { engine.set(sections: shelves(first: 25, rest: 3)) }, 0)
    XCTAssertEqual(Set((10...19).map(engine.shownItems)), [[0, 1, 2]])
    XCTAssertEqual(engine.carouselExtent(inSection: 10), 300)
    engine.scroll(to: 0)
    XCTAssertEqual(engine.carouselExtent(inSection: 0), 2500)
  }

  func testPrependingCardsKeepsTheCarouselStill() {
    let engine = makeEngine(cards(0))
    engine.scroll(section: 0, to: 250)
    engine.set(sections: [rows(-3..<20, layout: .carousel(itemSize: size(100, 50)))])
    XCTAssertEqual(engine.shown, [2, 3, 4, 5])
    XCTAssertEqual(engine.carouselOffset(inSection: 0), 550)
  }

  func testScrollingToACardScrollsItsCarouselWithinTheInsets() {
    var heard: [Double] = []
    let engine = makeEngine(cards(0).insets(LayoutInsets(all: 16)).onScroll { heard.append($0) })
    engine.scroll(to: at(10))
    XCTAssertEqual(engine.frame(at: at(10))?.x, 16)
    engine.scroll(section: 0, to: .infinity)
    XCTAssertEqual(engine.frame(at: at(19))?.maxX, 304)
    XCTAssertEqual(heard, [1000, 1712])
  }

  func testAFlingComesToRestOnAnItemOrAPage() {
    let engine = makeEngine(rows(0..<20, layout: .carousel(itemSize: size(100, 50), spacing: 10)))
    engine.scroll(section: 0, to: 33)
    let offsets = [-5.0, 160, 170, 500, 1860]
    XCTAssertEqual(
      offsets.map { engine.restingOffset(inSection: 0, near: $0) }, [0, 110, 220, 550, 1870])
    XCTAssertEqual(
      offsets.map { engine.restingOffset(inSection: 0, near: $0, by: .page) },
      [0, 0, 320, 640, 1870])
  }

  func testOnlyACarouselScrollsAcross() {
    let engine = makeEngine(rows(0..<5))
    engine.scroll(section: 0, to: 10)
    engine.scroll(section: 1, to: 10)
    XCTAssertNil(engine.carouselOffset(inSection: 0))
    XCTAssertEqual(takeKinds(), [.invalidSetting, .unknownPosition])
  }
}
