extension Stage {
  /// Returns the anchor on the first visible item that an update, if any, leaves in its place.
  /// With no such item, a header or footer stands in.
  @inline(__always)
  func visibleAnchor(offset: Double, after map: PositionMap? = nil) -> Anchor? {
    let rect = space.visibleRect
    for index in 0..<items.count where items.cells[index].frame.overlaps(rect) {
      guard let position = map.steadyPosition(of: items.cells[index].position) else { continue }
      return .item(position, y: items.cells[index].frame.y, offset: offset)
    }
    return supplementAnchor(offset: offset, after: map)
  }

  /// Returns the topmost item whose cell has `point`, unless a header or footer covers it.
  func item(at point: LayoutPoint) -> ItemPosition? {
    guard supplements.firstIndex(where: { space.outward($0.frame).contains(point) }) == nil else {
      return nil
    }
    return (0..<items.count).last {
      items.cells[$0].cell != nil && space.outward(items.cells[$0].frame).contains(point)
    }.map { items.cells[$0].position }
  }

  /// Returns the position of the live cell that `matches`.
  func position(ofCell matches: (ReusableCell) -> Bool) -> ItemPosition? {
    func search(_ window: CellWindow) -> ItemPosition? {
      window.firstIndex { $0.cell.map(matches) ?? false }.map { window.cells[$0].position }
    }
    return search(items) ?? search(supplements)
  }

  private func supplementAnchor(offset: Double, after map: PositionMap?) -> Anchor? {
    for index in 0..<supplements.count {
      let old = supplements.cells[index].position
      // One that is pinned away from its own place says nothing about where the reader is.
      guard let frame = space.stack.frame(at: old), frame.overlaps(space.visibleRect),
        let position = map.steadyPosition(of: old)
      else { continue }
      return .item(position, y: frame.y, offset: offset)
    }
    return nil
  }
}

extension PositionMap? {
  /// Returns where a position is after the update, if any, unless that deleted or moved it.
  @inline(__always)
  fileprivate func steadyPosition(of old: ItemPosition) -> ItemPosition? {
    guard let map = self else { return old }
    return map.destination(of: old).flatMap { $0.isMoved ? nil : $0.position }
  }
}
