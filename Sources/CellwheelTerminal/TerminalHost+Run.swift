extension TerminalHost {
  /// Takes over the terminal until the reader quits, and then restores it.
  ///
  /// Ctrl-C, SIGTERM, SIGHUP and SIGQUIT restore it too, before they take their usual effect, and
  /// Ctrl-Z restores it while the program is stopped. Without a terminal on both standard input
  /// and output, this prints the ``snapshot()`` and returns.
  public func run() {
    #if canImport(Glibc) || canImport(Darwin)
      if let session = TerminalSession() { return run(in: session) }
    #endif
    print(snapshot(), terminator: "")
  }

  #if canImport(Glibc) || canImport(Darwin)
    private func run(in session: TerminalSession) {
      defer { session.close() }
      var parser = InputParser()
      var event = TerminalSession.Event.resized
      hasQuit = false
      while true {
        switch event {
        case .bytes(let bytes): for input in parser.parse(bytes) where !hasQuit { handle(input) }
        case .silence: for input in parser.giveUp() { handle(input) }
        case .resized:
          let size = session.size
          resize(columns: size.columns, rows: size.rows)
        case .ended: return
        }
        if hasQuit { return }
        session.write(redraw())
        event = session.nextEvent(milliseconds: parser.isWaiting ? 100 : nil)
      }
    }
  #endif
}
