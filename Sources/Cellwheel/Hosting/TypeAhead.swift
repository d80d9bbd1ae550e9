/// Collects what the reader types, and has an engine find the item that starts with it.
package struct TypeAhead {
  /// After how many seconds without a letter the next one starts another name.
  private static let patience: Double = 1

  private var typed: String = ""
  private var lastTime: Double = -.infinity

  package init() {}

  /// Returns whether a name is being typed at a time, so that a space belongs to it.
  package func isTyping(at time: Double) -> Bool { abs(time - lastTime) < Self.patience }

  package mutating func forget() {
    lastTime = -.infinity
  }

  /// Adds a character, and returns whether the engine has any text to search.
  package mutating func type(_ character: Character, at time: Double, in engine: CollectionEngine)
    -> Bool
  {
    let isFirst = !isTyping(at: time)
    typed = (isFirst ? "" : typed) + [character]
    // The same letter again and again goes through the items that start with it.
    let isFound =
      engine.focusItem(withPrefix: typed)
      || typed.count > 1 && typed.allSatisfy { $0 == character }
        && engine.focusItem(withPrefix: String(character))
    guard
      isFound || !isFirst
        || engine.visiblePositions.contains(where: { engine.searchText(at: $0) != nil })
    else {
      return false
    }
    lastTime = time
    return true
  }
}
