/// Anchors a carousel across the axis, by the rules that anchor the content along it.
struct CarouselAnchoring {
  private let screen: Screen = Screen()
  let space: ScrollSpace

  init(space: ScrollSpace) {
    self.space = space
  }

  /// Holds a section of the space's table still, if it is a carousel, while `resize` changes a size in it.
  func hold(_ index: Int, scrollWins: Bool, while resize: () -> Void) {
    if let lane = space.touchCarousel(index) { screen.record(lane) }
    resize()
    if let lane = space.carousel(index) {
      AnchorRules.apply(to: lane, after: screen, scrollWins: scrollWins, hasNewSizes: true)
    }
    screen.clear()
  }

  /// Passes the position of a section of the space's table on to its successor, if both are carousels.
  ///
  /// - Parameter place: Puts the successor in its table, if it is not there yet, and says where it is.
  func hold(
    _ index: Int, as successor: PreparedSection, through update: ContentUpdate?, scrollWins: Bool,
    hasNewSizes: Bool, place: () -> (table: SectionTable, index: Int)
  ) {
    let (old, before) = (space.table, space.table.sections[index])
    let position = successor !== before && successor.isCarousel ? before.carousel : nil
    if let position {
      screen.record(
        ScrollLane(table: old, viewport: old.viewport, position: position, carousel: index))
    }
    defer { screen.clear() }
    let (table, newIndex) = place()
    guard let position, old.viewport.axis == table.viewport.axis else { return }
    if let update {
      screen.follow(update.map, to: table, paging: update.carouselPaging[newIndex] ?? PagingState())
      position.follow(update.map)
    }
    successor.takeCarousel(from: before)
    AnchorRules.apply(
      to: ScrollLane(
        table: table, viewport: space.viewport, position: position, carousel: newIndex),
      after: screen, scrollWins: scrollWins, hasNewSizes: hasNewSizes)
  }
}
