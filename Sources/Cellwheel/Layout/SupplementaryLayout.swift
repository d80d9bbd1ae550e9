/// The size and the pinning of a section's header or footer.
public struct SupplementaryLayout: Hashable, Sendable {
  var extent: Double
  let isEstimated: Bool
  let isPinned: Bool

  /// Describes a header or footer of a fixed length along the scroll axis. Zero means none.
  public init(extent: Double, pinned: Bool = false) {
    self.extent = extent
    self.isEstimated = false
    self.isPinned = pinned
  }

  /// Describes a header or footer whose view sizes itself.
  public init(estimatedExtent: Double, pinned: Bool = false) {
    self.extent = estimatedExtent
    self.isEstimated = true
    self.isPinned = pinned
  }
}
