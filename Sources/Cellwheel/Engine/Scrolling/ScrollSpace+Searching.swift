// What lies at a point or in a rectangle, found without its cell.
extension ScrollSpace {
  /// Returns the index of the carousel at a point in content coordinates.
  func carousel(at point: LayoutPoint) -> Int? {
    guard case let y = inward(point).y, y >= 0, y < stack.extent else { return nil }
    let index = min(stack.section(covering: y), stack.count - 1)
    return stack.sections[index].isCarousel ? index : nil
  }

  /// Calls `body` with every element that may belong in `rect`, and with the loose ones.
  func forEachElement(in rect: LayoutRect, using found: ItemCollector, _ body: (ElementID) -> Void)
  {
    var allowance = 4 * Limits.liveCells
    func visit(_ role: ElementID.Role, _ index: Int = 0, in section: Int) {
      let id = ElementID(section: section, role: role, index: index)
      guard id != stack.lifted.map({ .item($0.item) }) else { return }
      allowance -= 1
      body(id)
    }
    forEachSection(in: rect.along) { index, section, origin in
      guard !section.isBanner, allowance > 0 else { return }
      section.forEachSupplement(at: .start) { visit($0, in: index) }
      section.forEachItem(in: rect, origin: origin, using: found) { item, _ in
        visit(.item, item, in: index)
      }
      section.forEachLineDecoration(in: rect, origin: origin, near: nil, using: found) {
        role, item in
        visit(role, item, in: index)
        return allowance > 0
      }
      section.forEachSupplement(at: .end) { visit($0, in: index) }
    }
    forEachLooseElement(body)
    if let lifted = stack.lifted?.item { body(.item(lifted)) }
  }

  /// Calls `body` with the elements that show wherever their own places are, the lifted item aside.
  func forEachLooseElement<Failure>(_ body: (ElementID) throws(Failure) -> Void) throws(Failure) {
    for banner in stack.banners { try body(.item(0, in: banner)) }
    for index in 0..<shiftedItems.count {
      if let accessory = shiftedItems[index].accessory { try body(accessory) }
    }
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
    guard stack.hasBanners || lifted != nil else { return }
    for position in stack.banners.map({ ItemPosition(section: $0, item: 0) })
      + (lifted.map { [$0] } ?? [])
    {
      if let frame = frame(of: .item(position)), frame.shows(in: rect) { body(position, frame) }
    }
  }
}
