/// A section's background and separators: which of them lie in an area, and where.
struct Decorations {
  /// How many lines without length are stepped over in search of the next separator.
  private static let hiddenLines: Int = 1_000

  private let hasBackground: Bool
  private let separators: SeparatorLayout?

  init(
    _ options: SectionOutline.Options, around layout: any PreparedLayout, of order: ItemOrder,
    at index: Int, in context: LayoutContext, room: Double, log: DiagnosticLog
  ) {
    hasBackground = options.hasBackground && order.placeCount > 0
    separators = options.separators.map { given in
      if order.itemCount > 0, layout.line(containing: 0) == nil {
        context.report("The layout has no lines, so there are no separators.")
      }
      return SeparatorLayout(
        extent: context.checked(given.extent, named: "separators' extent"),
        insets: given.insets.mapSides { context.checked($0, named: "separators' inset") }
          .oriented(along: context.axis)
          .fitted(in: room, "separators' insets", section: index, log: log))
    }
  }

  /// Whether any lies behind the items, and whether any lies between their lines.
  var lieBehindItems: Bool { hasBackground }
  var followLines: Bool { separators != nil }

  func has(_ role: ElementID.Role) -> Bool { role == .background ? hasBackground : followLines }

  static func zIndex(of role: ElementID.Role) -> Int { role == .background ? -1 : 1 }

  /// Returns whether a scroll can move the cell of a decoration, because that is cut to the viewport.
  static func movesWithScroll(_ role: ElementID.Role) -> Bool { role == .background }

  /// Cuts a very long background to somewhat more than an area. The cut moves in steps, so most frames
  /// leave it where it is.
  static func cut(
    _ whole: LayoutRect, as role: ElementID.Role, around area: @autoclosure () -> Interval
  ) -> LayoutRect {
    guard role == .background else { return whole }
    let area = area()
    let step = (area.length / 4).rounded(.up)
    guard step > 0, whole.height > area.length + 3 * step else { return whole }
    let start = ((area.start / step).rounded(.down) - 1) * step
    var frame = whole
    frame.height = area.length + 3 * step
    frame.y = start.clamped(from: whole.y, to: whole.maxY - frame.height)
    return frame
  }

  fileprivate func backgroundFrame(in section: PreparedSection, origin: Double) -> LayoutRect? {
    guard hasBackground else { return nil }
    let insets = section.insets
    return LayoutRect(
      x: 0, y: origin + section.bodyStart - insets.top, width: section.breadth,
      height: insets.top + section.bodyExtent + insets.bottom)
  }

  /// Returns the frame of the separator before an item, if that starts a line that follows another.
  fileprivate func separatorFrame(before item: Int, in section: PreparedSection, origin: Double)
    -> LayoutRect?
  {
    guard let separators, let place = section.order.place(of: item),
      let line = section.line(containing: place),
      line.items.lowerBound == place, line.extent > 0, line.start > 0,
      let earlier = section.line(containing: place - 1)
    else { return nil }
    let gap = line.start - earlier.end
    let y =
      gap > .tolerance
      ? earlier.end + (gap - separators.extent) / 2 : line.start - separators.extent
    return LayoutRect(
      x: section.insets.leading + separators.insets.leading, y: origin + section.bodyStart + y,
      width: section.room - separators.insets.leading - separators.insets.trailing,
      height: separators.extent)
  }

  /// Calls `body` with the first item of each line from one on, for as long as it returns true and the
  /// next line could have its separator in `area`. Returns false if `body` has ended the walk.
  fileprivate func walk(
    from first: LayoutLine, step: Int, through area: Interval, in section: PreparedSection,
    _ body: (Int) -> Bool
  ) -> Bool {
    let margin = (separators?.extent ?? 0) + section.overhang
    var (line, hidden) = (first, 0)
    while hidden < Self.hiddenLines {
      let (start, end) = (line.items.lowerBound, line.items.upperBound)
      guard body(section.order.item(at: start)) else { return false }
      guard step > 0 ? line.end - margin < area.end : line.start + margin > area.start,
        let next = section.line(containing: step > 0 ? end : start - 1)
      else { break }
      (line, hidden) = (next, next.extent > 1e-3 ? 0 : hidden + 1)
    }
    return true
  }
}

extension PreparedSection {
  /// Calls `body` with the roles of what comes before the items, or after them, in reading order.
  func forEachSupplement(at edge: Paginator.Edge, _ body: (ElementID.Role) -> Void) {
    guard hasSupplements else { return }
    if edge == .start, decorations.lieBehindItems { body(.background) }
    if edge == .start, header != nil { body(.header) }
    if edge == .end, footer != nil { body(.footer) }
  }

  /// Calls `body` with the role and the index of each decoration between lines that may lie in `rect`,
  /// for as long as it returns true. One may come twice.
  ///
  /// - Parameter item: An item near the rectangle, which spares the search for one.
  /// - Complexity: O(lines in the rectangle, and between it and `item`).
  func forEachLineDecoration(
    in rect: LayoutRect, origin: Double, near item: Int?, using found: ItemCollector,
    _ body: (ElementID.Role, Int) -> Bool
  ) {
    guard decorations.followLines else { return }
    var item = item
    if item == nil {
      // The lines on both sides of a separator may lie beyond the rectangle.
      collectItems(in: rect.grown(by: rect.height), origin: origin, into: found)
      item = found.runs.isEmpty ? nil : found.runs[0].lowerBound
    }
    guard let first = (item.flatMap(order.place(of:)) ?? order.gap).flatMap(line) else { return }
    let area = rect.along.shifted(by: -(origin + bodyStart))
    for step in stride(from: -1, through: 1, by: 2) {
      guard
        decorations.walk(from: first, step: step, through: area, in: self, { body(.separator, $0) })
      else { return }
    }
  }

  func decorationFrame(_ role: ElementID.Role, _ index: Int, origin: Double) -> LayoutRect? {
    let isBackground = role == .background
    let frame =
      isBackground
      ? decorations.backgroundFrame(in: self, origin: origin)
      : decorations.separatorFrame(before: index, in: self, origin: origin)
    guard let frame, traits.rounding != .exact else { return frame }
    return (isBackground ? FrameRounding.edges : .origin).apply(to: frame, scale: scale)
  }

  /// Returns the line that a place is in, unless the layout has none or names a wrong one.
  func line(containing place: Int) -> LayoutLine? {
    guard place >= 0, place < placeCount, let line = layout.line(containing: place),
      line.items.contains(place), line.end.isFinite
    else { return nil }
    return line
  }
}
