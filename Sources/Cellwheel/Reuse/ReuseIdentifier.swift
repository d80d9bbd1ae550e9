/// The name under which a pool keeps one kind of cell. It can be written as a string literal.
public struct ReuseIdentifier: Hashable, Sendable, ExpressibleByStringLiteral,
  CustomStringConvertible
{
  private enum Key: Hashable {
    case name(String)
    case type(ObjectIdentifier)
  }

  private let key: Key
  private let cellType: Any.Type?

  /// Creates an identifier from a name.
  public init(_ name: String) {
    key = .name(name)
    cellType = nil
  }

  /// Creates an identifier from a name.
  public init(stringLiteral name: String) {
    self.init(name)
  }

  /// Creates the default identifier of a cell type. No other type or name shares it.
  public init(_ cellType: ReusableCell.Type) {
    key = .type(ObjectIdentifier(cellType))
    self.cellType = cellType
  }

  /// The name, or the name of the cell type.
  public var description: String {
    if case .name(let name) = key { return name }
    return cellType.map { "\($0)" } ?? ""
  }

  /// Returns whether both name the same kind of cell.
  public static func == (first: ReuseIdentifier, second: ReuseIdentifier) -> Bool {
    first.key == second.key
  }

  /// Hashes the name or the type.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(key)
  }

  var quoted: String { "\"\(description.escapingControls)\"" }
}
