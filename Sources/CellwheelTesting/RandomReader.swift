import Cellwheel

/// Uses an engine at random, as a restless reader would, and checks the screen in every frame.
///
/// It drags, flings, taps, clicks, types, swipes, draws bands, resizes and moves items, mixed with the actions that you
/// add. It reads no clock, so a seed repeats its run.
public final class RandomReader {
  private struct Action {
    let name: String
    let step: MotionChecker.Step
    let perform: (inout SeededGenerator) -> Void
  }

  /// The engine that is used.
  public let engine: CollectionEngine
  /// What has been done so far, in order. After a fault, the last entry is what led to it.
  public private(set) var history: [String] = []
  /// More to check in each frame, such as a ``ScreenChecker`` that knows your models.
  public var check: (() -> [Fault])?
  /// The frames that have been checked so far.
  public private(set) var frameCount: Int = 0

  /// The frames among those that were not compared with the one before.
  package var excusedFrameCount: Int { motion.excusedCount }

  var random: SeededGenerator
  /// The size around which the reader resizes.
  let usualSize: LayoutSize
  private let screen: ScreenChecker
  private var motion: MotionChecker
  private var actions: [Action] = []
  private var faults: [Fault] = []

  /// Creates a reader. Items move only if the engine has an `onMove` and a reorderable section.
  public convenience init(_ engine: CollectionEngine, seed: UInt64) {
    self.init(engine, seed: seed, screen: ScreenChecker(engine))
  }

  package init(_ engine: CollectionEngine, seed: UInt64, screen: ScreenChecker) {
    self.engine = engine
    self.random = SeededGenerator(seed: seed)
    self.usualSize = engine.size
    self.screen = screen
    self.motion = MotionChecker(engine)
  }

  /// Adds something that the app does, such as receiving a message. A third of all steps are these.
  ///
  /// Take every random choice from the generator that `action` is given, so that the seed repeats it.
  public func add(_ name: String, _ action: @escaping (inout SeededGenerator) -> Void) {
    add(name, as: .cut, action)
  }

  package func add(
    _ name: String, as step: MotionChecker.Step, _ action: @escaping (inout SeededGenerator) -> Void
  ) {
    actions.append(Action(name: name, step: step, perform: action))
  }

  /// Takes random steps, with a few frames after each, and then lets go and waits for rest.
  ///
  /// - Returns: The faults of the first frame that has any. The run stops there.
  public func run(steps: Int) -> [Fault] {
    faults = motion.faults(after: .cut)
    for _ in 0..<max(0, steps) where faults.isEmpty {
      if let action = chance(in: 3) ? actions.randomElement(using: &random) : nil {
        perform(action.name, as: action.step) { action.perform(&random) }
      } else {
        performGesture()
      }
      wait(frames: Int.random(in: 0...3, using: &random), of: chance(in: 2) ? 0.016 : 0.05)
    }
    letGo()
    wait(frames: 200, of: 0.15)
    return faults
  }

  /// Does one thing and checks the frame that it leaves, unless there has been a fault.
  func perform(_ name: String, as step: MotionChecker.Step, _ body: () -> Void) {
    guard faults.isEmpty else { return }
    history.append(name)
    let (calls, wasAnimated) = (engine.interruptionCount, engine.allowsAnimation)
    body()
    // What a callback does to the screen is the app's business.
    let isSmooth = wasAnimated && calls == engine.interruptionCount
    faults = screen.faults() + (check?() ?? []) + motion.faults(after: isSmooth ? step : .cut)
    frameCount += 1
  }

  func chance(in odds: Int) -> Bool { Int.random(in: 0..<odds, using: &random) == 0 }

  private func wait(frames: Int, of seconds: Double) {
    for _ in 0..<frames where engine.isAnimating {
      perform("wait \(seconds) s", as: .motion) { engine.advance(by: seconds) }
    }
  }
}
