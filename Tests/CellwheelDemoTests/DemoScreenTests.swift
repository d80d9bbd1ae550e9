import CellwheelTerminal
import CellwheelTesting
import XCTest

@testable import CellwheelDemo

final class DemoScreenTests: XCTestCase {
  private func play(_ name: String, _ keys: [TerminalKey] = []) throws -> any Playable {
    guard case .show(let screen, _) = try Command(parsing: [name]) else {
      throw CancellationError()
    }
    let player = try screen()
    for key in keys { player.host.send(key) }
    return player
  }

  private func shows(_ text: String, _ name: String, _ keys: [TerminalKey]) throws -> Bool {
    let player = try play(name, keys)
    return withExtendedLifetime(player) { player.host.snapshot().contains(text) }
  }

  func testEveryScreenStaysWholeUnderRandomKeys() throws {
    var random = SeededGenerator(seed: 1)
    let keys =
      [.up, .down, .left, .right, .pageUp, .pageDown, .home, .end, .enter]
      + "vlo/+-".map(TerminalKey.typing)
    for name in ["cells", "users", "sections", "covers", "table", "chat"] {
      let player = try play(name)
      (player.host as! TerminalHost).engine.onDiagnostic = { XCTFail("\(name): \($0)") }
      for _ in 0..<60 {
        player.host.send(keys.randomElement(using: &random)!)
        XCTAssertEqual(ScreenChecker((player.host as! TerminalHost).engine).faults(), [], name)
      }
      XCTAssertEqual(player.host.snapshot().count { $0 == "\n" }, 24)
    }
  }

  func testEachScreensOwnKeysWork() throws {
    XCTAssertTrue(
      try shows("Tapped User 3", "users", "/elm".map(TerminalKey.typing) + [.enter, .down, .enter]))
    XCTAssertTrue(try shows("Loading failed", "users", [.typing("o")]))
    XCTAssertTrue(try shows("User 1 ", "users", [.typing("o"), .typing("o")]))
    XCTAssertTrue(try shows("Picked Amber", "sections", [.down, .right, .enter]))
    XCTAssertTrue(try shows("own frames", "covers", [.typing("l")]))
    XCTAssertTrue(try shows("Row 3, at y = 4", "table", [.typing("+")]))
    XCTAssertTrue(try shows("#501", "chat", [.enter]))
    XCTAssertTrue(try shows("80 items", "chat", [.home]))
  }

  func testABadCommandLineIsRefused() {
    for arguments in [["nope"], ["text"], ["chat", "extra"], ["chat", "--fast"]] {
      XCTAssertThrowsError(try Command(parsing: arguments)) {
        XCTAssertEqual(($0 as? DemoError)?.status, 2)
      }
    }
  }
}
