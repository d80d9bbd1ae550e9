import Cellwheel

/// Random use of a list, in which each frame is also compared with the one before.
final class ListReading: Reading {
  let engine: CollectionEngine
  private(set) var motion: MotionChecker
  private let screen: ScreenChecker

  init(_ engine: CollectionEngine, seed: UInt64, screen: ScreenChecker) {
    (self.engine, self.screen, motion) = (engine, screen, MotionChecker(engine))
    super.init(of: engine, seed: seed)
  }

  override func begin() -> [Fault] { motion.faults(after: .cut) }
  override func performGesture() { performAnyGesture() }
  override func letGo() { liftFinger() }

  override func faults(after body: () -> Void, as step: MotionChecker.Step) -> [Fault] {
    let (calls, wasAnimated) = (engine.interruptionCount, engine.allowsAnimation)
    body()
    // What a callback does to the screen is the app's business.
    let isSmooth = wasAnimated && calls == engine.interruptionCount
    return screen.faults() + motion.faults(after: isSmooth ? step : .cut)
  }
}
