import Cellwheel
import XCTest

@testable import CellwheelTerminal

private final class Word: ReusableView, HasModel, TerminalView {
  var model = ""
  func draw(on canvas: TerminalCanvas) { canvas.write(model) }
}

final class ControlsTests: XCTestCase {
  private let host = TerminalHost(CollectionEngine(size: .zero), columns: 12, rows: 5)
  private var words = ["ant", "bee", "cat", "dog", "eel", "equine", "fox", "gnu", "hen", "quail"]
  private var heard: [String] = []
  private var selected: [Int] { host.engine.selectedPositions.map(\.item) }

  override func setUp() {
    host.engine.allowsMultipleSelection = true
    host.engine.allowsAnimation = false
    show()
  }

  private func show() {
    host.engine.set {
      CollectionSection(
        id: 0, items: words, itemID: \.self, view: Word.self, layout: .list(extent: 1)
      )
      .searchText { $0 }.onActivate { [unowned self] in heard.append($0) }.reorderable()
      .swipeActions(.trailing, view: Word.self, model: { _ in "Bin" }, extent: 3)
    }
  }

  private func drag(from start: (Int, Int), to end: (Int, Int), button: Int = 0) {
    host.send(mouse: .init(.press, column: start.0, row: start.1, button: button))
    if start != end { host.send(mouse: .init(.drag, column: end.0, row: end.1, button: button)) }
    host.send(mouse: .init(.release, column: end.0, row: end.1, button: button))
  }

  func testPageKeysHomeAndEndMoveTheFocus() {
    let focused = [TerminalKey.down, .pageDown, .end, .pageUp, .home].map {
      host.send($0)
      return host.engine.focusedPosition?.item
    }
    XCTAssertEqual(focused, [0, 3, 9, 6, 0])
    XCTAssertEqual(selected, [])
  }

  func testShiftSpaceAndControlASelectAndEnterOpens() {
    let keys: [TerminalKey] = [.down, .down.with(.shift), .down, .down, .typing(" "), .enter]
    keys.forEach(host.send)
    XCTAssertEqual(selected, [0, 1, 3])
    XCTAssertEqual(heard, ["dog"])
    host.send(.typing("a").with(.control))
    XCTAssertEqual(selected.count, 10)
    host.selectionFollowsFocus = true
    host.send(.up)
    XCTAssertEqual(selected, [2])
  }

  func testAQInsideANameIsTypedAndAtItsStartQuits() {
    for letter in "eq" { host.send(.typing(letter)) }
    XCTAssertEqual(selected, [5])
    XCTAssertFalse(host.hasQuit)
    for key in [TerminalKey.escape, .typing("q")] { host.send(key) }
    XCTAssert(host.hasQuit)
  }

  func testADoubleClickOpensAndARightClickOrShiftF10AsksForAMenu() {
    host.engine.onContextMenu = { [unowned self] positions, _ in
      heard.append("menu \(positions[0].item)")
    }
    for _ in 0..<2 { drag(from: (1, 1), to: (1, 1)) }
    drag(from: (1, 2), to: (1, 2), button: 2)
    host.send(.function(10).with(.shift))
    XCTAssertEqual(heard, ["bee", "menu 2", "menu 2"])
  }

  func testTheMouseAndControlArrowsSwipe() {
    drag(from: (9, 1), to: (7, 1))
    XCTAssertEqual(host.snapshot(), "ant\n         Bin\ncat\ndog\n\n")
    for key in [TerminalKey.escape, .down, .left.with(.control)] { host.send(key) }
    XCTAssertEqual(host.engine.swipedPosition?.item, 0)
    host.send(.right.with(.control))
    XCTAssertEqual(host.snapshot(), "ant\nbee\ncat\ndog\n\n")
  }

  func testTheMouseDragsTheWholeSelection() {
    host.engine.onMoveItems = { [unowned self] from, to in
      let moved = from.reversed().map { words.remove(at: $0.item) }
      words.insert(contentsOf: moved.reversed(), at: to.item)
      show()
    }
    for row in [0, 2] { drag(from: (1, row), to: (1, row)) }
    drag(from: (1, 0), to: (1, 2))
    XCTAssertEqual(words.prefix(5), ["bee", "dog", "ant", "cat", "eel"])
  }
}
