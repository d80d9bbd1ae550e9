/// The least that a recycler of equal rows can do, written by hand: the floor to compare with.
final class FloorRecycler {
  private final class View {
    var model: Int = 0
    var y: Double = 0
  }

  private(set) var offset: Double = 0
  private(set) var created: Int = 0
  private(set) var bound: Int = 0
  let range: ClosedRange<Double>
  private let count: Int
  private var shown: Range<Int> = 0..<0
  /// Row `i` has the view at `i % 21`, because no more than 21 rows fit.
  private var views: [View?] = Array(repeating: nil, count: 21)

  init(count: Int) {
    self.count = count
    self.range = 0...max(0, Double(count) * 44 - viewportSize.height)
    scroll(by: 0)
  }

  func scroll(by distance: Double) {
    offset = min(max(offset + distance, 0), range.upperBound)
    let wanted =
      Int(offset / 44)..<min(count, Int(((offset + viewportSize.height) / 44).rounded(.up)))
    for row in wanted.clamped(to: 0..<shown.lowerBound) { bind(row) }
    for row in wanted.clamped(to: shown.upperBound..<count) { bind(row) }
    shown = wanted
  }

  private func bind(_ row: Int) {
    if views[row % 21] == nil {
      views[row % 21] = View()
      created += 1
    }
    views[row % 21]?.model = row
    views[row % 21]?.y = Double(row) * 44
    bound += 1
  }
}
