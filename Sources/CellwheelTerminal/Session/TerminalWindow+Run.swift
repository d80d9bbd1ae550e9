import CellwheelCTerminal
import Foundation

extension TerminalWindow {
  /// Whether ``run()`` would find a terminal to take over.
  public static var hasTerminal: Bool { Terminal.openKeyboard().map(close) != nil }

  /// Takes over the terminal until the reader quits, and then restores it.
  ///
  /// Called from synchronous code on the main thread, it runs main-actor tasks meanwhile. From async
  /// code it cannot, so use ``runAsync()`` there.
  ///
  /// The terminal is also restored on a signal, a trap or `exit()`. Without a terminal, this prints
  /// the ``snapshot()`` and returns. If that fails, it says so, and the program's exit status is 1.
  public func run() {
    let waiter = Waiter()
    guard let session = Session(self, wake: waiter.wake) else { return cellwheel_print(snapshot()) }
    defer { session.end() }
    while session.step() {
      waiter.wait()
      // A task may have changed a view or the status without telling the engine.
      setNeedsRedraw()
    }
  }

  /// Does what ``run()`` does, but suspends while it waits, so that other tasks run. Cancelling the
  /// task ends it.
  ///
  /// It draws after input and after calls to the engine. For other changes, call ``setNeedsRedraw()``.
  @MainActor public func runAsync() async {
    let (wakings, waker) = AsyncStream<Void>.makeStream(bufferingPolicy: .bufferingNewest(1))
    guard let session = Session(self, wake: { waker.yield() }) else {
      return cellwheel_print(snapshot())
    }
    defer { session.end() }
    waker.yield()
    for await _ in wakings where !session.step() { return }
  }
}

/// Blocks a thread until it is woken, and serves the main queue meanwhile if that thread can.
private struct Waiter: Sendable {
  private let semaphore: DispatchSemaphore = DispatchSemaphore(value: 0)
  private let servesMainQueue: Bool

  /// A run loop cannot serve the main queue from inside one of its jobs, and only trying tells.
  init() {
    let served = DispatchSemaphore(value: 0)
    if Thread.isMainThread {
      DispatchQueue.main.async { served.signal() }
      _ = RunLoop.main.run(mode: .default, before: .distantPast)
    }
    servesMainQueue = served.wait(timeout: .now()) == .success
  }

  @Sendable func wake() {
    if servesMainQueue { DispatchQueue.main.async {} } else { semaphore.signal() }
  }

  func wait() {
    if servesMainQueue {
      _ = RunLoop.main.run(mode: .default, before: .distantFuture)
    } else {
      semaphore.wait()
    }
  }
}
