/// The size of the separators between a section's lines.
public struct SeparatorLayout: Hashable, Sendable {
  var extent: Double
  var insets: LayoutInsets

  /// Describes separators.
  ///
  /// - Parameters:
  ///   - extent: Their thickness along the scroll axis.
  ///   - insets: How far they stay from the sides of the items. Those along the axis are ignored.
  public init(extent: Double, insets: LayoutInsets = .zero) {
    self.extent = extent
    self.insets = insets
  }
}
