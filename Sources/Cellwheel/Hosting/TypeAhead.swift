/// Collects what the reader types, and has an engine find the item or the row that starts with it.
public final class TypeAhead {
  /// After how many seconds without a letter the next one starts another name.
  private static let patience: Double = 1

  private var typed: String = ""
  private var lastTime: Double = -.infinity
  private let isSearchable: () -> Bool
  private let find: (_ prefix: String) -> Bool

  /// Creates one for a list.
  public init(_ engine: CollectionEngine) {
    isSearchable = { engine.visiblePositions.contains { engine.searchText(at: $0) != nil } }
    find = engine.focusItem(withPrefix:)
  }

  init(_ table: TableEngine) {
    let isSearchable = { table.selectionMode != .cells && RowSearch.of(table.declared) != nil }
    (self.isSearchable, find) = (isSearchable, { isSearchable() && table.focusRow(withPrefix: $0) })
  }

  /// Returns whether a name is being typed at a time, so that a space belongs to it.
  public func isTyping(at time: Double) -> Bool { abs(time - lastTime) < Self.patience }

  /// Has the next letter start another name. Call it for any other key.
  public func forget() {
    lastTime = -.infinity
  }

  /// Adds a character at a time in seconds on any clock, and returns whether there is any text to search.
  public func type(_ character: Character, at time: Double) -> Bool {
    let isFirst = !isTyping(at: time)
    let name = (isFirst ? "" : typed) + [character]
    typed = name
    // The same letter again and again goes through the items that start with it.
    let isFound =
      find(name) || name.count > 1 && name.allSatisfy { $0 == character } && find(String(character))
    guard isFound || !isFirst || isSearchable() else { return false }
    lastTime = time
    return true
  }
}
