/// A grid whose items may each take several columns.
final class SpannedGrid: SequentialLayout {
  private struct Place {
    let line: Int32
    let column: Int16
    let span: Int16
  }

  private let columns: Columns
  private var places: [Place] = []
  /// The first item of each line, and then the number of items.
  private var firstItems: [Int] = []
  private let lines: ItemExtents
  /// The measurements, if the items size themselves.
  private let items: ItemExtents?

  /// - Complexity: O(*n*).
  init(
    columns: Columns, spans: (Int) -> Int, extent: Double, isEstimated: Bool, spacing: Double,
    in context: LayoutContext
  ) {
    self.columns = columns
    var column = columns.count
    places.reserveCapacity(context.placeCount)
    for index in 0..<context.placeCount {
      let asked = context.item(at: index).map(spans) ?? columns.span(of: context.visitorSize.width)
      let span = min(max(1, asked), columns.count)
      if span != asked {
        context.report(
          "The item spans \(asked) of \(columns.count) columns. It takes \(span).", item: index)
      }
      if column + span > columns.count {
        firstItems.append(index)
        column = 0
      }
      places.append(
        Place(line: Int32(firstItems.count - 1), column: Int16(column), span: Int16(span)))
      column += span
    }
    firstItems.append(context.placeCount)

    let (places, firstItems) = (places, firstItems)
    let items =
      isEstimated
      ? ItemExtents(
        estimate: extent, carrying: (context.previous as? SpannedGrid)?.items, in: context)
      : nil
    self.items = items
    self.lines = ItemExtents(count: firstItems.count - 1, estimate: extent, spacing: spacing) {
      add in
      items?.forEachMeasurement(in: places.indices) { index, _ in
        let line = Int(places[index].line)
        add(line, items?.longest(in: firstItems[line]..<firstItems[line + 1]) ?? extent)
      }
    }
  }

  var traits: LayoutTraits { LayoutTraits(isSelfSizing: items != nil, rounding: .edges) }
  var extent: Double { lines.total }

  func frame(at index: Int) -> LayoutRect {
    let (place, line) = (places[index], Int(places[index].line))
    var frame = columns.frame(
      column: Int(place.column), y: lines.start(of: line), height: lines[line])
    frame.width += Double(place.span - 1) * columns.pitch
    return frame
  }

  func collectItems(in rect: LayoutRect, into found: ItemCollector) {
    lines.forEachRun(from: rect.y, to: rect.maxY) {
      found.insert(firstItems[$0.lowerBound]..<firstItems[$0.upperBound])
    }
  }

  func line(containing index: Int) -> LayoutLine? { line(of: itemsMeasured(with: index)) }

  func itemsMeasured(with index: Int) -> Range<Int> {
    firstItems[Int(places[index].line)]..<firstItems[Int(places[index].line) + 1]
  }

  func accept(_ size: LayoutSize, at index: Int) -> Int? {
    items?.setMeasurement(size.height, at: index) == nil ? nil : resizeLine(of: index)
  }

  /// An item's span may have changed, so the grid is prepared again.
  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool { false }

  private func resizeLine(of index: Int) -> Int? {
    guard let longest = items?.longest(in: itemsMeasured(with: index)) else { return nil }
    return lines.setMeasurement(longest, at: Int(places[index].line)).map { firstItems[$0] }
  }
}
