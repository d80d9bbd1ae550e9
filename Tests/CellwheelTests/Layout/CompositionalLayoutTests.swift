import Cellwheel
import XCTest

final class CompositionalLayoutTests: EngineTestCase {
  func testALongGroupOfChipsMeasuresOnlyThoseInView() {
    let chip = LayoutNode.item(width: .estimated(80), height: .absolute(30))
    let group = LayoutNode.group(
      .horizontal, width: .estimated(80), height: .absolute(30),
      children: Array(repeating: chip, count: 2_000))
    let chips = rows(0..<2_000, layout: .compositional(group: group, scrollsAcross: true))
    XCTAssertEqual(measurements { _ = makeEngine(chips) }, [0, 1, 2, 3])
  }

  private let full = LayoutDimension.fractionalWidth(1)
  private let tall = LayoutDimension.fractionalHeight(1)

  private func engine(
    _ group: LayoutNode, heights: [Double] = repeated(50, 6), across: Bool = false
  ) -> CollectionEngine {
    makeEngine(
      notes(heights, layout: .compositional(group: group, groupSpacing: 4, scrollsAcross: across)),
      scale: 2)
  }

  func testFractionsAreTakenAfterSpacingAndCutToPixels() {
    let third = LayoutNode.item(width: .fractionalWidth(1.0 / 3), height: .fractionalWidth(0.25))
    let engine = engine(
      .group(.horizontal, width: full, height: .absolute(80), spacing: 5, children: [third]))
    XCTAssertEqual(
      engine.frames(1..<4), [rect(108, 0, 103, 80), rect(216, 0, 103, 80), rect(0, 84, 103, 80)])
  }

  func testARepeatCountOverridesTheLengthAndAPartGroupShrinks() {
    let item = LayoutNode.item(width: full, height: .estimated(5), insets: LayoutInsets(all: 2))
    let engine = engine(
      .group(.vertical, width: full, height: .absolute(190), spacing: 10, repeating: item, count: 4)
    )
    XCTAssertEqual(engine.frame(at: at(5)), rect(2, 246, 316, 36))
    XCTAssertEqual(engine.contentSize.height, 284)
  }

  func testANestedGroupIsSizedInsideItsParentsInsets() {
    let column = LayoutNode.group(
      .vertical, width: .fractionalWidth(0.25), height: tall,
      repeating: .item(width: full, height: tall), count: 2)
    let engine = engine(
      .group(
        .horizontal, width: full, height: .fractionalHeight(0.2), insets: LayoutInsets(all: 10),
        children: [.item(width: .fractionalWidth(0.75), height: tall), column]))
    XCTAssertEqual(
      engine.frames(0..<3), [rect(10, 10, 225, 80), rect(235, 10, 75, 40), rect(235, 50, 75, 40)])
  }

  func testMeasuredItemsKeepTheirOwnHeightsAndTheTallestSetsTheGroup() {
    let item = LayoutNode.item(width: full, height: .estimated(30), insets: LayoutInsets(all: 3))
    let engine = engine(
      .group(.horizontal, width: full, height: .estimated(30), repeating: item, count: 2),
      heights: [20, 70, 10])
    XCTAssertEqual(
      engine.frames(0..<3), [rect(3, 0, 154, 20), rect(163, 0, 154, 70), rect(3, 74, 154, 10)])
    XCTAssertEqual(engine.contentSize.height, 84)
  }

  func testAnItemThatOverflowsItsGroupAndItsSectionStaysVisible() {
    let group = LayoutNode.group(
      .horizontal, width: full, height: .absolute(40),
      children: [.item(width: full, height: .estimated(30))])
    let engine = makeEngine(
      notes([3000, 20], layout: .compositional(group: group)), rows(100..<200, id: 1))
    engine.scroll(to: 4000)
    engine.scroll(to: 2900)
    XCTAssertEqual(engine.shown.first, 0)
    XCTAssertEqual(engine.frame(at: at(1))?.y, 40)
  }

  func testOriginsAndSizesRoundSeparately() {
    let engine = engine(.item(width: full, height: .absolute(20.25)))
    XCTAssertEqual(engine.frames(1..<3), [rect(0, 24.5, 320, 20.5), rect(0, 48.5, 320, 20.5)])
  }

  func testHeadersFollowTheSideInsetsAndAnEmptySectionHasNoLength() {
    let layout = CompositionalLayout.compositional(group: .item(width: full, height: .absolute(50)))
    let insets = LayoutInsets(all: 8)
    let engine = makeEngine(
      rows([], layout: layout).insets(insets),
      rows([1], id: 1, layout: layout).insets(insets).header(
        view: Title.self, model: "", extent: 20))
    XCTAssertEqual(engine.headerFrame(inSection: 1), rect(8, 0, 304, 20))
    XCTAssertEqual(engine.frame(at: at(0, in: 1))?.y, 28)
  }

  func testASectionThatScrollsAcrossIsAsTallAsItsTallestMeasuredGroup() {
    let engine = engine(
      .item(width: .absolute(200), height: .estimated(300)), heights: [40, 60, 90], across: true)
    XCTAssertEqual(engine.contentSize, size(320, 60))
    engine.scroll(section: 0, to: 200)
    XCTAssertEqual(engine.frame(at: at(2)), rect(208, 0, 200, 90))
    XCTAssertEqual(engine.contentSize.height, 90)
  }

  func testOnAHorizontalAxisWidthsAreStillWidths() {
    let group = LayoutNode.group(
      .vertical, width: .fractionalWidth(0.5), height: tall,
      repeating: .item(width: full, height: tall), count: 2)
    let engine = makeEngine(rows(0..<6, layout: .compositional(group: group)), axis: .horizontal)
    XCTAssertEqual(engine.frame(at: at(3)), rect(160, 250, 160, 250))
  }
}
