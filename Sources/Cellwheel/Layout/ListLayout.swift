/// One item after another, each as wide as the room.
public struct ListLayout: SectionLayout {
  fileprivate enum Extents {
    case equal(Double)
    // Small enough to be an `any SectionLayout` without an allocation.
    indirect case varied(ExtentSource)
  }

  fileprivate let spacing: Double
  fileprivate let extents: Extents

  var key: LayoutKey? {
    switch extents {
    case .equal(let extent): LayoutKey(kind: .list, extent, spacing)
    case .varied(let source): source.estimate.map { LayoutKey(kind: .measuredList, $0, spacing) }
    }
  }

  /// Lays out the rows: in O(1) if they are equal, in O(*n*) if each is given an extent, and in
  /// O(log *n*) for each edit if they size themselves.
  public func prepare(in context: LayoutContext) -> any PreparedLayout {
    let spacing = context.checked(spacing, named: "spacing")
    let count = context.placeCount
    let extent: Double
    switch extents {
    case .equal(let given):
      extent = context.checked(given, named: "extent")
    case .varied(let source):
      let source = source.checked(in: context)
      if context.canSizeEachItem() {
        return source.estimate.map { MeasuredRows(estimate: $0, spacing: spacing, in: context) }
          ?? GivenRows(source, spacing: spacing, in: context)
      }
      extent = source.initialExtent(at: 0, in: context)
    }
    return EqualRows(
      rows: EqualSpans(count: count, length: extent, spacing: spacing),
      width: context.room)
  }
}

extension SectionLayout where Self == ListLayout {
  /// A list of equal rows. It needs no memory for each row.
  public static func list(extent: Double, spacing: Double = 0) -> ListLayout {
    ListLayout(spacing: spacing, extents: .equal(extent))
  }

  /// A list with an extent for each row. Each update asks for all of them.
  public static func list(extents: @escaping (Int) -> Double, spacing: Double = 0) -> ListLayout {
    ListLayout(spacing: spacing, extents: .varied(.given(extents)))
  }

  /// A list whose views size themselves as they come into view.
  public static func list(estimatedExtent: Double, spacing: Double = 0) -> ListLayout {
    ListLayout(spacing: spacing, extents: .varied(.measured(estimate: estimatedExtent)))
  }
}

private final class EqualRows: SequentialLayout {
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

  func line(containing index: Int) -> LayoutLine? { line(of: index..<index + 1) }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    if rows.length > 0 { found.insert(rows.indices(from: rect.y, to: rect.maxY)) }
  }
}

private final class GivenRows: SequentialLayout {
  private let source: ExtentSource
  private let width: Double
  private let rows: PrefixSums

  init(_ source: ExtentSource, spacing: Double, in context: LayoutContext) {
    self.source = source
    self.width = context.room
    self.rows = PrefixSums(
      (0..<context.placeCount).map { source.initialExtent(at: $0, in: context) }, spacing: spacing)
  }

  var extent: Double { rows.total }

  func frame(at index: Int) -> LayoutRect {
    LayoutRect(x: 0, y: rows.start(of: index), width: width, height: rows.lengths[index])
  }

  func line(containing index: Int) -> LayoutLine? { line(of: index..<index + 1) }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    rows.forEachRun(from: rect.y, to: rect.maxY) { found.insert($0) }
  }

  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool {
    rows.setLength(source.initialExtent(at: index, in: context), at: index)
    return true
  }
}

private final class MeasuredRows: SequentialLayout {
  private let width: Double
  private let rows: ItemExtents

  init(estimate: Double, spacing: Double, in context: LayoutContext) {
    self.width = context.room
    self.rows = ItemExtents(
      estimate: estimate, spacing: spacing, carrying: (context.previous as? MeasuredRows)?.rows,
      in: context)
  }

  var traits: LayoutTraits { LayoutTraits(isSelfSizing: true) }
  var extent: Double { rows.total }

  func frame(at index: Int) -> LayoutRect {
    LayoutRect(x: 0, y: rows.start(of: index), width: width, height: rows[index])
  }

  func line(containing index: Int) -> LayoutLine? { line(of: index..<index + 1) }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    rows.collectItems(from: rect.y, to: rect.maxY, into: found)
  }

  func accept(_ size: LayoutSize, at index: Int) -> Int? {
    rows.setMeasurement(size.height, at: index)
  }

  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool {
    rows.invalidate(at: index)
    return true
  }
}
