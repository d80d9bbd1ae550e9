/// What the reader is doing with a cell.
public struct CellState: OptionSet, Hashable, Sendable, CustomStringConvertible {
  /// The bits of the set.
  public let rawValue: Int

  /// Creates a set from its bits.
  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  /// The item is selected.
  public static let selected: CellState = CellState(rawValue: 1)
  /// The item is being pressed.
  public static let highlighted: CellState = CellState(rawValue: 2)
  /// The item has the focus.
  public static let focused: CellState = CellState(rawValue: 4)
  /// The item is being dragged to a new place.
  public static let lifted: CellState = CellState(rawValue: 8)

  /// A drag would drop what it carries onto the item.
  public static let dropTarget: CellState = CellState(rawValue: 16)

  /// The names of the members.
  public var description: String {
    describe([
      (.selected, "selected"), (.highlighted, "highlighted"), (.focused, "focused"),
      (.lifted, "lifted"), (.dropTarget, "dropTarget"),
    ])
  }
}
