/// A group of items that repeats, placed as `UICollectionViewCompositionalLayout` places it.
public struct CompositionalLayout: SectionLayout {
  fileprivate let group: LayoutNode
  fileprivate let groupSpacing: Double
  fileprivate let scrollsAcross: Bool

  /// Lays out the groups: one for them all, and each that has a measured item.
  public func prepare(in context: LayoutContext) -> any PreparedLayout {
    var resolver = SlotResolver(context: context)
    let pattern = GroupPattern(
      root: resolver.resolveRoot(group),
      spacing: context.checked(groupSpacing, named: "group spacing"), scrollsAcross: scrollsAcross,
      itemCount: context.placeCount)
    return pattern.root.hasEstimatedItem && context.canSizeEachItem()
      ? MeasuredGroups(pattern, in: context) : EqualGroups(pattern)
  }
}

extension SectionLayout where Self == CompositionalLayout {
  /// A layout that repeats `group` along the scroll axis, or as a carousel across it.
  public static func compositional(
    group: LayoutNode, groupSpacing: Double = 0, scrollsAcross: Bool = false
  ) -> CompositionalLayout {
    CompositionalLayout(group: group, groupSpacing: groupSpacing, scrollsAcross: scrollsAcross)
  }
}
