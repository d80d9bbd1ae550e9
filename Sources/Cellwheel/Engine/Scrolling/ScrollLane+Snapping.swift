extension ScrollLane {
  /// The length of a page.
  var pageLength: Double { carousel == nil ? insetArea.length : viewport.breadth }

  /// Returns the place nearest to the offset `proposed` at which the lane may come to rest.
  func restingPlace(near proposed: Double, by snapping: Snapping, using found: ItemCollector)
    -> (anchor: Anchor, offset: Double)
  {
    let (range, page) = (range, pageLength)
    let wanted = proposed.clamped(to: range)
    var best = (anchor: Anchor.start, offset: range.lowerBound)
    func consider(_ anchor: Anchor, at given: Double) {
      let offset = given.clamped(to: range)
      if abs(offset - wanted) < abs(best.offset - wanted) { best = (anchor, offset) }
    }
    consider(.end, at: range.upperBound)

    if snapping == .page, page > 0 {
      let offset = range.lowerBound + ((wanted - range.lowerBound) / page).rounded() * page
      consider(.offset(offset), at: offset)
      return best
    }
    // An item longer than the viewport starts before it and ends after it.
    let view = window.shifted(by: wanted)
    var (start, end) = (view.start, view.end)
    forEachItem(in: view, using: found) { _, item in
      (start, end) = (min(start, item.start), max(end, item.end))
    }
    forEachItem(in: Interval(from: start - page, to: end + page), using: found) { id, _ in
      let target = ScrollTarget(id: id, alignment: snapping == .center ? .center : .start)
      consider(.target(target), at: offset(for: target))
    }
    return best
  }
}
