/// Tells the app each new range of rows in view.
final class VisibleRows: TableFeature {
  /// It hears of the ranges after the one that is in view when it is set.
  var onChange: ((Range<Int>) -> Void)? {
    didSet { if oldValue == nil { reported = rows.linesInView } }
  }

  private var reported: Range<Int> = 0..<0
  private let rows: TableAxis

  init(_ core: TableCoordinator) {
    rows = core.grid.rows
  }

  var isActive: Bool { onChange != nil }

  func report() {
    let new = rows.linesInView
    if exchange(&reported, with: new) != new { onChange?(new) }
  }
}
