/// One line of equal items that scrolls across the engine's axis.
public struct CarouselLayout: SectionLayout {
  fileprivate let itemSize: LayoutSize
  fileprivate let spacing: Double

  /// Lays out the line in O(1).
  public func prepare(in context: LayoutContext) -> any PreparedLayout {
    let size = context.checkedItemSize(itemSize)
    return Cards(
      cards: EqualSpans(
        count: context.placeCount, length: size.width,
        spacing: context.checked(spacing, named: "spacing")),
      height: size.height)
  }
}

extension SectionLayout where Self == CarouselLayout {
  /// A line of equal items that scrolls across the axis, and keeps its offset by section id.
  public static func carousel(itemSize: LayoutSize, spacing: Double = 0) -> CarouselLayout {
    CarouselLayout(itemSize: itemSize, spacing: spacing)
  }
}

private final class Cards: PreparedLayout {
  private let cards: EqualSpans
  private let height: Double

  init(cards: EqualSpans, height: Double) {
    self.cards = cards
    self.height = height
  }

  var extent: Double { cards.count > 0 ? height : 0 }
  var carouselExtent: Double? { cards.total }

  func frame(at index: Int) -> LayoutRect {
    LayoutRect(x: cards.start(of: index), y: 0, width: cards.length, height: height)
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    if cards.length > 0 { found.insert(cards.indices(from: rect.x, to: rect.maxX)) }
  }
}
