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
      .key(.down), .key(.pageDown), .mouse(.init(.scrollDown, column: 0, row: 0)), .key(.end),
      .key(.pageUp), .key(.home),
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
      host.send(mouse: .init(.press, column: 1, row: row))
      host.send(mouse: .init(.release, column: 1, row: row))
    }
    XCTAssertEqual(picked, ["row 1", "row 2"])
  }

  func testAnArrowWithModifiersStillReachesASwitchThatKnowsNone() {
    var heard: [TerminalKey] = []
    host.onKey = {
      heard.append($0)
      return $0 == .up
    }
    for key in [TerminalKey.up.with(.shift), .typing("q").with(.alt)] { host.send(key) }
    XCTAssertEqual(heard, [.up.with(.shift), .up, .typing("q").with(.alt)])
    XCTAssertNil(heard[2].character)
    XCTAssertFalse(host.hasQuit)
  }

  func testTheSidewaysWheelAndADragScrollACarousel() {
    host.engine.set(sections: [
      lines(numbers, layout: .carousel(itemSize: LayoutSize(width: 6, height: 1)))
    ])
    host.send(mouse: .init(.scrollRight, column: 0, row: 0))
    for (action, column) in [
      (TerminalMouseEvent.Action.press, 8), (.drag, 7), (.drag, 5), (.release, 5),
    ] {
      host.send(mouse: .init(action, column: column, row: 0))
    }
    XCTAssertEqual(host.snapshot(), "row 1 row\n\n\n\n")
    XCTAssertEqual(host.engine.selectionCount, 0)
  }

  func testABackgroundShowsBehindItemsAndASeparatorBetweenThem() {
    final class Fill: ReusableView, HasModel, TerminalView {
      var model = ""
      func draw(on canvas: TerminalCanvas) {
        for row in 0..<canvas.height {
          canvas.write(
            String(repeating: model, count: 10), row: row, style: TerminalStyle(background: 4))
        }
      }
    }
    host.engine.set {
      lines(["a", "b"], layout: .list(extent: 1, spacing: 1))
        .background(view: Fill.self, model: ".").separators(view: Fill.self, model: "-", extent: 1)
    }
    XCTAssertEqual(host.snapshot(), "a.........\n----------\nb.........\n\n")
    XCTAssertTrue(host.redraw().contains("48;5;4ma."))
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
      lines(numbers).header(view: Line.self, model: "H", extent: 1, pinned: true)
    ])
    host.engine.scroll(to: 10)
    XCTAssertEqual(host.snapshot(), "H\nrow 10\nrow 11\n\n")
  }
}
