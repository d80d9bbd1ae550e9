import Cellwheel

/// What is on screen, by id, as the public API tells it.
struct Snapshot {
  /// A stretch along the axis, measured from the viewport's leading edge.
  struct Span {
    var start: Double
    var end: Double

    var length: Double { end - start }

    /// The overlap, as a share of the shorter of the two.
    func share(of other: Span) -> Double {
      let overlap = min(end, other.end) - max(start, other.start)
      return overlap > 0 ? overlap / min(length, other.length) : 0
    }
  }

  let visible: [Int]
  let positions: [Int: ItemPosition]
  let spans: [Int: Span]
  let selected: Set<Int>
  let anchorable: Set<Int>
  let emptySections: Set<Int>
  let viewport: Span
  let insetArea: Span
  let clearArea: Span
  let offset: Double
  let range: ClosedRange<Double>
  /// The own places of the pinned sections' items, and the lengths of those sections by index.
  let bannerSpans: [Int: Span]
  let bannerLengths: [Int: Double]
  /// Where the headers and footers show, by the id of their section.
  let supplements: [[Int]: Span]
  let isPaused: Bool
  let unfinishedEdges: Set<Paginator.Edge>
  let isLoadingStart: Bool
  /// The items that make an impression, and those too near the threshold to say.
  private(set) var impressed: Set<Int> = []
  private(set) var borderline: Set<Int> = []

  /// Returns an item's own place, which for a pinned one is not where it shows.
  func place(of id: Int) -> Span { bannerSpans[id] ?? spans[id]! }

  /// The visible items whose own places are in view.
  var inPlace: [Int] {
    visible.filter { place(of: $0).end > 1e-6 && place(of: $0).start < viewport.end - 1e-6 }
  }

  init(_ monkey: Monkey) {
    let (engine, world) = (monkey.engine, monkey.world)
    let (view, insets, isVertical) = (
      engine.visibleRect, engine.contentInsets, engine.axis == .vertical
    )
    func span(_ frame: LayoutRect) -> Span {
      if isVertical { return Span(start: frame.y - view.y, end: frame.maxY - view.y) }
      return engine.layoutDirection == .leftToRight
        ? Span(start: frame.x - view.x, end: frame.maxX - view.x)
        : Span(start: view.maxX - frame.maxX, end: view.maxX - frame.x)
    }
    visible = engine.visiblePositions.map { world[$0].id }
    positions = Dictionary(uniqueKeysWithValues: world.positions.map { (world[$0].id, $0) })
    spans = positions.compactMapValues(engine.frame).mapValues(span)
    selected = Set(engine.selectedPositions.map { world[$0].id })
    anchorable = Set(world.sections.filter(\.isAnchorable).flatMap(\.items).map(\.id))
    emptySections = Set(world.sections.filter(\.items.isEmpty).map(\.id))
    (offset, range, isPaused) = (engine.contentOffset, engine.contentOffsetRange, view.isEmpty)
    unfinishedEdges = Set(engine.paginators.map(\.edge))
    isLoadingStart = engine.paginators.contains { $0.edge == .start && $0.state == .loading }
    viewport = span(view)
    insetArea = Span(
      start: isVertical ? insets.top : insets.leading,
      end: viewport.end - (isVertical ? insets.bottom : insets.trailing))

    var clear = insetArea
    let banners = world.sections.filter(\.isPinned).map(\.items[0].id)
    var (bannerSpans, bannerLengths, supplements) = (
      [Int: Span](), [Int: Double](), [[Int]: Span]()
    )
    for (index, section) in world.sections.enumerated() {
      supplements[[section.id, 0]] = engine.headerFrame(inSection: index).map(span)
      supplements[[section.id, 1]] = engine.footerFrame(inSection: index).map(span)
      guard section.isPinned, let own = engine.sectionFrame(index).map(span) else { continue }
      let inset = section.insets.top
      bannerSpans[section.items[0].id] = Span(start: own.start + inset, end: own.end - inset)
      bannerLengths[index] = own.length
    }
    (self.bannerSpans, self.bannerLengths, self.supplements) = (
      bannerSpans, bannerLengths, supplements
    )
    // A pinned item that a drag carries along has no size, and lies at its own place above the viewport.
    for id in banners where spans[id]!.start <= clear.start + 1e-6 {
      clear.start = max(clear.start, spans[id]!.end)
    }
    let underBanners = clear.start
    for (index, section) in world.sections.enumerated() {
      if section.header?.isPinned == true,
        let header = engine.headerFrame(inSection: index).map(span),
        header.start <= underBanners + 1e-6
      {
        clear.start = max(clear.start, header.end)
      }
      if section.footer?.isPinned == true,
        let footer = engine.footerFrame(inSection: index).map(span),
        footer.end >= insetArea.end - 1e-6
      {
        clear.end = min(clear.end, footer.start)
      }
    }
    clearArea = clear

    let breadth = Span(
      start: 0, end: isVertical ? engine.contentSize.width : engine.contentSize.height)
    for id in visible {
      let frame = engine.frame(at: positions[id]!)!
      let across =
        isVertical ? Span(start: frame.x, end: frame.maxX) : Span(start: frame.y, end: frame.maxY)
      let share = spans[id]!.share(of: clear) * across.share(of: breadth)
      if abs(share - 0.5) < 0.04, !banners.contains(id) {
        borderline.insert(id)
      } else if share > 0.5 || banners.contains(id) {
        impressed.insert(id)
      }
    }
  }
}
