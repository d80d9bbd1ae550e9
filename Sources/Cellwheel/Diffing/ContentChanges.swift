/// The deletions, insertions and fewest moves that turn one list of ids into another.
///
/// Repeats of an id pair up in order: its first place in the old list with its first in the new.
public struct ContentChanges: Hashable, Sendable {
  /// An element that changed its order among the others.
  public struct Move: Hashable, Sendable {
    /// Its offset in the old list.
    public let from: Int
    /// Its offset in the new list.
    public let to: Int

    /// Creates a move, as for the expected value of a test.
    public init(from: Int, to: Int) {
      self.from = from
      self.to = to
    }
  }

  /// The offsets in the old list of what is gone, ascending.
  public let deleted: [Int]
  /// The offsets in the new list of what is new, ascending.
  public let inserted: [Int]
  /// The moves, ascending by old offset. What they leave out keeps its order.
  public let moved: [Move]

  /// Whether the two lists are the same.
  public var isEmpty: Bool { deleted.isEmpty && inserted.isEmpty && moved.isEmpty }

  /// Compares two lists of ids, of fewer than two billion each.
  ///
  /// - Complexity: O(*n* log *n*).
  @inlinable
  public init<ID: Hashable>(from old: [ID], to new: [ID]) {
    self.init(IDMatcher(old: old, new: new).pairs(trustingPages: false).map(favouring: nil))
  }

  @usableFromInline
  init(_ map: IndexMap) {
    var (deleted, moved): ([Int], [Move]) = ([], [])
    var isKnown = [Bool](repeating: false, count: map.newCount)
    var next = 0
    for run in map.runs {
      deleted += next..<run.old
      next = run.old + run.count
      for index in run.new..<run.new + run.count { isKnown[index] = true }
      for step in 0..<run.count where run.isMoved {
        moved.append(Move(from: run.old + step, to: run.new + step))
      }
    }
    self.deleted = deleted + (next..<map.oldCount)
    self.inserted = isKnown.indices.filter { !isKnown[$0] }
    self.moved = moved
  }
}
