import Cellwheel

/// Uses a list or a table at random, as a restless reader would, and checks the screen in every frame.
///
/// It drags, flings, clicks, types and resizes. In a list it also swipes, draws bands and moves items,
/// and in a table it edits cells and changes columns. It mixes those with the actions that you add. It
/// reads no clock, so a seed repeats its run.
public final class RandomReader {
  private let reading: Reading

  /// Creates a reader of a list. Items move only if the engine has an `onMove` and a reorderable section.
  public convenience init(_ engine: CollectionEngine, seed: UInt64) {
    self.init(engine, seed: seed, screen: ScreenChecker(engine))
  }

  /// Creates a reader of a table. It starts and ends edits, and leaves typing to an action of yours.
  public init(_ table: TableEngine, seed: UInt64) {
    reading = TableReading(table, seed: seed)
  }

  package init(_ engine: CollectionEngine, seed: UInt64, screen: ScreenChecker) {
    reading = ListReading(engine, seed: seed, screen: screen)
  }

  /// What has been done so far, in order. After a fault, the last entry is what led to it.
  public var history: [String] { reading.history }

  /// More to check in each frame, such as a checker that knows your models.
  public var check: (() -> [Fault])? {
    get { reading.check }
    set { reading.check = newValue }
  }

  /// The frames that have been checked so far.
  public var frameCount: Int { reading.history.count }
  /// The frames of a list that were not compared with the one before.
  package var excusedFrameCount: Int { (reading as? ListReading)?.motion.excusedCount ?? 0 }

  /// Adds something that the app does, such as receiving a message. A third of all steps are these.
  ///
  /// Take every random choice from the generator that `action` is given, so that the seed repeats it.
  public func add(_ name: String, _ action: @escaping (inout SeededGenerator) -> Void) {
    add(name, as: .cut, action)
  }

  package func add(
    _ name: String, as step: MotionChecker.Step, _ action: @escaping (inout SeededGenerator) -> Void
  ) {
    reading.actions.append(Reading.Action(name: name, step: step, perform: action))
  }

  /// Takes random steps, with a few frames after each, and then lets go and waits for rest.
  ///
  /// - Returns: The faults of the first frame that has any. The run stops there.
  public func run(steps: Int) -> [Fault] { reading.run(steps: steps) }
}
