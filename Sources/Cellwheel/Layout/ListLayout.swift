/// One item after another, each as wide as the room.
public struct ListLayout: SectionLayout {
  fileprivate enum Extents {
    case equal(Double)
    case varied(ExtentSource)
  }

  fileprivate let extents: Extents
  fileprivate let spacing: Double

  var key: LayoutKey? {
    guard case .equal(let extent) = extents else { return nil }
    return LayoutKey(kind: .list, extent, spacing)
  }

  /// Lays out the rows: in O(1) if they are equal, and otherwise in O(*n*).
  public func prepare(in context: LayoutContext) -> any PreparedLayout {
    let spacing = context.checked(spacing, named: "spacing")
    let extent: Double
    switch extents {
    case .equal(let given):
      extent = context.checked(given, named: "extent")
    case .varied(let source):
      let source = source.checked(in: context)
      if context.canSizeEachItem() { return VariedRows(source, spacing: spacing, in: context) }
      extent = source.initialExtent(at: 0, in: context)
    }
    return EqualRows(
      rows: EqualSpans(count: context.itemCount, length: extent, spacing: spacing),
      width: context.room)
  }
}

extension SectionLayout where Self == ListLayout {
  /// A list of equal rows. It needs no memory for each row.
  public static func list(extent: Double, spacing: Double = 0) -> ListLayout {
    ListLayout(extents: .equal(extent), spacing: spacing)
  }

  /// A list with an extent for each row. Each update asks for all of them.
  public static func list(extents: @escaping (Int) -> Double, spacing: Double = 0) -> ListLayout {
    ListLayout(extents: .varied(.given(extents)), spacing: spacing)
  }

  /// A list whose views size themselves as they come into view.
  public static func list(estimatedExtent: Double, spacing: Double = 0) -> ListLayout {
    ListLayout(extents: .varied(.measured(estimate: estimatedExtent)), spacing: spacing)
  }
}

private final class EqualRows: PreparedLayout {
  private let rows: EqualSpans
  private let width: Double

  init(rows: EqualSpans, width: Double) {
    self.rows = rows
    self.width = width
  }

  var extent: Double { rows.total }

  func frame(at index: Int) -> LayoutRect {
    LayoutRect(x: 0, y: rows.start(of: index), width: width, height: rows.length)
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    if rows.length > 0 { found.insert(rows.indices(from: rect.y, to: rect.maxY)) }
  }
}

private final class VariedRows: PreparedLayout {
  private let source: ExtentSource
  private let width: Double
  private let rows: PrefixSums

  init(_ source: ExtentSource, spacing: Double, in context: LayoutContext) {
    self.source = source
    self.width = context.room
    let extents =
      source.estimate.map {
        context.carryOverExtents((context.previous as? VariedRows)?.measurements, estimate: $0)
      } ?? (0..<context.itemCount).map { source.initialExtent(at: $0, in: context) }
    self.rows = PrefixSums(extents, spacing: spacing)
  }

  private var measurements: (extents: [Double], estimate: Double)? {
    source.estimate.map { (rows.lengths, $0) }
  }

  var traits: LayoutTraits { LayoutTraits(isSelfSizing: source.estimate != nil) }
  var extent: Double { rows.total }

  func frame(at index: Int) -> LayoutRect {
    LayoutRect(x: 0, y: rows.start(of: index), width: width, height: rows.lengths[index])
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    rows.forEachRun(from: rect.y, to: rect.maxY) { found.insert($0) }
  }

  func accept(_ size: LayoutSize, at index: Int) -> Int? {
    rows.setLength(size.height, at: index) ? index : nil
  }

  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool {
    let extent = source.renewedExtent(at: index, current: rows.lengths[index], in: context)
    rows.setLength(extent, at: index)
    return true
  }
}
