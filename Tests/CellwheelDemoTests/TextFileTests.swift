import Foundation
import XCTest

@testable import CellwheelDemo

final class TextFileTests: XCTestCase {
  private func lines(_ bytes: some Sequence<UInt8>) -> [String]? {
    TextFile(bytes: Array(bytes))?.map(\.text)
  }

  func testEveryLineEndingAndEncodingReadsAlike() {
    let expected = ["one", "", "två 👍"]
    for ending in ["\n", "\r\n", "\r"] {
      for text in [expected.joined(separator: ending), expected.joined(separator: ending) + ending]
      {
        let units = Array(("\u{FEFF}" + text).utf16)
        XCTAssertEqual(lines(text.utf8), expected)
        XCTAssertEqual(lines(("\u{FEFF}" + text).utf8), expected)
        XCTAssertEqual(lines(units.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }), expected)
        XCTAssertEqual(lines(units.flatMap { [UInt8($0 >> 8), UInt8($0 & 255)] }), expected)
      }
    }
  }

  func testInvalidBytesAreReplaced() {
    XCTAssertEqual(lines([0x61, 0xFF, 0x62]), ["a\u{FFFD}b"])
    XCTAssertEqual(lines([0xFF, 0xFE, 0x61, 0, 0x62]), ["a\u{FFFD}"])
    XCTAssertEqual(lines([]), [])
  }

  func testAVeryLongLineIsSplitWithoutLoss() throws {
    let long = String(repeating: "你", count: 50_000)
    let file = try XCTUnwrap(TextFile(bytes: Array((long + "\nend").utf8)))
    XCTAssertEqual(file.map(\.number), [1, nil, nil, 2])
    XCTAssertEqual(file.dropLast().map(\.text).joined(), long)
  }

  func testAFileThatCannotBeShownGetsOneClearLine() throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    try Data().write(to: folder.appendingPathComponent("big"))
    try FileHandle(forWritingTo: folder.appendingPathComponent("big")).truncate(atOffset: 257 << 20)

    let endings = [
      "/none\n": #"/none\n" cannot be opened: No such file or directory."#,
      "": "is a folder. Name a text file.",
      "/big": "is over the limit of 256 MiB.",
    ]
    for (name, ending) in endings {
      XCTAssertThrowsError(try TextFile(path: folder.path + name)) {
        XCTAssertTrue("\($0)".hasSuffix(ending), "\($0)")
      }
    }
  }
}
