// What lies at a point or in a rectangle, found without its cell.
extension ScrollSpace {
  /// Returns the index of the carousel at a point in content coordinates.
  func carousel(at point: LayoutPoint) -> Int? {
    guard case let y = inward(point).y, y >= 0, y < stack.extent else { return nil }
    let index = min(stack.section(covering: y), stack.count - 1)
    return stack.sections[index].isCarousel ? index : nil
  }

  /// Calls `body` with every element that may belong in `rect`, and with the lifted item. A
  /// separator may come more than once.
  func forEachElement(in rect: LayoutRect, using found: ItemCollector, _ body: (ElementID) -> Void)
  {
    var allowance = 4 * Limits.liveCells
    func visit(_ role: ElementID.Role, _ index: Int = 0, in section: Int) {
      let id = ElementID(section: section, role: role, index: index)
      guard stack.sections[section].has(role), id != stack.lifted.map({ .item($0.item) }) else {
        return
      }
      allowance -= 1
      body(id)
    }
    forEachSection(in: rect.along) { index, section, origin in
      guard !section.isBanner, allowance > 0 else { return }
      visit(.background, in: index)
      visit(.header, in: index)
      section.forEachItem(in: rect, origin: origin, using: found) { item, _ in
        visit(.item, item, in: index)
      }
      if section.separators != nil {
        func visitSeparators(around place: Int?) {
          guard let line = place.flatMap(section.line)?.items else { return }
          visit(.separator, section.order.item(at: line.lowerBound), in: index)
          if line.upperBound < section.placeCount {
            visit(.separator, section.order.item(at: line.upperBound), in: index)
          }
        }
        // The lines on both sides of a separator may lie beyond the rectangle.
        section.forEachItem(in: rect.grown(by: viewport.size.height), origin: origin, using: found)
        {
          item, _ in visitSeparators(around: section.order.place(of: item))
        }
        visitSeparators(around: section.order.gap)
      }
      visit(.footer, in: index)
    }
    for banner in stack.banners { visit(.item, in: banner) }
    if let lifted = stack.lifted?.item { body(.item(lifted)) }
    for index in 0..<swipedRows.count { swipedRows[index].actions.map(body) }
  }

  /// Calls `body` with the items that show in `rect`, up to the limit on items that are tracked. They
  /// ascend, except that pinned sections and a lifted item come last.
  func forEachItem(
    in rect: LayoutRect, using found: ItemCollector, _ body: (ItemPosition, LayoutRect) -> Void
  ) {
    // One more than the limit tells a search that is cut short from one that just fits.
    var allowance = Limits.trackedItems + 1
    let lifted = stack.lifted?.item
    forEachSection(in: rect.along) { index, section, origin in
      guard !section.isBanner else { return }
      allowance -= section.forEachItem(in: rect, origin: origin, using: found, limit: allowance) {
        item, frame in
        if case let position = ItemPosition(section: index, item: item), position != lifted {
          body(position, frame)
        }
      }
    }
    if allowance == 0 {
      log.report(
        .limitExceeded,
        "A band or a rectangle reaches more than \(Limits.trackedItems) items. The rest are left out."
      )
    }
    guard stack.hasLooseItems else { return }
    for position in stack.banners.map({ ItemPosition(section: $0, item: 0) })
      + (lifted.map { [$0] } ?? [])
    {
      if let frame = frame(of: .item(position)), frame.shows(in: rect) { body(position, frame) }
    }
  }
}
