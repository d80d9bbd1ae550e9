/// Margins on four sides. Leading is the left side, or the right in a right-to-left engine.
public struct LayoutInsets: Hashable, Sendable, Codable {
  /// The margin above.
  public var top: Double
  /// The margin on the side where reading starts.
  public var leading: Double
  /// The margin below.
  public var bottom: Double
  /// The margin on the side where reading ends.
  public var trailing: Double

  /// Creates insets; a side that is left out is zero.
  public init(top: Double = 0, leading: Double = 0, bottom: Double = 0, trailing: Double = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  /// Creates insets that are the same on every side.
  public init(all inset: Double) {
    self.init(top: inset, leading: inset, bottom: inset, trailing: inset)
  }

  /// No margins.
  public static let zero: LayoutInsets = LayoutInsets()

  /// Turns the insets so that `top` is where scrolling along `axis` starts.
  func oriented(along axis: ScrollAxis) -> LayoutInsets {
    axis == .vertical
      ? self : LayoutInsets(top: leading, leading: top, bottom: trailing, trailing: bottom)
  }

  func mapSides(_ transform: (Double) -> Double) -> LayoutInsets {
    LayoutInsets(
      top: transform(top), leading: transform(leading), bottom: transform(bottom),
      trailing: transform(trailing))
  }

  /// Drops the side margins, with a diagnostic, if they leave no room in a width that has some.
  func fitted(in width: Double, _ name: String, section: Int?, log: DiagnosticLog) -> LayoutInsets {
    guard leading + trailing >= width else { return self }
    if width > 0 {
      log.report(
        .invalidSetting,
        "The \(name) take \(leading + trailing) of the \(width) across the axis. They are ignored.",
        section: section)
    }
    return LayoutInsets(top: top, bottom: bottom)
  }
}
