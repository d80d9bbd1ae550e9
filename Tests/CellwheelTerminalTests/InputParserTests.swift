import XCTest

@testable import CellwheelTerminal

final class InputParserTests: XCTestCase {
  func testInputIsTheSameWholeOrByteByByte() {
    let text =
      "\u{1B}[A\u{1B}OB\u{1B}[5~\u{1B}[6~\u{1B}[1~\u{1B}[F\ré\u{1B}[<0;3;4M\u{1B}[<0;3;4m\u{1B}[<65;1;1M"
    let keys: [TerminalKey] = [.up, .down, .pageUp, .pageDown, .home, .end, .enter, .typing("é")]
    let expected =
      keys.map(Input.key) + [
        .press(column: 2, row: 3), .release(column: 2, row: 3), .wheel(steps: 1),
      ]
    var parser = InputParser()
    XCTAssertEqual(parser.parse(text.utf8), expected)
    XCTAssertEqual(text.utf8.flatMap { parser.parse([$0]) }, expected)
  }

  func testUnknownSequencesAreSkipped() {
    var parser = InputParser()
    let text = "\u{1B}[15~\u{1B}[<0;99999999999999999999;1M\u{1B}[1\u{1B}[Cq"
    XCTAssertEqual(parser.parse(text.utf8), [.key(.right), .key(.typing("q"))])
  }

  func testALoneEscapeIsAKeyOnceNothingFollows() {
    var parser = InputParser()
    XCTAssertEqual(parser.parse([0x1B]), [])
    XCTAssertEqual(parser.giveUp(), [.key(.escape)])
  }
}
