/// Something that a checker found wrong.
public struct Fault: Hashable, Sendable, CustomStringConvertible {
  /// A class of fault. Later versions may add more.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    /// The name of the kind.
    public let description: String

    /// A cell does not show its item.
    public static let staleModel: Kind = Kind(description: "staleModel")
    /// Two places have the same cell or the same view.
    public static let sharedCell: Kind = Kind(description: "sharedCell")
    /// Something in view has no cell.
    public static let gap: Kind = Kind(description: "gap")
    /// A cell is not where its item is, or is live far from the viewport.
    public static let misplacedCell: Kind = Kind(description: "misplacedCell")
    /// A cell has moved by more than a scroll and its share of an animation, or has come or gone
    /// inside the screen without fading.
    public static let leap: Kind = Kind(description: "leap")
    /// The pool has lent more or fewer cells than the engine has.
    public static let unbalancedPool: Kind = Kind(description: "unbalancedPool")
    /// What the recording host was told is not what the engine shows.
    public static let hostMismatch: Kind = Kind(description: "hostMismatch")
    /// Something that a check of your own has found.
    public static let custom: Kind = Kind(description: "custom")
    /// A layout breaks its contract, or draws a diagnostic from the engine.
    public static let invalidLayout: Kind = Kind(description: "invalidLayout")
  }

  /// The class of the fault.
  public let kind: Kind
  /// What is wrong, and where.
  public let description: String

  /// Creates a fault of the kind ``Kind/custom``, for a ``RandomReader/check`` of your own.
  public init(_ description: String) {
    self.init(.custom, description)
  }

  init(_ kind: Kind, _ description: String) {
    self.kind = kind
    self.description = description
  }
}
