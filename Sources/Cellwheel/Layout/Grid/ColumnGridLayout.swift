/// Lines of equally wide items whose edges fall on pixels, so that no hairline shows between them.
public struct ColumnGridLayout: SectionLayout {
  fileprivate enum Division {
    case count(Int)
    case minimumWidth(Double)
  }

  fileprivate enum Extent {
    case fixed(Double)
    case aspectRatio(Double)
    case estimated(Double)
  }

  fileprivate let division: Division
  fileprivate let extent: Extent
  fileprivate let spacing: Double
  fileprivate var spans: ((Int) -> Int)?

  var key: LayoutKey? {
    guard spans == nil else { return nil }
    let (countsColumns, columns) =
      switch division {
      case .count(let count): (true, Double(count))
      case .minimumWidth(let width): (false, width)
      }
    switch extent {
    case .fixed(let length):
      return LayoutKey(kind: .grid, columns, countsColumns ? 1 : 0, length, spacing)
    case .aspectRatio(let ratio):
      return LayoutKey(kind: .aspectGrid, columns, countsColumns ? 1 : 0, ratio, spacing)
    case .estimated(let estimate):
      return LayoutKey(kind: .measuredGrid, columns, countsColumns ? 1 : 0, estimate, spacing)
    }
  }

  /// Lays out the lines: in O(1) if the items are equal. If they size themselves, it costs the measured
  /// items from the first change on. With spans it is O(*n*), because each is asked for.
  public func prepare(in context: LayoutContext) -> any PreparedLayout {
    let spacing = context.checked(spacing, named: "spacing")
    let columns =
      switch division {
      case .count(let count): Columns(count: count, spacing: spacing, in: context)
      case .minimumWidth(let width): Columns(minimumWidth: width, spacing: spacing, in: context)
      }
    let length: Double
    var isEstimated = false
    switch extent {
    case .fixed(let given):
      length = context.checked(given, named: "extent")
    case .aspectRatio(var ratio):
      if !(ratio > 0 && ratio.isFinite) {
        context.report("The aspect ratio is \(ratio). The items are made square.")
        ratio = 1
      }
      length = context.checked(
        context.axis == .vertical ? columns.width / ratio : columns.width * ratio, named: "extent")
    case .estimated(let estimate):
      length = context.checkedEstimate(estimate)
      isEstimated = true
    }
    if isEstimated || spans != nil, context.canSizeEachItem() {
      return VariedGrid(
        columns: columns, spans: spans, extent: length, isEstimated: isEstimated, spacing: spacing,
        in: context)
    }
    return EqualLines(
      columns: columns, extent: length, spacing: spacing, rounding: .edges, in: context)
  }
}

extension SectionLayout where Self == ColumnGridLayout {
  /// A grid with a number of columns, and lines of a fixed extent.
  ///
  /// `spans` gives the columns that each item takes. An item that does not fit in the rest of its line
  /// starts the next. Each update asks for all spans.
  public static func grid(
    columns: Int, extent: Double, spacing: Double = 0, spans: ((Int) -> Int)? = nil
  ) -> ColumnGridLayout {
    ColumnGridLayout(
      division: .count(columns), extent: .fixed(extent), spacing: spacing, spans: spans)
  }

  /// A grid with a number of columns, where one column's width over its height is `aspectRatio`.
  public static func grid(
    columns: Int, aspectRatio: Double, spacing: Double = 0, spans: ((Int) -> Int)? = nil
  ) -> ColumnGridLayout {
    ColumnGridLayout(
      division: .count(columns), extent: .aspectRatio(aspectRatio), spacing: spacing, spans: spans)
  }

  /// A grid with a number of columns, whose items all take the tallest measurement of their line.
  public static func grid(
    columns: Int, estimatedExtent: Double, spacing: Double = 0, spans: ((Int) -> Int)? = nil
  ) -> ColumnGridLayout {
    ColumnGridLayout(
      division: .count(columns), extent: .estimated(estimatedExtent), spacing: spacing, spans: spans
    )
  }

  /// A grid with as many columns as fit, and lines of a fixed extent.
  public static func grid(
    minimumColumnWidth: Double, extent: Double, spacing: Double = 0
  ) -> ColumnGridLayout {
    ColumnGridLayout(
      division: .minimumWidth(minimumColumnWidth), extent: .fixed(extent), spacing: spacing)
  }

  /// A grid with as many columns as fit, whose items' width over height is `aspectRatio`.
  public static func grid(
    minimumColumnWidth: Double, aspectRatio: Double, spacing: Double = 0
  ) -> ColumnGridLayout {
    ColumnGridLayout(
      division: .minimumWidth(minimumColumnWidth), extent: .aspectRatio(aspectRatio),
      spacing: spacing)
  }

  /// A grid with as many columns as fit, whose items all take the tallest measurement of their
  /// line.
  public static func grid(
    minimumColumnWidth: Double, estimatedExtent: Double, spacing: Double = 0
  ) -> ColumnGridLayout {
    ColumnGridLayout(
      division: .minimumWidth(minimumColumnWidth), extent: .estimated(estimatedExtent),
      spacing: spacing)
  }
}
