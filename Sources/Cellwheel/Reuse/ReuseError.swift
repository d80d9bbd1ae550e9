/// A call that a pool refused. The pool is as it was before the call.
public struct ReuseError: Error, Hashable, Sendable, CustomStringConvertible {
  /// A reason for refusing. Later versions may add more.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    /// The name of the kind.
    public let description: String

    /// Nothing is registered under the identifier.
    public static let unknownIdentifier: Kind = Kind(description: "unknownIdentifier")
    /// Another cell type is registered under the identifier.
    public static let wrongType: Kind = Kind(description: "wrongType")
    /// The cell is in the pool already.
    public static let alreadyRecycled: Kind = Kind(description: "alreadyRecycled")
    /// The cell came from another pool.
    public static let foreignCell: Kind = Kind(description: "foreignCell")
    /// An engine is showing the cell, and will recycle it itself.
    public static let cellOnScreen: Kind = Kind(description: "cellOnScreen")
  }

  /// Why the call was refused.
  public let kind: Kind
  /// The identifier that was asked for, or that the cell has.
  public let identifier: ReuseIdentifier
  /// What went wrong, and what to do about it.
  public let description: String

  static func unknown(_ identifier: ReuseIdentifier, known: [ReuseIdentifier]) -> ReuseError {
    let list = known.isEmpty ? "nothing" : known.map(\.quoted).sorted().joined(separator: ", ")
    return ReuseError(
      kind: .unknownIdentifier, identifier: identifier,
      description: "No cell is registered for \(identifier.quoted). Registered: \(list). "
        + "Call register(_:for:) before dequeuing, with a factory if the view has no init().")
  }

  static func wrongType(_ asked: ReusableCell.Type, in bin: ReuseBin) -> ReuseError {
    let names: [String] =
      "\(asked)" == "\(bin.cellType)"
      ? [String(reflecting: bin.cellType), String(reflecting: asked)]
      : ["\(bin.cellType)", "\(asked)"]
    return ReuseError(
      kind: .wrongType, identifier: bin.identifier,
      description: "\(bin.identifier.quoted) is registered for \(names[0]), not \(names[1]). "
        + "Dequeue the registered type, or give this one an identifier of its own.")
  }

  static func refusing(_ cell: ReusableCell, _ kind: Kind) -> ReuseError {
    let problem =
      switch kind {
      case .alreadyRecycled: "is in the pool already. Dequeue a cell before using it again."
      case .cellOnScreen: "is on screen. The engine recycles it when it leaves."
      default: "came from another pool. Use it only with the pool that dequeued it."
      }
    return ReuseError(
      kind: kind, identifier: cell.reuseIdentifier,
      description: "The \(type(of: cell)) for \(cell.reuseIdentifier.quoted) \(problem)")
  }
}
