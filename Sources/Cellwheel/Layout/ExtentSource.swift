/// Where a layout gets each item's length along the scroll axis, when they differ.
enum ExtentSource {
  case given((Int) -> Double)
  case measured(estimate: Double)

  /// The estimate, if the items size themselves.
  var estimate: Double? {
    if case .measured(let estimate) = self { estimate } else { nil }
  }

  func checked(in context: LayoutContext) -> ExtentSource {
    estimate.map { .measured(estimate: context.checkedEstimate($0)) } ?? self
  }

  /// Returns the extent of the item in a place, before any measurement.
  func initialExtent(at index: Int, in context: LayoutContext) -> Double {
    switch self {
    case .given(let extent):
      context.item(at: index).map { context.checked(extent($0), named: "item's extent", item: $0) }
        ?? context.visitorSize.height
    case .measured(let estimate): estimate
    }
  }

  /// Returns the extent of an item whose size was invalidated. A measured one keeps its extent
  /// until it is measured again, except for zero, with which it would never come into view.
  func renewedExtent(at index: Int, current: Double, in context: LayoutContext) -> Double {
    estimate != nil && current > 0 ? current : initialExtent(at: index, in: context)
  }
}
