/// The settings of a built-in layout that asks the app nothing.
///
/// A section whose key and items are as they were need not be prepared again. Unless its items size
/// themselves, it never changes, so all sections with that key can share it.
struct LayoutKey: Equatable {
  enum Kind {
    case list, flow, grid, aspectGrid
    case measuredList, measuredFlow, measuredGrid, measuredWaterfall
  }

  private let kind: Kind
  private let numbers: SIMD4<Double>

  init(kind: Kind, _ first: Double, _ second: Double, _ third: Double = 0, _ fourth: Double = 0) {
    self.kind = kind
    self.numbers = SIMD4(first, second, third, fourth)
  }
}

extension SectionLayout {
  /// The layout's key, if it has one.
  var sharingKey: LayoutKey? {
    // The types are compared first, because a cast that fails costs more than preparing a list.
    if Self.self == ListLayout.self { return unsafeBitCast(self, to: ListLayout.self).key }
    if Self.self == FlowLayout.self { return unsafeBitCast(self, to: FlowLayout.self).key }
    if Self.self == WaterfallLayout.self {
      return unsafeBitCast(self, to: WaterfallLayout.self).key
    }
    guard Self.self == ColumnGridLayout.self else { return nil }
    return unsafeBitCast(self, to: ColumnGridLayout.self).key
  }
}
