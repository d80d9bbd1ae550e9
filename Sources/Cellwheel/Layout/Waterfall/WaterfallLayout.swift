/// Columns of items that differ in extent. Each goes to the shortest column, the first on a tie.
///
/// Items keep their column when one is measured again and when more are appended. A page added at
/// the start is laid out upwards, so the columns may then start at different heights, until a change
/// finds the reader at the start. After any other edit, the items from the first change on get
/// their columns anew.
public struct WaterfallLayout: SectionLayout {
  fileprivate let columns: Int
  fileprivate let spacing: Double
  fileprivate let source: ExtentSource

  var key: LayoutKey? {
    source.estimate.map { LayoutKey(kind: .measuredWaterfall, Double(columns), $0, spacing) }
  }

  /// Assigns the items to columns, in O(*n* × columns) if their extents are given. If they size
  /// themselves, it copies the columns up to the first change, and assigns the measured items after it.
  public func prepare(in context: LayoutContext) -> any PreparedLayout {
    let spacing = context.checked(spacing, named: "spacing")
    let columns = Columns(count: columns, spacing: spacing, in: context)
    let source = source.checked(in: context)
    guard context.canSizeEachItem() else {
      return EqualLines(
        columns: columns, extent: source.initialExtent(at: 0, in: context), spacing: spacing,
        rounding: .exact, in: context)
    }
    return PreparedWaterfall(source, columns: columns, spacing: spacing, in: context)
  }
}

extension SectionLayout where Self == WaterfallLayout {
  /// A waterfall with an extent for each item. Each update asks for all of them.
  public static func waterfall(
    columns: Int, spacing: Double = 0, extents: @escaping (Int) -> Double
  ) -> WaterfallLayout {
    WaterfallLayout(columns: columns, spacing: spacing, source: .given(extents))
  }

  /// A waterfall whose views size themselves. An item gets its column when it is first shown.
  public static func waterfall(
    columns: Int, spacing: Double = 0, estimatedExtent: Double
  ) -> WaterfallLayout {
    WaterfallLayout(
      columns: columns, spacing: spacing, source: .measured(estimate: estimatedExtent))
  }
}
