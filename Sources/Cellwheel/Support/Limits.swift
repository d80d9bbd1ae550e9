/// The bounds that keep extreme input from hanging a frame or exhausting memory.
///
/// The manual's page on limits lists each with what happens beyond it.
enum Limits {
  /// The longest length. A `Double` of this size still resolves an eighth of a point.
  static let length: Double = 1e15
  static let liveCells: Int = 50_000
  /// The frames that one layout may look at or work out again.
  static let layoutWork: Int = 2_000_000
  /// The items of one section that get a size each, or that are matched by id.
  static let trackedItems: Int = 20_000_000
  static let sections: Int = 1_000_000
  /// How often one cell is measured in one call into the engine.
  static let measuringPasses: Int = 4
  /// The items that one click tells the app are no longer selected.
  static let deselections: Int = 1_000_000
  static let columns: Int = 1_000
  /// The rows of a table, and its columns.
  static let tableLines: Int = 2_000_000_000
  /// The rounds of measuring in one layout of a table.
  static let tableRounds: Int = 200
  static let pinnedSections: Int = 16
  static let groupDepth: Int = 32
  static let groupItems: Int = 10_000
  /// How long a chain of calls, each made from a callback of the one before, may grow.
  static let callRounds: Int = 1_000
  /// How many calls the callbacks of queued calls may add.
  static let chainedCalls: Int = 100_000
  /// The layouts of one call, where a gesture answers each with a change. A drag needs three.
  static let layoutRounds: Int = 8
  /// The diagnostics of one call into the engine.
  static let diagnostics: Int = 100
}
