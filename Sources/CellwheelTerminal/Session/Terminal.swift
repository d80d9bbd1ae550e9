import CellwheelCTerminal
import Foundation

/// The terminal, taken over. It listens on a queue of its own, and keeps what comes until asked.
///
/// The lock guards `events`. Everything else is constant.
final class Terminal: @unchecked Sendable {
  enum Event: Equatable {
    case bytes([UInt8])
    case resized
    /// The program was stopped, and goes on.
    case continued
    case ended
  }

  private let lock: NSLock = NSLock()
  private var events: [Event] = [.resized]
  private let queue: DispatchQueue = DispatchQueue(label: "CellwheelTerminal")
  private let readers: [any DispatchSourceRead]
  private let timer: any DispatchSourceTimer

  /// Returns a new descriptor for the keys, or nil if there is no terminal to show a screen in.
  static func openKeyboard() -> Int32? {
    guard isatty(STDOUT_FILENO) == 1, ProcessInfo.processInfo.environment["TERM"] != "dumb" else {
      return nil
    }
    // By its own name, because macOS cannot poll /dev/tty.
    let keyboard =
      isatty(STDIN_FILENO) == 1
      ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
      : ttyname(STDOUT_FILENO).map { open($0, O_RDWR | O_CLOEXEC | O_NOCTTY) } ?? -1
    return keyboard < 0 ? nil : keyboard
  }

  /// Takes over the terminal, or fails if there is none.
  ///
  /// - Parameter wake: Called on any thread, when there are events or an alarm is due.
  init?(wake: @escaping @Sendable () -> Void) {
    guard let keyboard = Self.openKeyboard() else { return nil }
    let signals = cellwheel_terminal_open(keyboard)
    guard signals >= 0 else {
      close(keyboard)
      return nil
    }
    readers = [keyboard, signals].map { [queue] in
      DispatchSource.makeReadSource(fileDescriptor: $0, queue: queue)
    }
    timer = DispatchSource.makeTimerSource(queue: queue)
    timer.setEventHandler(handler: wake)
    readers[0].setEventHandler { [weak self] in
      self?.receive(from: keyboard) { [.bytes($0)] }
      wake()
    }
    readers[0].setCancelHandler { close(keyboard) }
    readers[1].setEventHandler { [weak self] in
      self?.receive(from: signals) {
        $0.map { $0 == SIGWINCH ? .resized : $0 == SIGCONT ? .continued : .ended }
      }
      wake()
    }
    timer.activate()
    for reader in readers { reader.activate() }
  }

  var size: (columns: Int, rows: Int) {
    var window = winsize()
    guard ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &window) == 0, window.ws_col > 0, window.ws_row > 0
    else { return (80, 24) }
    return (Int(window.ws_col), Int(window.ws_row))
  }

  /// Takes the terminal over again. In the background, this stops the program until it is in the foreground.
  func resume() {
    cellwheel_terminal_resume()
  }

  func restore() {
    cellwheel_terminal_close()
    timer.cancel()
    for reader in readers { reader.cancel() }
  }

  /// Returns false if the terminal has gone.
  func write(_ text: String) -> Bool { cellwheel_terminal_write(text) }

  func takeEvents() -> [Event] {
    lock.withLock {
      defer { events = [] }
      return events
    }
  }

  /// Has `wake` called at a time, in place of any earlier alarm.
  func setAlarm(_ time: DispatchTime) {
    timer.schedule(deadline: time)
  }

  private func receive(from descriptor: Int32, as decode: ([UInt8]) -> [Event]) {
    // Restoring the terminal drops its input, and a read would then wait for a whole line.
    var ready = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
    guard poll(&ready, 1, 0) > 0 else { return }
    var bytes = [UInt8](repeating: 0, count: 4_096)
    let count = read(descriptor, &bytes, bytes.count)
    if count < 0, errno == EINTR || errno == EAGAIN { return }
    let received = count > 0 ? decode(Array(bytes[..<count])) : [.ended]
    lock.withLock { events += received }
  }
}
