/// The place of an item: the index of its section, and its index in that section.
public struct ItemPosition: Hashable, Comparable, Sendable, CustomStringConvertible {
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

// Inside the library a header and a footer have positions too, before and after every item, so
// that one piece of code serves all three.
extension ItemPosition {
  static let headerItem: Int = -1
  static let footerItem: Int = .max

  static func header(_ section: Int) -> ItemPosition {
    ItemPosition(section: section, item: headerItem)
  }

  static func footer(_ section: Int) -> ItemPosition {
    ItemPosition(section: section, item: footerItem)
  }

  var isItem: Bool { item != Self.headerItem && item != Self.footerItem }

  /// The index of the item, or nil for a header or a footer.
  var itemIndex: Int? { isItem ? item : nil }
}
