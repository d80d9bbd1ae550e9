import CellwheelTerminal
import XCTest

final class TerminalTextTests: XCTestCase {
  func testWideAndCombiningCharactersTakeTheirColumns() {
    let texts = ["abc", "你好", "e\u{301}", "👍", "👩‍👩‍👧", "❤\u{FE0F}", "🇸🇪", "a\tb", "\u{1B}"]
    XCTAssertEqual(texts.map(TerminalText.width), [3, 4, 1, 2, 2, 2, 2, 9, 2])
  }

  func testEveryPartOfAClusterGetsItsColumn() {
    XCTAssertEqual(["कि", "น้ำ", "ｶﾞ", "👍🏽", "\u{301}"].map(TerminalText.width), [2, 2, 2, 4, 1])
    XCTAssertEqual(TerminalText.wrap("\u{600}١", width: 80), ["<600>١"])
  }

  /// Searching all the blanks again for each line would take minutes.
  func testAWallOfTabsWraps() {
    XCTAssertEqual(
      TerminalText.wrap(String(repeating: "\t", count: 64_000), width: 8).count, 64_000)
  }

  func testTextWrapsAtSpacesAndWithinLongWords() {
    XCTAssertEqual(TerminalText.wrap("one two  three", width: 7), ["one two", "three"])
    XCTAssertEqual(TerminalText.wrap("  abcdefg\r\n\nh", width: 5), ["  abc", "defg", "", "h"])
    XCTAssertEqual(TerminalText.wrap("你好你", width: 5), ["你好", "你"])
    XCTAssertEqual(TerminalText.wrap("你a", width: 0), ["你", "a"])
  }

  func testControlCodesBecomeText() {
    XCTAssertEqual(
      TerminalText.wrap("\u{1B}[2J\u{0}\u{7F}\r\u{9B}\u{202E}", width: 80),
      ["^[[2J^@^?^M<9B><202E>"])
  }
}
