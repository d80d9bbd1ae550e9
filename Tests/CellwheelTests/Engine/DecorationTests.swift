import Cellwheel
import CellwheelTesting
import XCTest

final class DecorationTests: EngineTestCase {
  private func lined(_ layout: any SectionLayout, count: Int = 4) -> CollectionSection<Item> {
    rows(0..<count, layout: layout).separators(view: Title.self, model: "", extent: 2)
  }

  func testEveryLayoutWithLinesHasSeparatorsInTheMiddleOfItsSpacing() {
    let (half, fixed) = (LayoutDimension.fractionalWidth(0.5), LayoutDimension.absolute(50))
    let layouts: [any SectionLayout] = [
      .grid(columns: 2, extent: 50, spacing: 10),
      .grid(columns: 2, estimatedExtent: 9, spacing: 10),
      .grid(columns: 4, extent: 50, spacing: 10, spans: { _ in 2 }), .flow(itemSize: size(150, 50)),
      .flow(itemSizes: { _ in size(150, 50) }),
      .compositional(
        group: .group(
          .horizontal, width: .fractionalWidth(1), height: fixed,
          children: [.item(width: half, height: fixed)]),
        groupSpacing: 10),
    ]
    for layout in layouts {
      XCTAssertEqual(makeEngine(lined(layout)).frames(of: .separator), [rect(0, 54, 320, 2)])
    }
  }

  func testALayoutWithoutLinesSaysSo() {
    let engine = makeEngine(lined(.waterfall(columns: 2, extents: { _ in 50 })))
    XCTAssertEqual(engine.frames(of: .separator), [])
    XCTAssertEqual(takeKinds(), [.invalidSetting])
  }

  func testAHiddenRowGetsNoSecondSeparator() {
    let engine = makeEngine(lined(.list(extents: { $0 % 2 == 0 ? 0 : 50 })))
    XCTAssertEqual(engine.frames(of: .separator), [rect(0, 48, 320, 2)])
  }

  func testDecorationsAreRecycledAndALongBackgroundIsCut() {
    let engine = makeEngine(
      lined(.list(extent: 50), count: 1_000_000).background(view: Row.self, model: Item(id: -1)))
    for _ in 0..<300 {
      engine.scroll(by: 37)
      let (background, view) = (engine.frames(of: .background)[0], engine.visibleRect)
      XCTAssertTrue(
        background.y <= view.y && background.maxY >= view.maxY && background.height < 1_000)
    }
    XCTAssertLessThanOrEqual(engine.pool.statistics.created, 23)
    XCTAssertEqual(SVGSnapshotter().svg(of: engine).split(separator: "#666").count - 1, 10)
  }

  func testABannerStaysOverLaterSectionsAndTheirHeadersPinBelowIt() {
    let banner = SingleSection(
      id: "search", view: Title.self, model: "a\nb\nc\nd", estimatedExtent: 9)
    let engine = makeEngine([rows(-2..<0, id: -1), banner.pinned()] + (0..<5).map { headed($0) })
    XCTAssertEqual(engine.screenY(at(0, in: 1)), 100)
    engine.scroll(toItem: 25)
    XCTAssertEqual([engine.screenY(at(0, in: 1)), engine.y(of: 25)], [0, 70])
    XCTAssertEqual(engine.position(at: point(5, engine.contentOffset + 5)), at(0, in: 1))
    XCTAssertEqual(engine.readingPosition?.itemID, 23)
    engine.focus(at: at(0, in: 1))
    engine.set(sections: [banner.pinned()] + (1..<5).map { headed($0) })
    XCTAssertEqual(engine.y(of: 25), 70)
    assertWhole(engine)
  }

  func testABackgroundEntersAfterARoundedFrameThatReachesOutOfItsSection() {
    let flow = rows(
      0..<4, layout: .flow(itemSize: size(160, 46.6), lineSpacing: 0, interitemSpacing: 0)
    )
    .background(view: Title.self, model: "")
    let engine = makeEngine(flow, rows(4..<100, id: 1), at: 1_000)
    engine.scroll(to: 93.4)
    XCTAssertEqual(engine.shownItems(in: 0), [2, 3])
    XCTAssertEqual(engine.frames(of: .background), [])
    engine.scroll(by: -20)
    XCTAssertEqual(engine.frames(of: .background).count, 1)
  }
}
