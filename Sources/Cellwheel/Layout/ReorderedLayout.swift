/// A layout that was prepared for the places of an ``ItemOrder``, asked by item.
final class ReorderedLayout: PreparedLayout {
  private(set) var order: ItemOrder
  private let places: any PreparedLayout
  /// The size of the last place, if the layout knows nothing of orders and so has not laid it out.
  private let extraSize: LayoutSize?
  /// The lifted item's frame while its gap is in another engine.
  private let liftedFrame: LayoutRect
  private let foundPlaces: ItemCollector = ItemCollector()

  init(
    _ places: any PreparedLayout, order: ItemOrder, extraSize: LayoutSize?, liftedFrame: LayoutRect
  ) {
    self.liftedFrame = liftedFrame
    self.places = places
    self.order = order
    self.extraSize = extraSize
  }

  /// Moves the gap of a layout whose frames are the same whichever item stands where.
  func moveGap(to place: Int) {
    order.gap = place
  }

  /// Returns the history from which to prepare an update. One that gives this very order goes on
  /// from these frames, because a layout's frames may depend on what it measured when.
  func resuming(_ history: LayoutContext.History) -> LayoutContext.History {
    let (shown, count) = (order.map(toFirst: order.placeCount), order.placeCount)
    guard extraSize == nil, !order.isIdentity, history.map.newCount == count,
      history.map.runs.elementsEqual(
        shown.runs, by: { ($0.old, $0.new, $0.count) == ($1.old, $1.new, $1.count) })
    else { return history }
    return LayoutContext.History(
      layout: places, map: .identity(count: count),
      hasChanged: { [order] old, new in
        old == order.gap || history.hasChanged(order.item(at: old), new)
      },
      holdsStart: false)
  }

  func frame(ofPlace place: Int) -> LayoutRect {
    guard let extraSize, place == laidOutCount else { return places.frame(at: place) }
    return LayoutRect(
      x: places.carouselExtent ?? 0, y: places.carouselExtent == nil ? places.extent : 0,
      width: extraSize.width, height: extraSize.height)
  }

  var extent: Double {
    max(places.extent, extraSize == nil ? 0 : frame(ofPlace: laidOutCount).maxY)
  }
  var carouselExtent: Double? { places.carouselExtent.map { $0 + (extraSize?.width ?? 0) } }
  var traits: LayoutTraits { places.traits }
  var overhang: Double { places.overhang }
  var measuringWidth: Double? { places.measuringWidth }

  func frame(at index: Int) -> LayoutRect {
    order.place(of: index).map(frame(ofPlace:)) ?? (index == order.lifted ? liftedFrame : .zero)
  }

  /// Leaves out the gap. Whoever drags knows what stands there.
  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    foundPlaces.reset(itemCount: laidOutCount)
    if laidOutCount > 0 { places.collectItems(in: rect, into: foundPlaces) }
    for run in 0..<foundPlaces.runs.count {
      order.forEachRange(at: foundPlaces.runs[run]) { found.insert($0) }
    }
    order.forEachRange(at: laidOutCount..<order.placeCount) { found.insert($0) }
  }

  func accept(_ size: LayoutSize, at index: Int) -> Int? {
    laidOutPlace(of: index).flatMap { places.accept(size, at: $0) }.map { _ in 0 }
  }

  func accept(_ size: LayoutSize, growingBackwardsAt index: Int) -> Int? {
    laidOutPlace(of: index).flatMap { places.accept(size, growingBackwardsAt: $0) }.map { _ in 0 }
  }

  func itemsMeasured(with index: Int) -> Range<Int> {
    guard let place = laidOutPlace(of: index) else { return index..<index + 1 }
    return order.items(at: places.itemsMeasured(with: place).clamped(to: 0..<laidOutCount))
  }

  /// Lines are made of places, so this takes a place.
  func line(containing place: Int) -> LayoutLine? {
    place < laidOutCount ? places.line(containing: place) : nil
  }

  private var laidOutCount: Int { order.placeCount - (extraSize == nil ? 0 : 1) }

  private func laidOutPlace(of item: Int) -> Int? {
    order.place(of: item).flatMap { $0 < laidOutCount ? $0 : nil }
  }
}
