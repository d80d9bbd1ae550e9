import Cellwheel
import XCTest

private struct TableLayout: SectionLayout {
  let rowHeight: Double

  func prepare(in context: LayoutContext) -> any PreparedLayout {
    Table(
      frames: (0..<context.itemCount).map {
        rect(0, Double($0) * rowHeight, context.room, rowHeight)
      })
  }

  final class Table: PreparedLayout {
    let frames: [LayoutRect]

    init(frames: [LayoutRect]) { self.frames = frames }
    var extent: Double { frames.last?.maxY ?? 0 }
    func frame(at index: Int) -> LayoutRect { frames[index] }
    func collectItems(in rect: LayoutRect, into found: ItemCollector) {
      for index in frames.indices where frames[index].overlaps(rect) { found.insert(index) }
    }
  }
}

final class TableScreenTests: EngineTestCase {
  func testTheViewportMovesOverCellsThatStayPut() {
    let engine = makeEngine(
      rows(0..<100, layout: TableLayout(rowHeight: 44)), viewport: size(390, 844), scale: 2)
    let cell = engine.cell(at: at(10))
    engine.scroll(by: 220)
    XCTAssertTrue(engine.cell(at: at(10)) === cell)
    XCTAssertEqual(cell?.frame, rect(0, 440, 390, 44))
    XCTAssertEqual(engine.visibleRect, rect(0, 220, 390, 844))
    XCTAssertEqual(engine.shown, Array(5...24))

    engine.set(sections: [rows(0..<100, layout: TableLayout(rowHeight: 100))])
    XCTAssertEqual(cell?.frame, rect(0, 1000, 390, 100))
    XCTAssertEqual(engine.contentSize, size(390, 10_000))
    XCTAssertEqual(engine.shown, Array(5...13))
  }
}
