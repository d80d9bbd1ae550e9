/// What a cell is for. Later versions may add more.
public struct CellRole: Hashable, Sendable, CustomStringConvertible {
  /// In reading order.
  enum Kind: UInt8 {
    case background, header, item, leadingAccessory, trailingAccessory, separator, footer
  }

  /// Nil for an editor, which is no element of a layout.
  let kind: Kind?

  /// The actions of both sides have one role.
  init(kind: Kind?) {
    self.kind = kind == .leadingAccessory ? .trailingAccessory : kind
  }

  /// It shows an item. So does a cell that no engine has had.
  public static let item: CellRole = CellRole(kind: .item)
  /// It comes before a section's items.
  public static let header: CellRole = CellRole(kind: .header)
  /// It comes after a section's items.
  public static let footer: CellRole = CellRole(kind: .footer)
  /// It lies behind a section's items.
  public static let background: CellRole = CellRole(kind: .background)
  /// It lies between two lines of items.
  public static let separator: CellRole = CellRole(kind: .separator)

  /// It fills the strip that a swiped item uncovers.
  public static let swipeActions: CellRole = CellRole(kind: .trailingAccessory)
  /// The editor that lies over a table's cell.
  public static let editor: CellRole = CellRole(kind: nil)

  /// Whether it is a background or a separator, which take no taps and are not read aloud.
  public var isDecoration: Bool { kind == .background || kind == .separator }

  /// The name of the role.
  public var description: String {
    self == .swipeActions ? "swipeActions" : kind.map { "\($0)" } ?? "editor"
  }
}
