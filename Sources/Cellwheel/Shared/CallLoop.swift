/// The order in which a list or a table does things. A call changes state and invalidates, the loop
/// lays out until nothing is invalid, and then the app is told.
///
/// A call that a callback makes is queued, and runs before the outer call returns.
protocol CallLoop: AnyObject {
  associatedtype Call

  var calls: CallQueue<Call> { get }
  var log: DiagnosticLog { get }

  /// Changes state, and returns whether views may look different although no cell moves.
  func run(_ call: Call) -> Bool
  /// Lays out what is invalid, and returns whether a feature has invalidated something in answer.
  func layOutRound() -> Bool
  /// Tells the host and the app what has changed.
  func report(redraws: Bool)
  /// Hears of a call that a callback has made.
  func willQueue(_ call: Call)
}

extension CallLoop {
  func willQueue(_ call: Call) {}

  /// Runs a call now, or queues it if a callback made it.
  @inline(__always)
  func perform(_ call: Call) {
    guard !calls.isRunning else { return enqueueIfAccepted(call) }
    calls.begin()
    complete(call)
    endCall()
  }

  /// Runs the app's code in `body` as a callback: calls that it makes wait until it is done.
  func holdingCalls(_ body: () throws -> Void) rethrows {
    guard !calls.isRunning else { return try body() }
    calls.begin()
    defer {
      if calls.isEmpty { report(redraws: false) }
      endCall()
    }
    try body()
  }

  /// Returns whether another call may be queued, and reports it if not.
  func acceptsCalls() -> Bool { calls.acceptsMore(log: log) }

  /// Reports a call that does nothing because of its arguments.
  func refuse(
    _ kind: CollectionDiagnostic.Kind, _ message: String, section: Int? = nil, item: Int? = nil
  ) {
    log.report(kind, message, section: section, item: item)
    sendReports()
  }

  /// Sends the diagnostics of a call that does nothing, unless a running call is about to.
  func sendReports() {
    holdingCalls {}
  }

  @inline(__always)
  private func complete(_ call: Call) {
    let redraws = run(call)
    var rounds = 1
    while layOutRound(), rounds < Limits.layoutRounds { rounds += 1 }
    report(redraws: redraws)
  }

  @inline(__always)
  private func endCall() {
    while !calls.isEmpty { completeNext() }
    calls.end()
    log.renewAllowance()
  }

  @inline(never)
  private func completeNext() {
    complete(calls.dequeue())
  }

  @inline(never)
  private func enqueueIfAccepted(_ call: Call) {
    willQueue(call)
    if acceptsCalls() { calls.enqueue(call) }
  }
}
