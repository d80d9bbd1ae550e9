import Cellwheel

/// Scrolls an engine as a reader would, frame by frame. It reads no clock, so every run is alike.
public final class ScrollSimulator {
  /// The engine that is scrolled.
  public let engine: CollectionEngine
  /// The frames in a simulated second.
  public let frameRate: Double
  /// The frames so far.
  public private(set) var frameCount: Int = 0
  /// Called after each frame, which is the place to check the screen.
  public var onFrame: (() -> Void)?

  /// Creates a simulator for an engine.
  public init(_ engine: CollectionEngine, frameRate: Double = 60) {
    self.engine = engine
    self.frameRate = frameRate
  }

  /// Drags by a distance at an even speed, over `duration` seconds.
  public func drag(by distance: Double, duration: Double = 0.5) {
    for step in ScrollGesture.drag(by: distance, duration: duration, frameRate: frameRate) {
      engine.scroll(by: step)
      endFrame()
    }
  }

  /// Flings at `velocity` points a second, until the content comes to rest or reaches its edge.
  public func fling(velocity: Double) {
    for step in ScrollGesture.fling(velocity: velocity, frameRate: frameRate) {
      engine.scroll(by: step)
      endFrame()
      let range = engine.contentOffsetRange
      if engine.contentOffset == (step > 0 ? range.upperBound : range.lowerBound) { return }
    }
  }

  /// Goes to an offset in one frame, as a click on a scroll bar does.
  public func jump(to offset: Double) {
    engine.scroll(to: offset)
    endFrame()
  }

  /// Advances the engine frame by frame until nothing moves by itself, or for `duration` seconds.
  public func runToRest(forAtMost duration: Double = 20) {
    var time = 0.0
    while engine.isAnimating, time < min(duration, 3_600), frameRate > 0, frameRate <= 10_000 {
      engine.advance(by: 1 / frameRate)
      time += 1 / frameRate
      endFrame()
    }
  }

  private func endFrame() {
    frameCount += 1
    onFrame?()
  }
}
