/// The ends of its section that an item is at, as for rounding the corners of a group of rows.
public struct SectionEnds: OptionSet, Hashable, Sendable, CustomStringConvertible {
  /// The bits of the set.
  public let rawValue: UInt8

  /// Creates a set from its bits.
  public init(rawValue: UInt8) {
    self.rawValue = rawValue
  }

  /// The item is the first of its section.
  public static let first: SectionEnds = SectionEnds(rawValue: 1)
  /// The item is the last of its section.
  public static let last: SectionEnds = SectionEnds(rawValue: 2)

  /// The names of the members.
  public var description: String { describe([(.first, "first"), (.last, "last")]) }
}

extension OptionSet where Element == Self {
  func describe(_ names: [(Self, String)]) -> String {
    "[\(names.filter { contains($0.0) }.map(\.1).joined(separator: ", "))]"
  }
}
