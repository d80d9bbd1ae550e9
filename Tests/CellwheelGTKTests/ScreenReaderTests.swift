#if GTK
  import Cellwheel
  import CellwheelGTK
  import XCTest

  final class ScreenReaderTests: WindowTestCase {
    /// Returns what is said after each key, for the real tree of accessible objects.
    private func listen(to arguments: String...) throws -> [Substring] {
      let (listener, pipe) = (Process(), Pipe())
      let script = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
        .appendingPathComponent("listen.py")
      listener.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      listener.arguments =
        [
          "-u", "GTK_A11Y", "dbus-run-session", "/usr/bin/python3", script.path,
          Bundle.main.bundlePath + "/cellwheel-gallery",
        ] + arguments
      (listener.standardOutput, listener.standardError) = (pipe, FileHandle.nullDevice)
      try listener.run()
      listener.waitUntilExit()
      let heard = String(decoding: pipe.fileHandleForReading.availableData, as: UTF8.self).split(
        separator: "\n")
      // The first is for the click that gives the window the focus.
      return Array(
        heard.filter { ["focus", "during", "after"].contains(where: $0.hasPrefix) }.dropFirst())
    }

    func testAScreenReaderHearsAGridsPlacesAndTheStartAndEndOfAnEdit() throws {
      XCTAssertEqual(
        try listen(to: "sheet", "Day", "ctrl+Home", "Right", "Down", "Down", "7", "Escape")
          .dropFirst().map { $0.replacing(/\d+\.\d/, with: "N") },
        [
          "focus: table cell, Station 1, row 1, column 2, selected",
          "focus: table cell, Rain, row 2, column 2, selected",
          "focus: table cell, N, row 3, column 2, selected", "focus: editor, row 3, column 2",
          "focus: table cell, N, row 3, column 2, selected",
        ])
    }

    func testAScreenReaderHearsATreesLevelsAndTheSelectedRows() throws {
      XCTAssertEqual(
        try listen(to: "files", "Documents", "Home", "shift+Tab", "shift+Down", "Down", "Right"),
        [
          "focus: table cell, , row 1, column 2, level 1, selected, expandable, expanded",
          "focus: table cell, Documents, row 1, column 1, level 1, selected, expandable, expanded",
          "focus: table cell, Archive, row 2, column 1, level 2, selected, expandable",
          "focus: table cell, Drafts, row 3, column 1, level 2, selected, expandable, expanded",
          "focus: table cell, 2024, row 4, column 1, level 3, selected, expandable",
        ])
    }

    func testAfterAScrollEachRowHasItsOwnNameAndPlaceInOrder() throws {
      let heard = try listen(to: "rows", "Row 1, view 1", "wheel")
      let rows = heard.compactMap {
        $0.firstMatch(of: /^after: list item, Row (\d+), view \d+, (\d+)\//)
      }
      let numbers = rows.map { Int($0.1)! }
      XCTAssertEqual(rows.map(\.1), rows.map(\.2))
      XCTAssert(numbers.count > 10 && numbers.last! > 20 && numbers == numbers.sorted(), "\(heard)")
      XCTAssertGreaterThan(heard.count { $0.hasPrefix("during: list item, Row") }, 30)
    }
  }
#endif
