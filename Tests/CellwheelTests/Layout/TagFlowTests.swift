import Cellwheel
import XCTest

final class TagFlowTests: EngineTestCase {
  private final class Tag: ReusableView, HasModel {
    var model = 0
    func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize { TagFlowTests.measured(model) }
  }

  private static func measured(_ id: Int) -> LayoutSize {
    LayoutSize(width: Double(30 + abs(id) * 37 % 120), height: id % 5 == 0 ? 40 : 30)
  }

  private func tags(_ ids: [Int], _ layout: any SectionLayout) -> CollectionSection<Int> {
    CollectionSection(id: 0, items: ids, itemID: \.self, view: Tag.self, layout: layout)
  }

  func testMeasuredTagsEndWhereGivenSizesDoWhateverTheEstimate() {
    for alignment in [FlowAlignment.leading, .center, .trailing, .justified] {
      for estimate in [size(5, 5), size(300, 200)] {
        let measured = makeEngine([])
        for ids in [Array(0..<25), Array(0..<4) + [77] + (6..<25)] {
          let given = makeEngine(
            tags(ids, .flow(itemSizes: { Self.measured(ids[$0]) }, alignment: alignment)))
          measured.set(sections: [
            tags(ids, .flow(estimatedItemSize: estimate, alignment: alignment))
          ])
          XCTAssertEqual(
            measured.frames(ids.indices), given.frames(ids.indices), "\(alignment) \(estimate)")
        }
      }
    }
  }

  func testEachAlignmentPlacesAShortLine() {
    let lines: [(FlowAlignment, [Double])] = [
      (.leading, [0, 110, 0]), (.center, [55, 165, 110]), (.trailing, [110, 220, 220]),
      (.justified, [0, 220, 0]),
    ]
    for (alignment, xs) in lines {
      let engine = makeEngine(
        rows(
          0..<3,
          layout: .flow(itemSize: size(100, 20), interitemSpacing: 10.5, alignment: alignment)))
      for (frame, x) in zip(engine.frames(0..<3), xs) { XCTAssertEqual(frame!.x, x, accuracy: 1) }
    }
  }

  func testLinesOnScreenStayWhileThoseAboveAreMeasuredAndThroughAnUpdate() {
    let layout = FlowLayout.flow(estimatedItemSize: size(50, 30))
    let engine = makeEngine(tags(Array(0..<5_000), layout))
    engine.scroll(to: at(3_000))
    func screen() -> [Int: [Double]] {
      Dictionary(
        uniqueKeysWithValues: engine.visiblePositions.map {
          (engine.itemID(at: $0) as! Int, [engine.frame(at: $0)!.x, engine.screenY($0)!])
        })
    }
    for step in 0..<80 {
      let before = screen()
      engine.scroll(by: -23)
      if step % 20 == 19 { engine.set(sections: [tags(Array(-step..<5_000 + step), layout)]) }
      for (id, place) in screen() where before[id] != nil {
        XCTAssertEqual(place, [before[id]![0], before[id]![1] + 23])
      }
    }
    assertWhole(engine)
  }

  func testABadSpanIsReportedAndHeldToTheColumns() {
    let engine = makeEngine(
      rows(0..<4, layout: .grid(columns: 4, extent: 50, spans: { [0, 2, 9, 1][$0] })))
    XCTAssertEqual(
      engine.frames(0..<4),
      [rect(0, 0, 80, 50), rect(80, 0, 160, 50), rect(0, 50, 320, 50), rect(0, 100, 80, 50)])
    XCTAssertEqual(takeDiagnostics().map(\.item), [0, 2])
  }
}
