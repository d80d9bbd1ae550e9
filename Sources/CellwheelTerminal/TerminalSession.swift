#if canImport(Glibc) || canImport(Darwin)
  #if canImport(Glibc)
    import Glibc
  #else
    import Darwin
  #endif

  /// The end of a pipe into which signal handlers write their number, which is all that they may
  /// safely do. It is set before they are installed, and only one session runs at a time.
  nonisolated(unsafe) private var signalWriter: Int32 = -1

  /// The terminal in raw mode, on its alternate screen, with the mouse on.
  final class TerminalSession {
    enum Event {
      case bytes([UInt8])
      case silence
      /// The size has changed, or the screen must be drawn afresh.
      case resized
      case ended
    }

    private static let signals: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH]

    private var original: termios = termios()
    private var signalPipe: [Int32] = [-1, -1]
    private var oldActions: [sigaction] = []
    /// The signal that ended the session, to be raised again once the terminal is restored.
    private var fatalSignal: Int32?

    /// Takes over the terminal, or fails if there is none.
    init?() {
      guard isatty(STDOUT_FILENO) == 1, tcgetattr(STDIN_FILENO, &original) == 0,
        getenv("TERM").map({ String(cString: $0) }) != "dumb", pipe(&signalPipe) == 0
      else { return nil }
      signalWriter = signalPipe[1]
      _ = fcntl(signalWriter, F_SETFL, O_NONBLOCK)
      enter()
    }

    var size: (columns: Int, rows: Int) {
      var window = winsize()
      guard ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &window) == 0, window.ws_col > 0,
        window.ws_row > 0
      else { return (80, 24) }
      return (Int(window.ws_col), Int(window.ws_row))
    }

    func close() {
      leave()
      for end in signalPipe { closeDescriptor(end) }
      if let fatalSignal { raise(fatalSignal) }
    }

    func write(_ text: String) {
      var rest = Array(text.utf8)[...]
      while !rest.isEmpty {
        let written = rest.withUnsafeBytes { writeBytes(STDOUT_FILENO, $0.baseAddress, $0.count) }
        if written < 0, errno != EINTR, errno != EAGAIN { return }
        rest = rest.dropFirst(max(0, written))
      }
    }

    /// Waits for input or a signal, for a time or for ever.
    func nextEvent(milliseconds: Int32?) -> Event {
      var sources = [signalPipe[0], STDIN_FILENO].map {
        pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
      }
      var ready: Int32
      repeat { ready = poll(&sources, 2, milliseconds ?? -1) } while ready < 0 && errno == EINTR
      guard ready > 0 else { return ready == 0 ? .silence : .ended }

      var bytes = [UInt8](repeating: 0, count: 1_024)
      if sources[0].revents != 0, read(signalPipe[0], &bytes, 1) == 1 {
        return event(forSignal: Int32(bytes[0]))
      }
      let count = read(STDIN_FILENO, &bytes, bytes.count)
      return count > 0 ? .bytes(Array(bytes[..<count])) : .ended
    }

    private func event(forSignal number: Int32) -> Event {
      if number == SIGTSTP {
        leave()
        raise(SIGTSTP)
        enter()
      } else if number != SIGWINCH {
        fatalSignal = number
        return .ended
      }
      return .resized
    }

    private func enter() {
      oldActions = Self.signals.map { number in
        var old = sigaction()
        sigaction(number, nil, &old)
        signal(number) { number in
          let saved = errno
          var byte = UInt8(truncatingIfNeeded: number)
          _ = writeBytes(signalWriter, &byte, 1)
          errno = saved
        }
        return old
      }
      var raw = original
      cfmakeraw(&raw)
      raw.c_lflag |= tcflag_t(ISIG)
      tcsetattr(STDIN_FILENO, TCSADRAIN, &raw)
      // The alternate screen, no cursor, no wrapping, and mouse buttons in the long format.
      write("\u{1B}[?1049h\u{1B}[?25l\u{1B}[?7l\u{1B}[?1000h\u{1B}[?1006h")
    }

    private func leave() {
      write("\u{1B}[?1006l\u{1B}[?1000l\u{1B}[0m\u{1B}[?7h\u{1B}[?25h\u{1B}[?1049l")
      tcsetattr(STDIN_FILENO, TCSADRAIN, &original)
      for (number, var action) in zip(Self.signals, oldActions) { sigaction(number, &action, nil) }
    }
  }

  // Inside the class, its own `write` and `close` hide the system's.
  private func writeBytes(_ descriptor: Int32, _ bytes: UnsafeRawPointer?, _ count: Int) -> Int {
    write(descriptor, bytes, count)
  }

  private func closeDescriptor(_ descriptor: Int32) {
    close(descriptor)
  }
#endif
