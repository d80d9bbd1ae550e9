import Cellwheel

/// Scrolls through all of an engine's content, a screen at a time, and back to where it was.
struct ContentTour {
  /// Longer content is sampled evenly.
  private static let mostScreens: Int = 10_000
  private static let mostScreensOfACarousel: Int = 200

  /// The number of screens that it has shown.
  private(set) var screens: Int = 0
  /// Whether it has leapt over any content.
  private(set) var hasSkipped: Bool = false

  init(of engine: CollectionEngine) {
    let (start, isVertical) = (engine.contentOffset, engine.axis == .vertical)
    let length = isVertical ? engine.size.height : engine.size.width
    var nextSection = 0
    engine.scroll(to: -.infinity)
    let step = step(
      through: engine.contentOffsetRange.upperBound, screen: length, most: Self.mostScreens)
    // Measurements may make the content longer than its estimate.
    for _ in 0..<2 * Self.mostScreens {
      let (offset, isAtEnd) = (engine.contentOffset, engine.isAtEnd)
      let end = (engine.section(atOffset: offset + length) ?? -1) + 1
      for section in nextSection..<max(nextSection, end) {
        if screens < 8 * Self.mostScreens {
          visit(section, of: engine, isInView: step == length)
        } else {
          hasSkipped = true
        }
      }
      (nextSection, screens) = (max(nextSection, end), screens + 1)
      if isAtEnd { break }
      engine.scroll(to: offset + step)
    }
    hasSkipped = hasSkipped || !engine.isAtEnd
    engine.scroll(to: start)
  }

  init(of table: TableEngine) {
    let (start, size, content) = (table.contentOffset, table.size, table.contentSize)
    // Frozen lines cover part of each screen.
    let share = table.frozen == FrozenLines() ? 1 : 0.5
    let across = step(through: content.width, screen: size.width * share, most: 1_000)
    let bands = max(2, Self.mostScreens / 4 / Int(content.width / across + 1))
    let down = step(through: content.height, screen: size.height * share, most: bands)
    for y in stride(from: 0, to: content.height, by: down) {
      for x in stride(from: 0, to: content.width, by: across) {
        table.scroll(toOffset: LayoutPoint(x: x, y: y))
        screens += 1
      }
    }
    table.scroll(toOffset: start)
  }

  /// Shows a section that the tour may have leapt over, and scrolls it if it is a carousel.
  private mutating func visit(_ section: Int, of engine: CollectionEngine, isInView: Bool) {
    let extent = engine.carouselExtent(inSection: section)
    guard !isInView || extent != nil else { return }
    let offset = engine.contentOffset
    engine.scroll(toSection: section)
    screens += 1
    if let extent, let start = engine.carouselOffset(inSection: section) {
      let room = engine.axis == .vertical ? engine.size.width : engine.size.height
      let step = step(through: extent, screen: room, most: Self.mostScreensOfACarousel)
      for place in stride(from: 0, to: extent, by: step) {
        engine.scroll(section: section, to: place)
        screens += 1
      }
      engine.scroll(section: section, to: start)
    }
    engine.scroll(to: offset)
  }

  private mutating func step(through length: Double, screen: Double, most: Int) -> Double {
    let step = max(screen, length / Double(most))
    hasSkipped = hasSkipped || step > screen
    return step
  }
}
