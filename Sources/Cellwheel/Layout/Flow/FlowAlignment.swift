/// Where the items of a line go when they don't fill it. Later versions may add more.
public struct FlowAlignment: Hashable, Sendable, CustomStringConvertible {
  private enum Rule {
    case leading, center, trailing, justified
  }

  private let rule: Rule

  /// Together, on the side where reading starts.
  public static let leading: FlowAlignment = FlowAlignment(rule: .leading)
  /// Together, in the middle.
  public static let center: FlowAlignment = FlowAlignment(rule: .center)
  /// Together, on the side where reading ends.
  public static let trailing: FlowAlignment = FlowAlignment(rule: .trailing)
  /// Spread from side to side. The last line, and a lone item, are leading.
  public static let justified: FlowAlignment = FlowAlignment(rule: .justified)

  /// The name of the alignment.
  public var description: String { "\(rule)" }

  /// Returns where a line's first item starts, and the gap between its items.
  ///
  /// - Parameter spare: The room that is left when the items are the least gap apart.
  func arrange(count: Int, spare: Double, leastGap: Double, isLast: Bool) -> (
    start: Double, gap: Double
  ) {
    let spare = max(0, spare)
    return switch rule {
    case .center: (spare / 2, leastGap)
    case .trailing: (spare, leastGap)
    case .justified where count > 1 && !isLast: (0, leastGap + spare / Double(count - 1))
    default: (0, leastGap)
    }
  }
}
