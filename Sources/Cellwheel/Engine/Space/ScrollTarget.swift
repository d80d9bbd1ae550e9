/// An item to scroll to, and where in the viewport it goes.
struct ScrollTarget {
  var position: ItemPosition
  var along: ScrollAlignment
  /// The alignment within a carousel.
  var across: ScrollAlignment
  var margin: Double
  /// How far to scroll on from the aligned place.
  var shift: Double = 0

  init(_ position: ItemPosition, alignment: ScrollAlignment = .start, margin: Double = 0) {
    self.position = position
    self.along = alignment
    self.across = alignment
    self.margin = margin
  }
}

/// The offsets that put one item at the start, in the middle and at the end of a viewport.
private struct Stops {
  let start: Double
  let center: Double
  let end: Double

  /// Decides `.nearest`. It stays undecided if the item is as much in view as it can be.
  func resolve(_ alignment: ScrollAlignment, from offset: Double) -> ScrollAlignment {
    guard alignment == .nearest, offset < min(start, end) || offset > max(start, end) else {
      return alignment
    }
    return abs(offset - start) <= abs(offset - end) ? .start : .end
  }

  func offset(for alignment: ScrollAlignment, from offset: Double) -> Double {
    switch resolve(alignment, from: offset) {
    case .start: start
    case .center: center
    case .end: end
    default: offset
    }
  }
}

extension ScrollSpace {
  /// Picks the side for `.nearest` once, so that measurements on the way cannot change it.
  func resolvingNearest(in target: ScrollTarget) -> ScrollTarget {
    guard let frame = stack.frame(at: target.position) else { return target }
    let section = stack.sections[target.position.section]
    var result = target
    result.along = stopsAlong(frame, in: section, margin: target.margin)
      .resolve(target.along, from: offset)
    result.across = stopsAcross(frame, in: section, margin: target.margin)
      .resolve(target.across, from: section.carouselOffset)
    return result
  }

  func wantedOffset(for target: ScrollTarget) -> Double {
    guard let frame = stack.frame(at: target.position) else { return offset }
    return stopsAlong(frame, in: stack.sections[target.position.section], margin: target.margin)
      .offset(for: target.along, from: offset) + target.shift
  }

  /// Scrolls the target's carousel to it, and returns whether that moved anything.
  func alignCarousel(to target: ScrollTarget) -> Bool {
    let section = stack.sections[target.position.section]
    guard section.isCarousel, let frame = stack.frame(at: target.position) else { return false }
    let before = section.carouselOffset
    section.scrollCarousel(
      to: stopsAcross(frame, in: section, margin: target.margin)
        .offset(for: target.across, from: before))
    return section.carouselOffset != before
  }

  private func stopsAlong(_ frame: LayoutRect, in section: PreparedSection, margin: Double) -> Stops
  {
    let header = section.header.flatMap { $0.isPinned ? $0.extent : nil }
    let footer = section.footer.flatMap { $0.isPinned ? $0.extent : nil }
    let (top, bottom) = (viewport.insets.top, viewport.size.height - viewport.insets.bottom)
    let start = frame.y - top - (header ?? 0) - margin
    let end = frame.maxY - bottom + (footer ?? 0) + margin
    var center = frame.y + frame.height / 2 - (top + bottom) / 2
    if footer != nil { center = max(center, end) }
    if header != nil { center = min(center, start) }
    return Stops(start: start, center: center, end: end)
  }

  private func stopsAcross(
    _ frame: LayoutRect, in section: PreparedSection, margin: Double
  ) -> Stops {
    let start = frame.x + section.carouselOffset - section.insets.leading
    let end = start + frame.width - section.room
    return Stops(start: start - margin, center: (start + end) / 2, end: end + margin)
  }
}
