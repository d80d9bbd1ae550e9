extension ScrollLane {
  /// Returns the offset nearest to `proposed` at which the lane may come to rest.
  func restingOffset(near proposed: Double, by snapping: Snapping, using found: ItemCollector)
    -> Double
  {
    let range = range
    let wanted = proposed.clamped(to: range)
    var best = range.lowerBound
    func consider(_ offset: Double) {
      let offset = offset.clamped(to: range)
      if abs(offset - wanted) < abs(best - wanted) { best = offset }
    }
    consider(range.upperBound)

    let page = carousel == nil ? insetArea.length : viewport.breadth
    if snapping == .page, page > 0 {
      consider(range.lowerBound + ((wanted - range.lowerBound) / page).rounded() * page)
      return best
    }
    // An item longer than the viewport starts before it and ends after it.
    let view = window.shifted(by: wanted)
    var (start, end) = (view.start, view.end)
    forEachItem(in: view, using: found) { _, item in
      (start, end) = (min(start, item.start), max(end, item.end))
    }
    forEachItem(in: Interval(from: start - page, to: end + page), using: found) { id, _ in
      consider(offset(for: ScrollTarget(id: id)))
    }
    return best
  }
}
