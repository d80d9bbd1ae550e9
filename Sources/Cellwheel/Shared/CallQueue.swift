/// Numbers a round of calls: those that the round before it queued. The outer call is a round too.
struct CallRound {
  /// The number of the outer call's round.
  var first: Int = 1
  var number: Int = 1
}

/// The calls made from callbacks, which wait until the running call is done.
final class CallQueue<Call> {
  private(set) var isRunning: Bool = false
  private let waiting: RingBuffer<Call> = RingBuffer()
  private(set) var round: CallRound = CallRound()
  private var leftInRound: Int = 0
  private var chainedCount: Int = 0

  var isEmpty: Bool { waiting.isEmpty }

  func begin() {
    isRunning = true
  }

  /// Returns false, with a diagnostic, if callbacks have kept calling back for so long that they must be
  /// in a loop.
  func acceptsMore(log: DiagnosticLog) -> Bool {
    guard round.number - round.first >= Limits.callRounds || chainedCount >= Limits.chainedCalls
    else { return true }
    log.report(
      .limitExceeded,
      "Callbacks keep calling the engine, which calls them again. A call is dropped.")
    return false
  }

  func enqueue(_ call: Call) {
    if round.number > round.first { chainedCount += 1 }
    waiting.append(call)
  }

  func dequeue() -> Call {
    if leftInRound == 0 {
      round.number &+= 1
      leftInRound = waiting.count
    }
    leftInRound -= 1
    return waiting.removeFirst()
  }

  func end() {
    (isRunning, chainedCount) = (false, 0)
    round = CallRound(first: round.number &+ 1, number: round.number &+ 1)
  }
}
