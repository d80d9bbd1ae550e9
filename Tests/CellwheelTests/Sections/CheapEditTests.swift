import Cellwheel
import CellwheelTesting
import XCTest

private final class Number: ReusableView, HasModel { var model = 0 }

private struct Node: Identifiable, Equatable {
  var id: Int
  var children: [Node] = []
}

final class CheapEditTests: EngineTestCase {
  func testRangesOfAnySizePairByTheirOverlap() {
    let spellings: [(Range<Int>) -> CollectionSection<Int>] = [
      { CollectionSection(id: 0, items: $0, view: Number.self, layout: .list(extent: 50)) },
      {
        CollectionSection(
          id: 0, items: $0, itemID: \.self, view: Number.self, layout: .list(extent: 50))
      },
    ]
    for numbers in spellings {
      let engine = makeEngine(numbers(0..<1_000_000_000), at: 5_000)
      engine.select(at: at(104))
      engine.set(sections: [numbers(-30..<2_000_000_000)])
      XCTAssertEqual(engine.contentOffset, 6_500)
      XCTAssertEqual(engine.selectedPositions, [at(134)])
      XCTAssertEqual(engine.position(ofItem: 1_500_000_000), at(1_500_000_030))
      engine.set(sections: [numbers(-90 ..< -30)])
      XCTAssertEqual(engine.selectedPositions, [])
    }
  }

  func testOpeningAndClosingNodesGivesTheOutlineThatBuildingWould() {
    var (random, next) = (SeededGenerator(seed: 3), 0)
    func nodes(depth: Int) -> [Node] {
      (0..<(depth == 4 ? 0 : Int.random(in: 0...7, using: &random))).map { _ in
        next += 1
        return Node(id: next, children: nodes(depth: depth + 1))
      }
    }
    let roots = (0..<9).flatMap { _ in nodes(depth: 0) }
    var open = Set(stride(from: 1, to: next, by: 2))
    var outline = Outline(roots, children: \.children, expanded: open)
    for _ in 0..<60 {
      let (row, opens) = (
        Int.random(in: outline.indices, using: &random), Bool.random(using: &random)
      )
      if opens { open.insert(outline[row].id) } else { open.remove(outline[row].id) }
      outline.setExpanded(opens, at: row, children: \.children)
      XCTAssertEqual(Array(outline), Array(Outline(roots, children: \.children, expanded: open)))
    }
    XCTAssertEqual(outline.expandedIDs, open)
    XCTAssertEqual(outline.withContiguousStorageIfAvailable { $0.count }, outline.count)
  }

  func testOpeningACycleEndsAndIsReportedUntilItIsClosed() {
    let children = { (id: Int) in [id % 2 + 1] }
    var outline = Outline([1], id: { $0 }, children: children, expanded: [2])
    func show() -> [Int] {
      let rows = CollectionSection(id: 0, items: outline, layout: .list(extent: 50))
      _ = makeEngine(rows.cell(view: Number.self, model: \.id))
      return outline.map(\.id)
    }
    for row in [0, 2, -1, 9] { outline.setExpanded(true, at: row, id: { $0 }, children: children) }
    XCTAssertEqual(show(), [1, 2, 1])
    XCTAssertEqual(takeKinds(), [.repeatedID])
    outline.setExpanded(false, at: 1, id: { $0 }, children: children)
    XCTAssertEqual(show(), [1, 2])
  }

  func testAPageKeepsEveryFrameAndAChangedHiddenItemComesBack() {
    let layouts: [any SectionLayout] = [
      .grid(columns: 2, estimatedExtent: 50), .waterfall(columns: 2, estimatedExtent: 50),
      .grid(columns: 3, estimatedExtent: 50, spans: { 1 + $0 % 5 / 4 }),
    ]
    for layout in layouts {
      var items = (0..<400).map { Item(id: $0, height: $0 == 9 ? 0 : Double(20 + $0 * 7 % 25)) }
      let engine = makeEngine(section(items, layout: layout))
      for _ in 0..<10 { engine.scroll(by: 300) }
      let before = engine.frames(0..<200)
      items += (400..<430).map { Item(id: $0) }
      engine.set(sections: [section(items, layout: layout)])
      XCTAssertEqual(engine.frames(0..<200), before)
      items[9].height = 90
      engine.set(sections: [section(items, layout: layout)])
      XCTAssertEqual(engine.frame(at: at(9))?.height, 50)
      assertWhole(engine)
    }
  }

  func testOneSizeAmongSpansAsksForThatSpanAloneUnlessItHasChanged() {
    var (asked, wide) = (0, 0)
    let engine = makeEngine(
      rows(
        0..<500,
        layout: .grid(columns: 2, estimatedExtent: 50) { index in
          asked += 1
          return index == wide ? 2 : 1
        }))
    asked = 0
    engine.invalidateSize(at: at(3))
    XCTAssertEqual(asked, 1)
    wide = -1
    engine.invalidateSize(at: at(0))
    XCTAssertEqual(engine.frame(at: at(1)), rect(160, 0, 160, 50))
  }

  func testARangeJoinsAndCutsManyRunsOfASelection() {
    let engine = makeEngine(rows(0..<100).selectable { $0.id % 10 != 5 })
    engine.allowsMultipleSelection = true
    for item in stride(from: 0, to: 40, by: 2) { engine.select(at: at(item)) }
    engine.tap(at: at(3))
    engine.extendSelection(to: at(33))
    XCTAssertEqual(
      engine.selectedRanges(inSection: 0),
      [0..<1, 2..<5, 6..<15, 16..<25, 26..<35, 36..<37, 38..<39])
  }
}
