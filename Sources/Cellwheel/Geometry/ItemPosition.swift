/// The place of an item: the index of its section, and its index in that section.
public struct ItemPosition: Hashable, Comparable, Sendable, Codable, CustomStringConvertible {
  /// The index of the section.
  public var section: Int
  /// The index of the item in its section.
  public var item: Int

  /// Creates a position.
  public init(section: Int, item: Int) {
    self.section = section
    self.item = item
  }

  /// Orders positions by section, then by item.
  public static func < (first: ItemPosition, second: ItemPosition) -> Bool {
    first.section != second.section ? first.section < second.section : first.item < second.item
  }

  /// The two indexes, in words.
  public var description: String { "(section \(section), item \(item))" }
}
