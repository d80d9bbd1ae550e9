#if os(Linux)
  import Foundation
  import XCTest

  /// A program of this package, running in a real pseudo-terminal of 100 by 10.
  final class PseudoTerminal {
    static let products = Bundle.main.bundleURL.path

    /// Everything that the program has written.
    private(set) var output = Data()
    private(set) var process: pid_t = 0
    private var (master, slave): (Int32, Int32) = (-1, -1)
    private var status: Int32?

    /// Runs a shell command, in which `$fixture` and `$demo` name the two programs.
    init(_ command: String) {
      var size = winsize(ws_row: 10, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0)
      precondition(openpty(&master, &slave, nil, nil, &size) == 0)
      for end in [master, slave] { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
      var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
      posix_spawn_file_actions_init(&actions)
      posix_spawn_file_actions_addopen(&actions, 0, ttyname(slave), O_RDWR, 0)
      for descriptor: Int32 in [1, 2] { posix_spawn_file_actions_adddup2(&actions, 0, descriptor) }
      var all = sigset_t()
      sigfillset(&all)
      posix_spawnattr_init(&attributes)
      posix_spawnattr_setsigdefault(&attributes, &all)
      // 0x80 starts a new session, whose controlling terminal is the first that it opens.
      posix_spawnattr_setflags(&attributes, Int16(0x80 | POSIX_SPAWN_SETSIGDEF))
      let arguments = ["sh", "-c", "ulimit -c 0; " + command].map { (text: String) in strdup(text) }
      let environment = [
        "TERM=xterm", "PATH=/usr/bin:/bin", "SWIFT_BACKTRACE=enable=no",
        "ASAN_OPTIONS=detect_leaks=0",
        "fixture=\(Self.products)/TerminalFixture", "demo=\(Self.products)/cellwheel-demo",
      ].map { (text: String) in strdup(text) }
      precondition(
        posix_spawn(
          &process, "/bin/sh", &actions, &attributes, arguments + [nil], environment + [nil]) == 0)
      for string in arguments + environment { free(string) }
      posix_spawn_file_actions_destroy(&actions)
    }

    deinit {
      if status == nil {
        kill(-process, SIGKILL)
        waitpid(process, nil, 0)
      }
      close(master)
      close(slave)
    }

    var text: String { String(decoding: output, as: UTF8.self) }

    var isRaw: Bool {
      var settings = termios()
      tcgetattr(slave, &settings)
      return settings.c_lflag & tcflag_t(ICANON | ECHO) == 0
    }

    /// Whether the modes are as a shell expects them.
    var isRestored: Bool {
      let screen = Emulator(text)
      return !isRaw && screen.modes == [7, 25]
    }

    /// How often the program's threads have gone to sleep, which they do after each waking.
    var wakings: Int {
      let threads =
        (try? FileManager.default.contentsOfDirectory(atPath: "/proc/\(process)/task")) ?? []
      return threads.reduce(0) { sum, thread in
        let status =
          (try? String(contentsOfFile: "/proc/\(process)/task/\(thread)/status", encoding: .utf8))
          ?? ""
        return sum
          + status.split(separator: "\n").filter { $0.contains("ctxt_switches") }
          .compactMap { Int($0.filter(\.isNumber)) }.reduce(0, +)
      }
    }

    func type(_ keys: String) {
      XCTAssertEqual(write(master, keys, keys.utf8.count), keys.utf8.count)
    }

    func resetModes() {
      var settings = termios()
      tcgetattr(slave, &settings)
      settings.c_lflag |= tcflag_t(ICANON | ECHO)
      tcsetattr(slave, TCSANOW, &settings)
      output = Data()
    }

    func resize(rows: UInt16) {
      var size = winsize(ws_row: rows, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0)
      _ = ioctl(master, UInt(TIOCSWINSZ), &size)
    }

    func wait(file: StaticString = #filePath, line: UInt = #line, until condition: () -> Bool) {
      let deadline = Date(timeIntervalSinceNow: 20)
      while !condition() {
        guard Date() < deadline else {
          return XCTFail(
            "It never happened. The screen: \(Emulator(text).lines)", file: file, line: line)
        }
        drain()
      }
    }

    func waitFor(_ wanted: String, file: StaticString = #filePath, line: UInt = #line) {
      wait(file: file, line: line) { Emulator(text).lines.contains { $0.contains(wanted) } }
    }

    /// Returns the exit status, or minus the number of the signal that ended it.
    func waitForEnd(file: StaticString = #filePath, line: UInt = #line) -> Int32? {
      var raw: Int32 = 0
      wait(file: file, line: line) {
        if status == nil, waitpid(process, &raw, WNOHANG) == process {
          status = raw & 0x7F == 0 ? raw >> 8 : -(raw & 0x7F)
        }
        return status != nil
      }
      drain()
      return status
    }

    private func drain() {
      var (ready, bytes) = (
        pollfd(fd: master, events: Int16(POLLIN), revents: 0), [UInt8](repeating: 0, count: 4_096)
      )
      var timeout: Int32 = 20
      while poll(&ready, 1, timeout) > 0, case let count = read(master, &bytes, bytes.count),
        count > 0
      {
        output += bytes[..<count]
        timeout = 0
      }
    }
  }
#endif
