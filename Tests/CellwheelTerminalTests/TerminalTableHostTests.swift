import Cellwheel
import CellwheelTerminal
import XCTest

private final class Slot: ReusableView, HasModel, TerminalView {
  var model = ""
  func draw(on canvas: TerminalCanvas) { canvas.write(model) }
}

final class TerminalTableHostTests: XCTestCase {
  private let host = TerminalTableHost(TableEngine(size: .zero), columns: 14, rows: 5)
  private var table: TableEngine { host.table }

  override func setUp() {
    table.set(
      rows: TableLines(count: 26, extent: 1), columns: TableLines(count: 9, extent: 4),
      view: Slot.self
    ) {
      "\(Unicode.Scalar(UInt8(97 + $0.row)))\($0.column).|"
    }
    table.frozen = FrozenLines(top: 1, leading: 1)
  }

  func testTheWheelScrollsBothWaysUnderTheFrozenLines() {
    host.send(mouse: .init(.scrollDown, column: 0, row: 0))
    host.send(mouse: .init(.scrollDown, column: 0, row: 0, modifiers: .shift))
    XCTAssertEqual(
      host.snapshot(), "a0.|.|a3.|a4.|\ne0.|.|e3.|e4.|\nf0.|.|f3.|f4.|\ng0.|.|g3.|g4.|\n\n")
  }

  func testKeysMoveExtendAndOpen() {
    var opened: [TablePosition] = []
    table.onActivate = { opened.append($0) }
    let keys: [TerminalKey] = [
      .down, .tab, .down.with([.control, .shift]), .right.with(.shift), .enter,
    ]
    keys.forEach(host.send)
    XCTAssertEqual(table.selectedRange, TableRange(rows: 1..<26, columns: 2..<4))
    XCTAssertEqual(opened, [TablePosition(row: 25, column: 3)])
  }

  func testTheMouseSelectsAndResizes() {
    for (start, end) in [((5, 1), (9, 2)), ((7, 0), (9, 0))] {
      host.send(mouse: .init(.press, column: start.0, row: start.1))
      host.send(mouse: .init(.drag, column: end.0, row: end.1))
      host.send(mouse: .init(.release, column: end.0, row: end.1))
    }
    XCTAssertEqual(table.selectedRange, TableRange(rows: 1..<3, columns: 1..<3))
    XCTAssertEqual(table.extent(ofColumn: 1), 6)
  }
}
