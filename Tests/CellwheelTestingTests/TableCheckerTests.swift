import Cellwheel
import CellwheelTesting
import XCTest

final class TableCheckerTests: XCTestCase {
  private let table = TableEngine(size: LayoutSize(width: 100, height: 60))

  override func setUp() {
    table.set(
      rows: TableLines(count: 9, extent: 30), columns: TableLines(count: 9, extent: 50),
      view: Label.self
    ) { "<\($0.row)>" }
    table.frozen.leading = 1
    table.scroll(by: LayoutPoint(x: 20, y: 0))
  }

  func testAStaleModelAndAMovedCellAreFound() {
    let checker = TableChecker(table, view: Label.self) { "<\($0.row)>" }
    XCTAssertEqual(checker.faults(), [])
    (table.liveCells[0].view as? Label)?.model = "old"
    table.liveCells[3].frame.y += 9
    XCTAssertEqual(Set(checker.faults().map(\.kind)), [.staleModel, .misplacedCell, .gap])
  }

  func testThePictureCutsCellsOffUnderFrozenLinesAndKeepsTextAsText() {
    let svg = SVGSnapshotter().svg(of: table)
    XCTAssert(svg.contains(#"<svg x="50" y="0" width="30" height="30">"#), svg)
    XCTAssert(svg.contains("&#60;1&#62;"), svg)
  }
}
