import Cellwheel
import CellwheelTesting
import XCTest

@testable import CellwheelTerminal

final class PaneTests: XCTestCase {
  private let list = TerminalListPane(CollectionEngine(size: .zero))
  private let grid = TerminalTablePane(TableEngine(size: .zero))
  private let field = TerminalFieldPane()
  private var names = (0..<60).map { ["name \($0)", "你好 \($0) 你好你好", "café \($0)"][$0 % 3] }
  private var isStacked = false
  private lazy var window = TerminalWindow(columns: 30, rows: 12) { [unowned self] size in
    let (half, height) = (size.width / 2, size.height - 1)
    return [
      (
        list,
        isStacked
          ? LayoutRect(x: 0, y: 1, width: size.width, height: 5)
          : LayoutRect(x: 0, y: 1, width: 10, height: height)
      ),
      (
        grid,
        isStacked
          ? LayoutRect(x: 0, y: 6, width: size.width, height: 5)
          : LayoutRect(x: 10, y: 1, width: 20, height: height)
      ),
      (field, LayoutRect(x: 0, y: 0, width: half, height: 1)),
    ]
  }

  override func setUp() {
    list.selectionFollowsFocus = true
    list.engine.set {
      CollectionSection(
        id: 0, items: names, itemID: \.self, view: TerminalLabel.self, layout: .list(extent: 1))
    }
    showTable()
  }

  private func showTable() {
    grid.table.set(rows: TableLines(count: names.count, extent: 1)) {
      ItemColumn(id: 0, width: .fixed(12), view: TerminalLabel.self) { [unowned self] in names[$0] }
        .header(view: TerminalLabel.Centered.self, model: "Name", extent: 1)
        .editor(
          view: TerminalField.self, model: { [unowned self] in names[$0] },
          onCommit: { [unowned self] row, text in
            names[row] = text
            showTable()
            return true
          })
      ItemColumn(id: 1, width: .fixed(5), view: TerminalLabel.Trailing.self) { "\($0)" }
    }
  }

  private func type(_ text: String) { for character in text { window.send(.typing(character)) } }
  private func line(_ row: Int) -> String { window.snapshot().components(separatedBy: "\n")[row] }
  private func width(_ scalar: Unicode.Scalar) -> Int { TerminalText.width(of: String(scalar)) }

  private func click(_ column: Int, _ row: Int) {
    for action in [TerminalMouseEvent.Action.press, .release] {
      window.send(mouse: .init(action, column: column, row: row))
    }
  }

  func testLabelsAlignAndEndInAnEllipsis() {
    XCTAssertEqual(
      [line(1), line(2), line(3)],
      ["name 0       Name", "你好 1 …  name 0         0", "café 2    你好 1 你…     1"])
  }

  func testTabAndAClickMoveTheKeyboardAndTheWheelDoesNot() {
    window.send(.tab)
    window.send(mouse: .init(.scrollDown, column: 2, row: 3))
    XCTAssert(window.focusedPane === grid && list.engine.contentOffset == 3)
    click(2, 2)
    XCTAssert(window.focusedPane === list && list.engine.focusedPosition?.item == 4)
    let row = Emulator(window.redraw(for: TerminalAbilities(hasColor: false)), width: width).cells[
      2]
    XCTAssertEqual([row?[9]?.style, row?[10]?.style], [[1, 4, 7], []])
  }

  func testAFieldEditsWholeCharactersAndAQIsALetter() {
    var heard = ""
    field.onChange = { heard = $0 }
    window.focusedPane = field
    type("quit e\u{301}👩\u{200D}👩\u{200D}👧 now")
    let keys: [TerminalKey] = [
      .typing("w").with(.control), .left, .backspace, .left, .delete, .home, .paste("a\nb\n"), .end,
    ]
    keys.forEach(window.send)
    XCTAssertEqual([field.text, heard], ["a bquit  ", "a bquit  "])
    window.send(.typing("u").with(.control))
    type("0123456789abcdefghij")
    let screen = Emulator(window.redraw(), width: width)
    XCTAssertEqual(screen.lines[0], "6789abcdefghij")
    XCTAssert(screen.cursor == (0, 14) && screen.modes.contains(25) && !window.hasQuit)
  }

  func testTypingEditsACellAndEnterKeepsItAndEscapeDoesNot() {
    click(12, 2)
    type("quail")
    window.send(.enter)
    type("no")
    for key in [TerminalKey.escape, .down, .function(2), .backspace, .tab] { window.send(key) }
    XCTAssertEqual(names.prefix(3), ["quail", "你好 1 你好你好", "café "])
    XCTAssert(window.focusedPane === grid && !window.hasQuit)
    for key in [TerminalKey.left, .typing("z"), .typing("q").with(.control)] { window.send(key) }
    XCTAssert(names[2] == "z" && window.hasQuit)
  }

  func testOutsideUTF8OnlyASCIIIsSent() {
    field.text = "Û31m"
    XCTAssert(
      window.redraw(for: TerminalAbilities(hasUnicode: false)).utf8.allSatisfy { $0 < 0x80 })
    XCTAssertEqual(TerminalText.printable("a\u{9B}31m"), "a<9B>31m")
  }

  func testControlLRepaintsAndALineOfScrollSendsOneLine() {
    (isStacked, list.arrowsMoveFocus) = (true, false)
    _ = window.redraw()
    window.send(.down)
    XCTAssertEqual(window.redraw(), "\u{1B}[2;6r\u{1B}[2H\u{1B}[1M\u{1B}[r\u{1B}[6Hcafé 5")
    window.send(.typing("l").with(.control))
    XCTAssert(window.redraw().contains("café 5"))
  }

  func testWhatATerminalShowsAfterRandomInputEqualsAFullRepaint() {
    var (random, terminal, scrolls) = (SeededGenerator(seed: 1), Emulator(""), 0)
    let keys: [TerminalKey] = [
      .up, .down, .down, .down, .right, .pageDown, .pageUp, .tab, .enter, .escape, .backspace,
      .typing("好"), .typing("x"), .down.with(.shift),
    ]
    let actions: [TerminalMouseEvent.Action] = [
      .scrollUp, .scrollDown, .scrollRight, .press, .drag, .release,
    ]
    for step in 0..<600 {
      isStacked = step % 200 < 120
      window.send(keys.randomElement(using: &random)!)
      if step % 3 == 0 {
        window.send(
          mouse: .init(
            actions.randomElement(using: &random)!, column: .random(in: 0..<30, using: &random),
            row: .random(in: 0..<12, using: &random)))
      }
      let output = window.redraw()
      terminal.read(output, width: width)
      scrolls += output.contains("\u{1B}[r") ? 1 : 0
      window.resize(columns: 30, rows: 12)
      let repainted = Emulator(window.redraw(), width: width)
      guard terminal.cells == repainted.cells, terminal.modes == repainted.modes,
        !terminal.modes.contains(25) || terminal.cursor == repainted.cursor
      else {
        return XCTFail("step \(step): \(terminal.lines), not \(repainted.lines)")
      }
    }
    XCTAssertGreaterThan(scrolls, 20)
  }
}
