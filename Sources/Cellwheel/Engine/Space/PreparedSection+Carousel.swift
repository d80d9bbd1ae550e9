extension PreparedSection {
  /// Takes over a carousel's offset, so that its first surviving visible item keeps its place.
  func anchorCarousel(to old: PreparedSection, map: IndexMap, viewport: Viewport) {
    carouselMovesForward = old.carouselMovesForward
    guard isCarousel, old.isCarousel,
      old.carouselOffset > 0 || viewport.anchoring == .visibleItems
    else { return }
    var offset = old.carouselOffset
    for (item, before) in old.carouselItems(at: offset, viewport: viewport) {
      guard let new = map.destination(of: item), !new.isMoved,
        let after = itemFrame(new.index, origin: 0)
      else { continue }
      offset = after.x - before.x
      break
    }
    scrollCarousel(to: offset)
  }

  /// Returns the offset nearest to `proposed` at which the carousel may rest.
  func restingOffset(near proposed: Double, by snapping: Snapping, viewport: Viewport) -> Double {
    let wanted = proposed.clamped(from: 0, to: carouselLimit)
    var stops = [0, carouselLimit]
    if snapping == .page, viewport.breadth > 0 {
      stops.append((wanted / viewport.breadth).rounded() * viewport.breadth)
    } else {
      // An item wider than the viewport starts before it and ends after it.
      let widest = carouselItems(at: wanted, viewport: viewport).map(\.frame.width).max() ?? 0
      let nearby =
        carouselItems(at: wanted, viewport: viewport, margin: widest + viewport.breadth)
      stops += nearby.map { $0.frame.x + carouselOffset - insets.leading }
    }
    return stops.map { $0.clamped(from: 0, to: carouselLimit) }
      .min { abs($0 - wanted) < abs($1 - wanted) } ?? wanted
  }

  /// Returns the items that would show at an offset, with the frames that they have now.
  private func carouselItems(
    at offset: Double, viewport: Viewport, margin: Double = 0
  ) -> [(item: Int, frame: LayoutRect)] {
    let area = LayoutRect(
      x: offset - carouselOffset - viewport.insets.leading, y: 0, width: viewport.size.width,
      height: extent
    ).grown(by: margin)
    var items: [(item: Int, frame: LayoutRect)] = []
    forEachItem(in: area, origin: 0, using: ItemCollector()) { items.append(($0, $1)) }
    return items
  }
}
