/// A layout that is chosen anew whenever the room changes.
public struct AdaptiveLayout: SectionLayout {
  fileprivate let choose: (LayoutContext) -> any SectionLayout

  /// Chooses the layout and prepares it.
  public func prepare(in context: LayoutContext) -> any PreparedLayout {
    choose(context).prepare(in: context)
  }
}

extension SectionLayout where Self == AdaptiveLayout {
  /// A layout whose kind or sizes depend on the room or on the viewport.
  public static func adaptive(
    _ choose: @escaping (LayoutContext) -> any SectionLayout
  ) -> AdaptiveLayout {
    AdaptiveLayout(choose: choose)
  }
}
