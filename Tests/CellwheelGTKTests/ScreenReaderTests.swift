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
      return Array(heard.filter { $0.hasPrefix("list, ") || $0.hasPrefix("table, ") }.dropFirst())
    }

    func testAScreenReaderHearsAGridWithRowAndColumnNumbers() throws {
      XCTAssertEqual(
        try listen(to: "sheet", "Day", "ctrl+Home", "Right", "Down"),
        [
          "table, Day, row 1, column 1, selected", "table, Station 1, row 1, column 2, selected",
          "table, Rain, row 2, column 2, selected",
        ])
    }

    func testAScreenReaderHearsEachMoveOfTheFocusInATree() throws {
      XCTAssertEqual(
        try listen(to: "files", "Documents", "Home", "Down", "Down", "Right", "Down"),
        [
          "list, Documents, 1 of 18, selected, expandable, expanded",
          "list, Archive, 2 of 18, selected, expandable",
          "list, Drafts, 3 of 18, selected, expandable, expanded",
          "list, 2024, 4 of 18, selected, expandable",
          "list, 2025, 5 of 18, selected, expandable",
        ])
    }
  }
#endif
