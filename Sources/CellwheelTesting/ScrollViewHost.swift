import Cellwheel

/// A host that behaves as a toolkit's scroll view does, for tests of code that must work in one.
///
/// It keeps an offset of its own on whole pixels, reports every change of that offset back to the
/// engine, and can be dragged past the edges. Its source is also an example of such a host.
public final class ScrollViewHost: CollectionHost {
  /// The engine that it shows.
  public let engine: CollectionEngine
  /// Everything that the engine has told it.
  public let recording: RecordingHost = RecordingHost()
  /// The scroll view's own offset from the leading edge.
  public private(set) var offset: Double = 0

  /// Creates a host and gives it to `engine`. Keep it alive: the engine holds it weakly.
  public init(_ engine: CollectionEngine) {
    self.engine = engine
    engine.host = self
  }

  /// Moves the scroll view by `distance`, to the nearest pixel, even past an edge. The engine is
  /// scrolling until ``endDrag()``.
  public func drag(by distance: Double) {
    engine.setHostScrolling(true)
    move(to: offset + distance)
  }

  /// Springs back to the nearer edge in a few frames, if a drag went past it.
  public func endDrag() {
    for share in [0.5, 0.5, 0.5, 1] {
      let range = engine.contentOffsetRange
      let edge = min(max(offset, range.lowerBound), range.upperBound)
      move(to: offset + (edge - offset) * share)
    }
    engine.setHostScrolling(false)
  }

  /// Takes the engine's offset, rounds it, and reports the result if that is a change.
  public func setViewport(_ rect: LayoutRect, correction: Double) {
    recording.setViewport(rect, correction: correction)
    move(to: engine.contentOffset)
  }

  /// Records the call. Content that runs from the right may grow by just as much as it has scrolled,
  /// so that the offset is new although the viewport is not.
  public func setContentSize(_ size: LayoutSize) {
    recording.setContentSize(size)
    if engine.visibleRect == recording.viewport { offset = rounded(engine.contentOffset) }
  }

  /// Records the call.
  public func attach(_ cell: ReusableCell) { recording.attach(cell) }
  /// Records the call.
  public func place(_ cell: ReusableCell) { recording.place(cell) }
  /// Records the call.
  public func detach(_ cell: ReusableCell) { recording.detach(cell) }
  /// Records the call.
  public func setNeedsFrames(_ needsFrames: Bool) { recording.setNeedsFrames(needsFrames) }
  /// Records the transition.
  public func animate(_ transition: CellTransition) { recording.animate(transition) }
  /// Records the transition, and holds the cell if the recording is set to.
  public func beginExit(_ transition: CellTransition) -> Bool { recording.beginExit(transition) }

  private func rounded(_ offset: Double) -> Double {
    (offset * engine.scale).rounded() / engine.scale
  }

  private func move(to wanted: Double) {
    let rounded = rounded(wanted)
    guard rounded.isFinite, rounded != offset else { return }
    offset = rounded
    engine.scroll(to: offset, clamped: false)
  }
}
