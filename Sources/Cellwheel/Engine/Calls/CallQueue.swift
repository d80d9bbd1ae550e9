/// A call into the engine. What happens while scrolling has a case, so that it allocates nothing.
enum EngineCall {
  case scroll(Scroll)
  /// A host's answer to an offset that it was told. It must not undo a call that runs before it.
  case echo(Scroll, of: Double)
  case scrollCarousel(section: Int, Scroll)
  case scrollToTarget(ScrollTarget)
  case advance(Double)
  case drag(Double, section: Int?)
  case fling(Double, section: Int?)
  case updateMove(LayoutPoint)
  case moveFocus(FocusDirection)
  case invalidateSize(ItemPosition)
  case invalidateBinding(BindingToken)
  case wake(Paginator)
  /// Changes nothing, and gives waiting callbacks their turn.
  case report
  case other((Coordinator) -> Void)
}

/// The calls made from callbacks, which wait until the running call is done.
final class CallQueue {
  private(set) var isRunning: Bool = false
  private let waiting: RingBuffer<EngineCall> = RingBuffer()
  /// A round is the calls that the round before it queued. The outer call is round zero.
  private var round: Int = 0
  private var leftInRound: Int = 0
  private var chainedCount: Int = 0

  /// Whether callbacks have kept calling back for so long that they must be in a loop.
  var isExhausted: Bool { round >= Limits.callRounds || chainedCount >= Limits.chainedCalls }

  var isEmpty: Bool { waiting.isEmpty }

  func begin() {
    isRunning = true
  }

  func enqueue(_ call: EngineCall) {
    if round > 0 { chainedCount += 1 }
    waiting.append(call)
  }

  func dequeue() -> EngineCall {
    if leftInRound == 0 {
      round += 1
      leftInRound = waiting.count
    }
    leftInRound -= 1
    return waiting.removeFirst()
  }

  func end() {
    (isRunning, round, chainedCount) = (false, 0, 0)
  }
}
