extension ScrollLane {
  /// Returns the place nearest to the offset `proposed` at which the lane may come to rest.
  func restingPlace(near proposed: Double, by snapping: Snapping, using found: ItemCollector)
    -> (anchor: Anchor, offset: Double)
  {
    let (range, page) = (range, insetArea.length)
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
    forEachItem(in: Interval(from: start - page, to: end + page), using: found) { id, item in
      var anchor = Anchor.target(
        ScrollTarget(id: id, alignment: snapping == .center ? .center : .start))
      let aligned = offset(for: anchor)
      consider(anchor, at: aligned)
      guard item.length > page else { return }
      // All of a long item can be read, so the content may rest wherever that fills the viewport.
      let first = offset(for: ScrollTarget(id: id))
      let inside = wanted.clamped(
        from: first, to: offset(for: ScrollTarget(id: id, alignment: .end)))
      anchor.shift = inside - aligned
      consider(anchor, at: inside)
    }
    return best
  }
}
