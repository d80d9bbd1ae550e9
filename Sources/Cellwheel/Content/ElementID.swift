/// Anything in a section that gets a cell. The order is the reading order.
struct ElementID: Hashable, Comparable {
  typealias Role = CellRole.Kind

  var section: Int
  /// The index of the item, of the one with the accessory, or of the one after a separator. For any other role it is zero.
  var index: Int
  /// It comes last, so that what holds an id can pack small fields after it.
  var role: Role

  init(section: Int, role: Role, index: Int = 0) {
    (self.section, self.role, self.index) = (section, role, index)
  }

  static func header(_ section: Int) -> ElementID { ElementID(section: section, role: .header) }
  static func footer(_ section: Int) -> ElementID { ElementID(section: section, role: .footer) }

  /// An id that no element of the section comes before.
  static func start(of section: Int) -> ElementID { ElementID(section: section, role: .background) }

  static func item(_ index: Int, in section: Int) -> ElementID {
    ElementID(section: section, role: .item, index: index)
  }

  static func item(_ position: ItemPosition) -> ElementID {
    .item(position.item, in: position.section)
  }

  /// An accessory belongs to an item, and shows in the strip that the item uncovers when it moves aside.
  static func accessory(_ side: SwipeSide, of position: ItemPosition) -> ElementID {
    ElementID(section: position.section, role: side.role, index: position.item)
  }

  static func accessories(of position: ItemPosition) -> [ElementID] {
    SwipeSide.allCases.map { .accessory($0, of: position) }
  }

  var isItem: Bool { role == .item }
  var isDecoration: Bool { CellRole(kind: role).isDecoration }
  var isAccessory: Bool { role == .leadingAccessory || role == .trailingAccessory }

  /// The item whose accessory this is, and otherwise the element itself.
  var owner: ElementID { isAccessory ? .item(position) : self }

  /// The section and the index. It names an item only if the element is one.
  var position: ItemPosition { ItemPosition(section: section, item: index) }

  /// The index for a diagnostic: nil unless it is an item.
  var itemIndex: Int? { isItem ? index : nil }

  static func < (first: ElementID, second: ElementID) -> Bool {
    if first.section != second.section { return first.section < second.section }
    return first.role != second.role
      ? first.role.rawValue < second.role.rawValue : first.index < second.index
  }
}
