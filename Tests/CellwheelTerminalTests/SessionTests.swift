#if os(Linux)
  import Foundation
  import XCTest

  /// A real program in a real pseudo-terminal.
  final class SessionTests: XCTestCase {
    private func start(_ mode: String = "sync", rows: String = "one two three", before: String = "")
      -> PseudoTerminal
    {
      let terminal = PseudoTerminal("\(before) exec $fixture \(mode) \(rows)")
      terminal.waitFor("ready")
      return terminal
    }

    func testTasksAndTheAsyncPaginatorRunAndAreDrawnAtMostOnceAFrame() {
      for mode in ["sync", "async"] {
        let terminal = start(mode)
        terminal.type("p")
        terminal.waitFor("loaded")
        terminal.type("b")
        terminal.waitFor("burst 1999")
        terminal.waitFor("paced")
        terminal.type("q")
        XCTAssertEqual(terminal.waitForEnd(), 0)
        XCTAssertTrue(terminal.isRestored)
      }
    }

    func testNothingWakesWhileIdleAndRunStillWorksInsideATask() {
      for mode in ["sync", "async", "blocking"] {
        let terminal = start(mode)
        terminal.wait {
          let before = terminal.wakings
          usleep(300_000)
          return before > 0 && terminal.wakings == before
        }
        terminal.type("\u{1B}[B\u{1B}[B\r")
        terminal.waitFor("selected two")
        terminal.type("q")
        XCTAssertEqual(terminal.waitForEnd(), 0)
      }
    }

    func testAnAnimationRunsAndADragReorders() {
      let terminal = start(rows: "$(seq 100)")
      terminal.type("\u{1B}[<0;1;3M\u{1B}[<32;1;4M\u{1B}[<32;1;5M\u{1B}[<0;1;5m")
      terminal.wait { Emulator(terminal.text).lines.prefix(6) == ["1", "2", "4", "5", "3", "6"] }
      terminal.waitFor("moved")
      terminal.type("a")
      terminal.waitFor("100")
    }

    func testEveryLetterShowsWhateverTheTerminalThinksOfWidths() {
      let rows = ["हिन्दी भाषा किताब", "தமிழ் மொழி", "น้ำ ภาษาไทย ทำงาน", "ｶﾞｷﾞﾊﾟ", "한국어 é Ж", "👍🏽ok"]
      let terminal = start(rows: rows.map { "'\($0)'" }.joined(separator: " "))
      let opinions: [(Unicode.Scalar) -> Int] = [
        { _ in 1 }, { $0.isASCII ? 1 : 2 },
        { $0.properties.isGraphemeExtend || $0.properties.isEmojiModifier ? 0 : 1 },
      ]
      for opinion in opinions {
        let lines = Emulator(terminal.text, width: opinion).lines
        XCTAssertEqual(lines.prefix(5), rows.prefix(5))
        XCTAssertEqual(lines[5].filter { $0 != " " }, rows[5])
      }
    }

    func testASignalRestoresTheTerminalWhileACallbackIsStuck() {
      for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGVTALRM, SIGPROF, SIGIO] {
        let terminal = start()
        terminal.type("h")
        usleep(100_000)
        if signal == SIGINT { terminal.type("\u{3}") } else { kill(terminal.process, signal) }
        XCTAssertEqual(terminal.waitForEnd(), -signal)
        XCTAssertTrue(terminal.isRestored)
      }
    }

    func testATrapAStackOverflowAndExitRestoreTheTerminal() throws {
      for key in ["t", "o", "e"] {
        let terminal = start()
        XCTAssertFalse(terminal.isRestored)
        terminal.type(key)
        let status = try XCTUnwrap(terminal.waitForEnd())
        XCTAssertTrue(key == "e" ? status == 7 : status != 0)
        XCTAssertTrue(terminal.isRestored, key)
        let afterwards = terminal.text.components(separatedBy: "\u{1B}[?1049l").last ?? ""
        XCTAssertEqual(afterwards.contains("the reason for the trap"), key == "t")
      }
    }

    func testAfterAStopTheScreenIsRedrawnAndKeysWork() {
      let terminal = start()
      kill(terminal.process, SIGSTOP)
      terminal.resetModes()
      kill(terminal.process, SIGCONT)
      terminal.waitFor("three")
      XCTAssertTrue(terminal.isRaw)
      terminal.type("\u{1B}[B\r")
      terminal.waitFor("selected one")
      terminal.resize(rows: 2)
      terminal.wait { Emulator(terminal.text).lines == ["one", "selected one"] }
    }

    func testAStoppedJobEndsWhenItIsKilled() {
      let terminal = PseudoTerminal(
        "exec bash -c 'set -m; $fixture sync one; kill %1; while kill -0 %1 2>&-; do sleep 0.1; jobs; done; exit 9'"
      )
      terminal.waitFor("ready")
      terminal.type("\u{1A}")
      XCTAssertEqual(terminal.waitForEnd(), 9)
    }

    func testASignalThatTheParentIgnoresStaysIgnored() {
      let terminal = start(before: "trap '' HUP INT;")
      kill(terminal.process, SIGHUP)
      terminal.type("\u{3}")
      usleep(100_000)
      terminal.type("q")
      XCTAssertEqual(terminal.waitForEnd(), 0)
    }

    func testAnOldClickAnAltKeyAndAPasteAreNotTyped() {
      let terminal = start()
      // Column 81 is the letter q.
      terminal.type("\u{1B}[M q\"\u{1B}[M#q\"")
      terminal.waitFor("selected two")
      terminal.type("\u{1B}q")
      terminal.waitFor("alt q")
      terminal.type("\u{1B}[200~quite\u{1B}[201~")
      terminal.waitFor("pasted quite")
    }

    func testNoColorLeavesOnlyBoldAndInverse() {
      XCTAssertTrue(start().text.contains("[0;1;38;5;1m"))
      let plain = start(before: "export NO_COLOR=1;").text
      XCTAssertTrue(plain.contains("[0;1m"))
      XCTAssertFalse(plain.contains("38;5"))
    }

    func testOutputToAFullDeviceIsAnError() {
      for command in ["$fixture sync one", "$demo cells", "$demo cells --snapshot", "$demo --help"]
      {
        let terminal = PseudoTerminal("exec \(command) > /dev/full")
        XCTAssertEqual(terminal.waitForEnd(), 1)
        XCTAssertTrue(terminal.text.contains("cannot be written"), terminal.text)
      }
    }

    func testTheDemoShowsAPipeAsItArrivesWithKeysFromTheTerminal() {
      let terminal = PseudoTerminal(
        "(printf 'fir'; sleep 0.3; echo st; seq 30; sleep 60) | $demo text -")
      terminal.waitFor(" 1 first")
      terminal.type("\u{1B}[F")
      terminal.waitFor("31 30")
    }

    func testTheDemoFollowsAPipeAndAFile() {
      let piped = PseudoTerminal(
        "(seq 50; sleep 0.2; seq 51 30000; printf 'caf\\351\\n'; sleep 60) | $demo text - --follow")
      piped.waitFor("30000 30000")
      piped.waitFor("is not valid UTF-8")

      let path = NSTemporaryDirectory() + UUID().uuidString
      defer { try? FileManager.default.removeItem(atPath: path) }
      let file = PseudoTerminal(
        "seq 50 > \(path); (sleep 0.5; echo later >> \(path)) & $demo text \(path) --follow")
      file.waitFor("50 50")
      file.waitFor("51 later")
    }
  }
#endif
