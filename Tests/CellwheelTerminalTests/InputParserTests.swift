import CellwheelTesting
import XCTest

@testable import CellwheelTerminal

final class InputParserTests: XCTestCase {
  private static let keys: [(String, TerminalKey)] = [
    ("\u{1B}[A", .up), ("\u{1B}OB", .down), ("\u{1B}[5~", .pageUp), ("\u{1B}[6~", .pageDown),
    ("\u{1B}[1~", .home), ("\u{1B}[F", .end), ("\r", .enter), ("é", .typing("é")),
    ("👍", .typing("👍")),
    ("\t", .tab), ("\u{1B}[Z", .tab.with(.shift)), ("\u{1B}[3~", .delete), ("\u{1B}[2~", .insert),
    ("\u{1B}OP", .function(1)), ("\u{1B}[15~", .function(5)),
    ("\u{1B}[24;5~", .function(12).with(.control)),
    ("\u{1B}[[B", .function(2)), ("\u{1B}[1;6C", .right.with([.shift, .control])),
    ("\u{1B}\u{1B}[B", .down.with(.alt)), ("\u{1B}[3$", .delete.with(.shift)),
    ("\u{1B}q", .typing("q").with(.alt)),
    ("\u{1B}é", .typing("é").with(.alt)), ("\u{1}", .typing("a").with(.control)),
    ("\u{1B}[200~q\r\u{1B}[Aé\u{1B}[201~", .paste("q\n\u{1B}[Aé")),
  ]
  private static let mice: [(String, TerminalMouseEvent)] = [
    ("\u{1B}[<0;3;4M", .init(.press, column: 2, row: 3)),
    ("\u{1B}[<32;300;4M", .init(.drag, column: 299, row: 3)),
    ("\u{1B}[<18;3;4m", .init(.release, column: 2, row: 3, button: 2, modifiers: .control)),
    ("\u{1B}[<65;1;1M", .init(.scrollDown, column: 0, row: 0)),
    ("\u{1B}[<66;1;1M", .init(.scrollLeft, column: 0, row: 0)),
    ("\u{1B}[M q!", .init(.press, column: 80, row: 0)),
    ("\u{1B}[M#q!", .init(.release, column: 80, row: 0)),
  ]
  private static let unknown = [
    "\u{1B}[99~", "\u{1B}[<0;99999999999999999999;1M", "\u{1B}[?62;4c", "\u{1B}[12;40R", "\u{1B}[I",
    "\u{1B}[?2026;2$y", "\u{1B}]11;rgb:0/0/q\u{7}", "\u{1B}P1$r0q\u{1B}\\",
    "\u{1B}_Gq=1;OK\u{1B}\\",
    "\u{1B}Nq", "\u{1B}Oq", "\u{1B}[" + String(repeating: "1;", count: 200) + "q", "\u{9B}",
  ]

  private func parse(_ bytes: [UInt8], splitBy random: inout SeededGenerator) -> [Input] {
    var (parser, rest, inputs) = (InputParser(), bytes[...], [Input]())
    while !rest.isEmpty {
      let count = Int.random(in: 1...7, using: &random)
      inputs += parser.parse(rest.prefix(count))
      rest = rest.dropFirst(count)
    }
    return inputs
  }

  func testKnownInputIsDeliveredAndUnknownSequencesAreNotHoweverTheyAreSplit() {
    let samples: [(String, Input?)] =
      Self.keys.map { ($0, .key($1)) } + Self.mice.map { ($0, .mouse($1)) }
      + Self.unknown.map { ($0, nil) }
    var random = SeededGenerator(seed: 1)
    for _ in 0..<100 {
      let order = samples.shuffled(using: &random)
      XCTAssertEqual(parse(order.flatMap(\.0.utf8), splitBy: &random), order.compactMap(\.1))
    }
  }

  func testRandomBytesGiveTheSameInputWholeOrSplitAndLeaveTheParserUsable() {
    var random = SeededGenerator(seed: 2)
    let likely = Array("\u{1B}\u{1B}\u{1B}[[[<;;012~MOP]\u{7}".utf8)
    for _ in 0..<1_000 {
      let bytes = (0..<60).map { _ in
        Bool.random(using: &random)
          ? likely.randomElement(using: &random)! : UInt8.random(in: 0...255, using: &random)
      }
      var parser = InputParser()
      XCTAssertEqual(parser.parse(bytes), parse(bytes, splitBy: &random))
      _ = parser.giveUp()
      XCTAssertEqual(parser.parse("x".utf8), [.key(.typing("x"))])
    }
  }

  func testALoneEscapeIsAKeyOnceNothingFollows() {
    var parser = InputParser()
    XCTAssertEqual(parser.parse([0x1B]), [])
    XCTAssertEqual(parser.giveUp(), [.key(.escape)])
    XCTAssertEqual(parser.parse("\u{1B}P".utf8) + parser.giveUp(), [.key(.typing("P").with(.alt))])
  }

  func testAHugePasteComesInPiecesWithNothingLost() {
    var parser = InputParser()
    let text = String(repeating: "你", count: 400_000)
    let pieces = parser.parse("\u{1B}[200~\(text)\u{1B}[201~".utf8).map {
      if case .key(let key) = $0 { key.pastedText ?? "" } else { "" }
    }
    XCTAssertEqual(pieces.count, 2)
    XCTAssertTrue(pieces.joined() == text)
  }

  func testALetterAfterAltBracketIsTypedAndTwoEscapesAreTwo() {
    var parser = InputParser()
    XCTAssertEqual(
      parser.parse("\u{1B}[q".utf8), [.key(.typing("[").with(.alt)), .key(.typing("q"))])
    XCTAssertEqual(
      parser.parse("\u{1B}\u{1B}".utf8) + parser.giveUp(), [.key(.escape), .key(.escape)])
  }
}
