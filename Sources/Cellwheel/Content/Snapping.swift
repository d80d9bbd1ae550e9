/// Where a fling may come to rest. Later versions may add more.
public struct Snapping: Hashable, Sendable, CustomStringConvertible {
  private enum Rule {
    case item, page, center
  }

  private let rule: Rule

  /// With an item at the leading inset.
  public static let item: Snapping = Snapping(rule: .item)
  /// A whole number of viewports from the start. A fling turns at most one page.
  public static let page: Snapping = Snapping(rule: .page)
  /// With an item in the middle.
  public static let center: Snapping = Snapping(rule: .center)

  /// The name of the option.
  public var description: String { "\(rule)" }
}
