#if GTK
  import Cellwheel
  import CellwheelGTK
  import XCTest

  final class ScreenReaderTests: WindowTestCase {
    func testAScreenReaderHearsEachMoveOfTheFocusInATree() throws {
      let (listener, pipe) = (Process(), Pipe())
      let script = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
        .appendingPathComponent("listen.py")
      listener.executableURL = URL(fileURLWithPath: "/usr/bin/env")
      listener.arguments = [
        "-u", "GTK_A11Y", "dbus-run-session", "/usr/bin/python3", script.path,
        Bundle.main.bundlePath + "/cellwheel-gallery",
      ]
      (listener.standardOutput, listener.standardError) = (pipe, FileHandle.nullDevice)
      try listener.run()
      listener.waitUntilExit()
      let heard = String(decoding: pipe.fileHandleForReading.availableData, as: UTF8.self).split(
        separator: "\n")
      XCTAssertEqual(
        heard.filter { $0.hasPrefix("list item") },
        [
          "list item, Documents, 1 of 18, selected, expandable, expanded",
          "list item, Archive, 2 of 18, selected, expandable",
          "list item, Drafts, 3 of 18, selected, expandable, expanded",
          "list item, 2024, 4 of 18, selected, expandable",
          "list item, 2025, 5 of 18, selected, expandable",
        ])
    }
  }
#endif
