import Cellwheel
import XCTest

@testable import CellwheelTerminal

private final class Line: ReusableView, HasModel, TerminalView {
  var model = ""
  func draw(on canvas: TerminalCanvas) { canvas.write(model) }
}

private func lines(_ texts: [String], layout: any SectionLayout = .list(extent: 1))
  -> CollectionSection<String>
{
  CollectionSection(
    id: 0, items: texts, itemID: \.self, cell: CollectionViewCell<Line, String>.self, layout: layout
  )
}

final class TerminalHostTests: XCTestCase {
  private let host = TerminalHost(CollectionEngine(size: .zero), columns: 10, rows: 4)
  private let numbers = (0..<50).map { "row \($0)" }

  func testKeysAndTheWheelScroll() {
    host.engine.set(sections: [lines(numbers)])
    host.status = { "status line" }
    host.arrowsMoveFocus = false
    let inputs: [Input] = [
      .key(.down), .key(.pageDown), .wheel(steps: 1), .key(.end), .key(.pageUp), .key(.home),
    ]
    let offsets = inputs.map {
      host.handle($0)
      return host.engine.contentOffset
    }
    XCTAssertEqual(offsets, [1, 3, 6, 47, 45, 0])
    XCTAssertEqual(host.snapshot(), "row 0\nrow 1\nrow 2\nstatus lin\n")
  }

  func testEnterAndClicksSelectButNotOnTheStatusLine() {
    var picked: [String] = []
    host.engine.overscan = 5
    host.engine.set(sections: [lines(numbers).onSelect { picked.append($0) }])
    for key in [TerminalKey.down, .down, .enter] { host.send(key) }
    for row in [2, 3] {
      host.handle(.press(column: 1, row: row))
      host.handle(.release(column: 1, row: row))
    }
    XCTAssertEqual(picked, ["row 1", "row 2"])
  }

  func testOnlyWhatChangedIsRedrawn() {
    host.engine.set(sections: [lines(["same", "cat"])])
    XCTAssertTrue(host.redraw().contains("same"))
    XCTAssertEqual(host.redraw(), "")
    host.engine.set(sections: [lines(["same", "cut"])])
    XCTAssertEqual(host.redraw(), "\u{1B}[2;2Hu")
    host.resize(columns: 5, rows: 3)
    XCTAssertTrue(host.redraw().contains("same"))
  }

  func testAModelsControlCodesAreNeverSent() {
    host.engine.set(sections: [lines(["\u{1B}]0;x\u{7}"])])
    XCTAssertTrue(host.redraw().contains("^[]0;x^G"))
  }

  func testAWideCharacterIsNeverCutInHalf() {
    let size = LayoutSize(width: 7, height: 1)
    host.engine.set(sections: [lines(["你好你好", "好你好你"], layout: .carousel(itemSize: size))])
    XCTAssertEqual(host.snapshot(), "你好你 好\n\n\n\n")
    host.engine.scroll(section: 0, to: 1)
    XCTAssertEqual(host.snapshot(), " 好你 好你\n\n\n\n")
  }

  func testAPinnedHeaderIsDrawnOverTheRows() {
    host.engine.set(sections: [
      lines(numbers).header(
        CollectionViewCell<Line, String>.self, model: "H", extent: 1, pinned: true)
    ])
    host.engine.scroll(to: 10)
    XCTAssertEqual(host.snapshot(), "H\nrow 10\nrow 11\n\n")
  }
}
