import Cellwheel
import XCTest

final class BadInputTests: EngineTestCase {
  func testBadExtentsCountAsZeroAndAreNamed() {
    let extents = [50, .nan, -1, .infinity, 50.0]
    let engine = makeEngine(rows(0..<5, layout: .list(extents: { extents[$0] })))
    XCTAssertEqual(engine.shown, [0, 4])
    XCTAssertEqual(
      takeDiagnostics().map(\.description),
      [
        "Section 0, item 1: The item's extent is nan. It counts as zero.",
        "Section 0, item 2: The item's extent is -1.0. It counts as zero.",
        "Section 0, item 3: The item's extent is inf. It counts as zero.",
      ])
  }

  func testBadNumbersGivenToTheEngineAreReported() {
    let engine = makeEngine(notes([50, .nan] + repeated(50)), at: 100)
    engine.scroll(to: .nan)
    engine.scroll(by: .nan)
    engine.overscan = -1
    engine.scale = 0
    engine.tap(at: point(.nan, 0))
    XCTAssertEqual(engine.contentOffset, 100)
    XCTAssertEqual(
      takeKinds(),
      [.invalidSize, .invalidOffset, .invalidOffset, .invalidSize, .invalidSetting, .invalidOffset])
    engine.size.width = .infinity
    XCTAssertEqual(engine.liveCells.count, 0)
    XCTAssertEqual(takeKinds(), [.invalidSize])
  }

  func testLookingUpAnUnknownPositionIsSilent() {
    let engine = makeEngine(headed(0))
    for position in [at(-1), at(.max), at(10), at(0, in: -1), at(0, in: .max)] {
      XCTAssertNil(engine.frame(at: position))
      XCTAssertNil(engine.cell(at: position))
    }
    XCTAssertNil(engine.headerFrame(inSection: 1))
    XCTAssertNil(engine.footerFrame(inSection: 0))
  }

  func testImpossibleSettingsGiveADiagnosticAndASaneScreen() {
    let full = LayoutDimension.fractionalWidth(1)
    let item = LayoutNode.item(width: full, height: .absolute(50))
    var deep = item
    for _ in 0..<50_000 {
      deep = .group(.vertical, width: full, height: .absolute(50), children: [deep])
    }
    let layouts: [any SectionLayout] = [
      .grid(columns: 0, extent: 50), .grid(columns: 2, extent: 50, spacing: -1),
      .grid(columns: 2, extent: 50, spacing: 400), .grid(minimumColumnWidth: 0, extent: 50),
      .grid(columns: 2, aspectRatio: .nan), .waterfall(columns: -1, extents: { _ in 50 }),
      .waterfall(columns: .max, extents: { _ in 50 }), .list(estimatedExtent: 0),
      .flow(itemSize: size(50, 50), lineSpacing: .nan), .compositional(group: deep),
      .compositional(group: .group(.horizontal, width: full, height: .absolute(50), children: [])),
      .compositional(
        group: .group(.horizontal, width: full, height: .absolute(50), repeating: item, count: 0)),
    ]
    for (index, layout) in layouts.enumerated() {
      let engine = makeEngine(rows(0..<30, layout: layout))
      XCTAssertEqual(takeDiagnostics().count, 1, "layout \(index)")
      XCTAssertEqual(engine.shown.first, 0, "layout \(index)")
      assertWhole(engine)
    }
    let engine = makeEngine(rows(0..<30).insets(LayoutInsets(all: 200)))
    XCTAssertEqual(engine.frame(at: at(0)), rect(0, 200, 320, 50))
    XCTAssertEqual(takeKinds(), [.invalidSetting])
  }

  func testEveryLayoutTakesIntMaxItems() {
    let group = LayoutNode.item(width: .fractionalWidth(1), height: .estimated(50))
    let layouts: [any SectionLayout] = [
      .list(extent: 50), .list(extents: { _ in 50 }), .list(estimatedExtent: 50),
      .grid(columns: 3, extent: 50), .grid(columns: 3, estimatedExtent: 50),
      .flow(itemSize: size(70, 50)), .flow(itemSizes: { _ in size(70, 50) }),
      .waterfall(columns: 2, extents: { _ in 50 }), .carousel(itemSize: size(100, 50)),
      .compositional(group: group),
    ]
    for (index, layout) in layouts.enumerated() {
      let engine = makeEngine(rows(0..<Int.max, layout: layout))
      XCTAssertEqual(engine.shown.first, 0, "layout \(index)")
      engine.scroll(to: at(.max - 1))
      engine.set(sections: [rows(0..<Int.max, layout: layout)])
      XCTAssertFalse(engine.shown.isEmpty, "layout \(index)")
      XCTAssertEqual(Set(takeKinds()), [.limitExceeded], "layout \(index)")
    }
  }

  func testExtremeExtentsMeetALimit() {
    let tiny = makeEngine(rows(0..<Int.max, layout: .list(extent: 1e-300)))
    XCTAssertEqual(tiny.liveCells.count, 50_000)
    let huge = makeEngine(rows(0..<10, layout: .list(extent: 1e300)), at: .infinity)
    XCTAssertEqual(huge.contentSize.height, 1e15)
    XCTAssertEqual(huge.shown, [0])
    XCTAssertEqual(Set(takeKinds()), [.limitExceeded])
  }

  func testEndlessHiddenRowsStopAFrameAndTheNextGoesOn() {
    let items = (0..<100_000).lazy.map { Item(id: $0, height: $0 < 99_999 ? 0 : 50) }
    let engine = makeEngine(section(items, layout: .list(estimatedExtent: 50)))
    XCTAssertEqual(takeKinds(), [.limitExceeded])
    engine.scroll(by: 0)
    XCTAssertEqual(engine.shown, [99_999])
    XCTAssertLessThan(engine.pool.statistics.created, 3)
  }

  func testATinyEstimateOverManyRowsIsQuicklyCorrected() {
    let layouts: [any SectionLayout] = [
      .list(estimatedExtent: 1e-300), .waterfall(columns: 3, estimatedExtent: 1e-300),
    ]
    for (layout, count) in zip(layouts, [10, 30]) {
      XCTAssertEqual(makeEngine(rows(0..<200_000, layout: layout)).shown, Array(0..<count))
    }
  }

  func testAGroupHoldsNoMoreThanItsLimit() {
    let speck = LayoutNode.item(width: .absolute(1), height: .absolute(1))
    let group = LayoutNode.group(
      .vertical, width: .absolute(1), height: .absolute(1e6), children: [speck])
    let engine = makeEngine(rows(0..<10_001, layout: .compositional(group: group)))
    XCTAssertEqual(engine.frames(9_999..<10_001).map { $0?.y }, [9_999, 1e6])
    XCTAssertEqual(takeKinds(), [.limitExceeded])
  }

  func testAFloodOfDiagnosticsIsCutShort() {
    _ = makeEngine(rows(0..<10_000, layout: .list(extents: { _ in .nan })))
    XCTAssertEqual(takeKinds(), Array(repeating: .invalidSize, count: 100) + [.limitExceeded])
  }

  func testAnIDCannotPutControlCodesInADiagnostic() {
    makeEngine(rows(0..<1)).scroll(toItem: "\u{1B}[2J")
    XCTAssertEqual(
      takeDiagnostics().map(\.message), [#"No item has the id \u{1B}[2J. The call does nothing."#])
  }

  func testTheUserCannotRecycleACellThatIsOnScreen() {
    let engine = makeEngine(rows(0..<5))
    XCTAssertThrowsError(try engine.pool.recycle(engine.cell(at: at(0))!)) {
      XCTAssertEqual(($0 as? ReuseError)?.kind, .cellOnScreen)
    }
  }
}
