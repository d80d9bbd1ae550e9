/// A report of bad input that the engine has worked around.
public struct CollectionDiagnostic: Hashable, Sendable, CustomStringConvertible {
  /// A class of problem. Later versions may add more.
  public struct Kind: Hashable, Sendable, CustomStringConvertible {
    /// The name of the kind.
    public let description: String

    /// A length was NaN, negative or infinite.
    public static let invalidSize: Kind = Kind(description: "invalidSize")
    /// An offset or a point was not a number.
    public static let invalidOffset: Kind = Kind(description: "invalidOffset")
    /// A call named an item or a section that does not exist.
    public static let unknownPosition: Kind = Kind(description: "unknownPosition")
    /// A setting of the engine or a layout cannot be met.
    public static let invalidSetting: Kind = Kind(description: "invalidSetting")
    /// Two items of a section, or two sections, have the same id.
    public static let repeatedID: Kind = Kind(description: "repeatedID")
    /// A cell could not be had, or was not the caller's to give.
    public static let cellUnavailable: Kind = Kind(description: "cellUnavailable")
    /// A data source is missing, or its counts and edits don't agree.
    public static let inconsistentData: Kind = Kind(description: "inconsistentData")
    /// The input is beyond one of the stated limits.
    public static let limitExceeded: Kind = Kind(description: "limitExceeded")
  }

  /// The class of the problem.
  public let kind: Kind
  /// What was wrong, and what the engine did instead.
  public let message: String
  /// The index of the section at fault, if there is one.
  public let section: Int?
  /// The index of the item at fault, if there is one.
  public let item: Int?

  /// Creates a diagnostic, as for a test of a handler.
  public init(kind: Kind, message: String, section: Int? = nil, item: Int? = nil) {
    self.kind = kind
    self.message = message
    self.section = section
    self.item = item
  }

  /// The message, led by the place at fault.
  public var description: String {
    switch (section, item) {
    case (let section?, let item?): "Section \(section), item \(item): \(message)"
    case (let section?, nil): "Section \(section): \(message)"
    case (nil, let item?): "Item \(item): \(message)"
    case (nil, nil): message
    }
  }
}
