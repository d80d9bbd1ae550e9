import Cellwheel

/// Scrolls an engine as a reader would, frame by frame. It reads no clock, so every run is alike.
public final class ScrollSimulator {
  /// How a gesture reaches the engine. Later versions may add more.
  public struct Input: Hashable, Sendable {
    private let usesPhysics: Bool

    /// Each frame scrolls by a distance, as a wheel or a scroll view does. Nothing bounces or snaps.
    public static let steps: Input = Input(usesPhysics: false)
    /// A finger drags and lets go, and the engine's physics does the rest: it coasts, bounces and
    /// snaps. Each gesture returns when the content has come to rest.
    public static let touch: Input = Input(usesPhysics: true)
  }

  /// How gestures reach the engine.
  public let input: Input
  /// The engine that is scrolled.
  public let engine: CollectionEngine
  /// The frames in a simulated second.
  public let frameRate: Double
  /// The frames so far.
  public private(set) var frameCount: Int = 0
  /// Called after each frame, which is the place to check the screen.
  public var onFrame: (() -> Void)?

  /// Creates a simulator for an engine.
  public init(_ engine: CollectionEngine, input: Input = .steps, frameRate: Double = 60) {
    self.engine = engine
    self.input = input
    self.frameRate = frameRate
  }

  /// Drags the content, or the carousel at an index, by a distance at an even speed, over `duration` seconds.
  public func drag(by distance: Double, duration: Double = 0.5, inSection section: Int? = nil) {
    for step in ScrollGesture.drag(by: distance, duration: duration, frameRate: frameRate) {
      if input == .touch {
        engine.drag(by: step, inSection: section)
        engine.advance(by: 1 / frameRate)
      } else {
        scroll(by: step, inSection: section)
      }
      endFrame()
    }
    if input == .touch { fling(velocity: 0, inSection: section) }
  }

  /// Flings at `velocity` points a second, until the content comes to rest or, by steps, reaches its
  /// edge. With `inSection` it flings the carousel at that index.
  public func fling(velocity: Double, inSection section: Int? = nil) {
    guard input == .steps else {
      engine.fling(velocity: velocity, inSection: section)
      return runToRest()
    }
    for step in ScrollGesture.fling(velocity: velocity, frameRate: frameRate) {
      let goesOn = scroll(by: step, inSection: section)
      endFrame()
      guard goesOn else { return }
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

  /// Returns whether there may be further to go.
  @discardableResult
  private func scroll(by step: Double, inSection section: Int?) -> Bool {
    guard let section else {
      engine.scroll(by: step)
      let range = engine.contentOffsetRange
      return engine.contentOffset != (step > 0 ? range.upperBound : range.lowerBound)
    }
    let before = engine.carouselOffset(inSection: section)
    engine.scroll(section: section, to: (before ?? 0) + step)
    return engine.carouselOffset(inSection: section) != before
  }

  private func endFrame() {
    frameCount += 1
    onFrame?()
  }
}
