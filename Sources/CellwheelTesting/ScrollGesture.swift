import Cellwheel

/// The distances that a gesture scrolls, one for each frame. It allocates nothing.
///
/// A gesture with a number that is not finite, or a frame rate that is not above zero, is empty.
public struct ScrollGesture: Sequence, IteratorProtocol, Sendable {
  private static let mostFrames: Double = 10_000_000

  private var step: Double = 0
  /// What the step is multiplied by after each frame.
  private var decay: Double = 1
  private var framesLeft: Int = 0

  /// A drag at an even speed, which takes `duration` seconds and at least one frame.
  public static func drag(by distance: Double, duration: Double, frameRate: Double = 60)
    -> ScrollGesture
  {
    guard (distance + duration + frameRate).isFinite, frameRate > 0 else { return ScrollGesture() }
    let frames = Swift.min(Swift.max(1, (duration * frameRate).rounded()), mostFrames)
    return ScrollGesture(step: distance / frames, framesLeft: Int(frames))
  }

  /// A fling that starts at `velocity` points a second, loses 0.2% of it each millisecond, and
  /// ends below 10 points a second. It goes about half its velocity far, at any frame rate.
  public static func fling(velocity: Double, frameRate: Double = 60) -> ScrollGesture {
    guard (velocity + frameRate).isFinite, frameRate > 0 else { return ScrollGesture() }
    let decay = Cellwheel.decay(2 / frameRate, squarings: 10)
    var (speed, frames) = (abs(velocity), 0)
    while speed >= 10, frames < Int(mostFrames) { (speed, frames) = (speed * decay, frames + 1) }
    return ScrollGesture(step: velocity * (1 - decay) / 2, decay: decay, framesLeft: frames)
  }

  /// Returns the distance of the next frame, or nil when the gesture is over.
  public mutating func next() -> Double? {
    guard framesLeft > 0 else { return nil }
    defer { (step, framesLeft) = (step * decay, framesLeft - 1) }
    return step
  }
}
