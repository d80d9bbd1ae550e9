import CellwheelTerminal
import Foundation
import XCTest

@testable import CellwheelDemo

final class TextTests: XCTestCase {
  private let folder = FileManager.default.temporaryDirectory.appendingPathComponent(
    UUID().uuidString)

  override func setUpWithError() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  }

  override func tearDownWithError() throws {
    try FileManager.default.removeItem(at: folder)
  }

  private func read(_ data: Data, as name: String? = nil) throws -> String {
    try data.write(to: folder.appendingPathComponent("text"))
    let screen = try TextScreen(
      path: folder.path + "/text", decoder: name.map { try XCTUnwrap(TextDecoder(named: $0)) },
      follows: false, isLive: false)
    return screen.pager.lines.map(\.text).joined(separator: "\n")
  }

  func testBrowsingFiltersAndSaysWhyAFileHasNoText() throws {
    for (name, text) in [
      "apple": "red\r\nsweet", "Éclair": "cream", "fig.bin": "\0\u{1}",
      "zest": String(repeating: "sour\n", count: 300_000),
    ] {
      try Data(text.utf8).write(to: folder.appendingPathComponent(name))
    }
    mkfifo(folder.path + "/pipe", 0o600)
    let screen = try BrowseScreen(folder: folder.path)
    func show(_ keys: [TerminalKey]) -> String {
      keys.forEach(screen.host.send)
      return screen.host.snapshot()
    }
    XCTAssert(show([]).contains("2 sweet") && show([.down]).contains("1 cream"))
    XCTAssert(
      show([.down]).contains("binary") && show([.down]).contains("pipe or a device")
        && show([.down]).contains("sour"))
    XCTAssert(show([.tab, .down]).contains("   2 sour"))
    XCTAssert(show("/ecl".map(TerminalKey.typing) + [.enter]).contains("1 of 5 files, 1 line "))
    XCTAssert(show([.escape]).contains("5 of 5 files, 1 line "))
    XCTAssertThrowsError(try BrowseScreen(folder: folder.path + "/none")) {
      XCTAssert("\($0)".hasSuffix("No such file or directory."), "\($0)")
    }
  }

  func testEveryLineEndingReadsAlikeWholeOrInPieces() {
    let expected = ["one", "", "två 👍"]
    for ending in ["\n", "\r\n", "\r"] {
      for text in [expected.joined(separator: ending), expected.joined(separator: ending) + ending]
      {
        var (whole, pieces) = (TextLines(), TextLines())
        XCTAssertTrue(
          whole.append(text) && text.unicodeScalars.allSatisfy { pieces.append(String($0)) })
        XCTAssertEqual(whole.map(\.text), expected)
        XCTAssertEqual(Array(pieces), Array(whole))
      }
    }
  }

  func testAByteOrderMarkNamesTheEncoding() throws {
    for encoding: String.Encoding in [
      .utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian,
    ] {
      XCTAssertEqual(try read("\u{FEFF}två 👍".data(using: encoding)!), "två 👍")
    }
    XCTAssertEqual(try read(Data()), "")
  }

  func testAnotherEncodingIsRefusedByNameAndReadOnRequest() throws {
    let latin = Data([0x63, 0x61, 0x66, 0xE9])
    XCTAssertThrowsError(try read(latin)) { XCTAssertTrue("\($0)".contains("--encoding"), "\($0)") }
    XCTAssertEqual(try read(latin, as: "latin-1"), "café")
    XCTAssertEqual(try read("\u{FEFF}é".data(using: .utf32BigEndian)!, as: "utf-32be"), "é")
  }

  func testEveryEncodingThatTheSystemKnowsIsRead() throws {
    XCTAssertEqual(try read(Data([0x63, 0x61, 0x66, 0x8E]), as: "macintosh"), "café")
    XCTAssertEqual(try read(Data([0xF9, 0xEC]), as: "windows-1255"), "של")
    XCTAssertEqual(try read(Data([0x61, 0xC6, 0xFC, 0xCB, 0xDC]), as: "euc-jp"), "a日本")
    XCTAssertEqual(try read(Data([0xC4, 0xC1]), as: "koi8-r"), "да")
    XCTAssertNil(TextDecoder(named: "nonsense"))
    XCTAssertThrowsError(try read(Data([0x61, 0xFF, 0xFF]), as: "euc-jp"))
  }

  func testDamagedUTF8IsShownOnRequestAndTheRefusalSaysSo() throws {
    let damaged = Data([0x61, 0xFF, 0xC3, 0xA9, 0xE2, 0x82])
    XCTAssertThrowsError(try read(damaged)) {
      XCTAssert("\($0)".contains("--encoding utf-8"), "\($0)")
    }
    XCTAssertEqual(try read(damaged, as: "UTF8"), "a\u{FFFD}é\u{FFFD}")
  }

  func testAStreamKeepsHalfACharacterForLater() throws {
    let encodings: [String: String.Encoding] = [
      "utf-8": .utf8, "utf-16le": .utf16LittleEndian, "utf32be": .utf32BigEndian, "utf-16": .utf16,
    ]
    for (name, encoding) in encodings {
      let decoder = try XCTUnwrap(TextDecoder(named: name))
      let pieces = "aé👍\n".data(using: encoding)!.map { decoder.decode([$0], isLast: false) }
      XCTAssertEqual(pieces.map(\.text).joined(), "aé👍\n")
      XCTAssertTrue(pieces.allSatisfy(\.isValid))
    }
  }

  func testAVeryLongLineIsSplitWithoutLoss() {
    let long = String(repeating: "你", count: 50_000)
    var lines = TextLines()
    XCTAssertTrue(lines.append(long + "\nend"))
    XCTAssertEqual(lines.map(\.number), [1, nil, nil, 2])
    XCTAssertEqual(lines.dropLast().map(\.text).joined(), long)
  }

  func testAFileThatCannotBeShownGetsOneClearLine() throws {
    try Data().write(to: folder.appendingPathComponent("big"))
    try FileHandle(forWritingTo: folder.appendingPathComponent("big")).truncate(atOffset: 257 << 20)
    let endings = [
      "/none\n": #"/none\n" cannot be opened: No such file or directory."#,
      "": "is a folder, not a text file.",
      "/big": "is over the limit of 256 MiB.",
    ]
    for (name, ending) in endings {
      XCTAssertThrowsError(try TextSource(path: folder.path + name)) {
        XCTAssertTrue("\($0)".hasSuffix(ending), "\($0)")
      }
    }
  }
}
