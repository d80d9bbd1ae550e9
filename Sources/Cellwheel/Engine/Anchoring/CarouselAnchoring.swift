/// Anchors a carousel across the axis, by the rules that anchor the content along it.
struct CarouselAnchoring {
  private let screen: ScreenRecord = ScreenRecord()
  let space: ScrollSpace

  init(space: ScrollSpace) {
    self.space = space
  }

  /// Holds a section of the space's stack still, if it is a carousel, while `resize` changes a size in it.
  func hold(_ index: Int, scrollWins: Bool, while resize: () -> Void) {
    if let lane = space.touchCarousel(index) { screen.record(lane) }
    resize()
    if let lane = space.carousel(index) {
      AnchorRules.apply(to: lane, after: screen, scrollWins: scrollWins, hasNewSizes: true)
    }
    screen.clear()
  }

  /// Passes the position of a section of the space's stack on to its successor, if both are carousels.
  ///
  /// - Parameter place: Puts the successor in its stack, if it is not there yet, and says where it is.
  func hold(
    _ index: Int, as successor: PreparedSection, through update: ContentUpdate?, scrollWins: Bool,
    hasNewSizes: Bool, place: () -> (stack: SectionStack, index: Int)
  ) {
    let (old, before) = (space.stack, space.section(at: index))
    let position = successor !== before && successor.isCarousel ? before.carousel : nil
    if let position {
      screen.record(
        ScrollLane(stack: old, viewport: old.viewport, position: position, carousel: index))
    }
    defer { screen.clear() }
    let (stack, newIndex) = place()
    guard let position, old.viewport.axis == stack.viewport.axis else { return }
    if let update {
      screen.follow(update.map, to: stack, paging: update.carouselPaging[newIndex] ?? PagingState())
      position.follow(update.map)
    }
    successor.takeCarousel(from: before)
    AnchorRules.apply(
      to: ScrollLane(
        stack: stack, viewport: space.viewport, position: position, carousel: newIndex),
      after: screen, scrollWins: scrollWins, hasNewSizes: hasNewSizes)
  }
}
