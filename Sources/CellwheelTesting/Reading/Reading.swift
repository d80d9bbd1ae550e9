import Cellwheel

/// A run of random steps. A subclass knows the gestures and the checks of one kind of engine.
class Reading {
  struct Action {
    let name: String
    let step: MotionChecker.Step
    let perform: (inout SeededGenerator) -> Void
  }

  var actions: [Action] = []
  var check: (() -> [Fault])?
  var random: SeededGenerator
  private(set) var history: [String] = []
  /// The size around which the reader resizes.
  let usualSize: LayoutSize

  private let shown: any HostedEngine
  private var faults: [Fault] = []

  init(of engine: any HostedEngine, seed: UInt64) {
    (shown, random, usualSize) = (engine, SeededGenerator(seed: seed), engine.size)
  }

  /// Returns what is wrong before the first step.
  func begin() -> [Fault] { [] }
  func performGesture() {}
  /// Ends whatever gesture is under way.
  func letGo() {}
  /// Does one thing, and returns what is wrong with the frame that it leaves.
  func faults(after body: () -> Void, as step: MotionChecker.Step) -> [Fault] { [] }

  final func run(steps: Int) -> [Fault] {
    faults = begin()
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
  final func perform(_ name: String, as step: MotionChecker.Step = .cut, _ body: () -> Void) {
    guard faults.isEmpty else { return }
    history.append(name)
    faults = faults(after: body, as: step) + (check?() ?? [])
  }

  final func chance(in odds: Int) -> Bool { Int.random(in: 0..<odds, using: &random) == 0 }

  private func wait(frames: Int, of seconds: Double) {
    for _ in 0..<frames where shown.isAnimating {
      perform("wait \(seconds) s", as: .motion) { shown.advance(by: seconds) }
    }
  }
}
