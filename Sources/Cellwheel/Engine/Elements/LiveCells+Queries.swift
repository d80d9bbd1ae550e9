extension LiveCells {
  /// Calls `body` with the window and the index of every entry, headers and footers first.
  @inline(__always)
  func forEachEntry(_ body: (CellWindow, Int) -> Void) {
    for index in 0..<floating.count { body(floating, index) }
    for index in 0..<items.count { body(items, index) }
  }

  /// Calls `body` with every entry, in reading order.
  @inline(__always)
  func forEachInOrder(_ body: (borrowing LiveCell) -> Void) {
    var (item, other) = (0, 0)
    while item < items.count || other < floating.count {
      if other == floating.count
        || (item < items.count && items.cells[item].id < floating.cells[other].id)
      {
        body(items.cells[item])
        item += 1
      } else {
        body(floating.cells[other])
        other += 1
      }
    }
  }

  @inline(__always)
  func entry(of id: ElementID) -> (window: CellWindow, index: Int)? {
    if let index = items.index(of: id) { return (items, index) }
    return floating.index(of: id).map { (floating, $0) }
  }

  @inline(__always)
  func isFloating(_ id: ElementID) -> Bool { floating.count > 0 && floating.contains(id) }

  /// Returns whether an element has an entry.
  func contains(_ id: ElementID) -> Bool { items.contains(id) || isFloating(id) }

  /// Returns how many items of a run are live because they are in view.
  func count(in run: PositionSet.Run) -> Int {
    items.lowerBound(of: .item(run.items.upperBound, in: run.section))
      - items.lowerBound(of: .item(run.items.lowerBound, in: run.section))
  }

  func cell(of id: ElementID) -> ReusableCell? { entry(of: id).flatMap { $0.cells[$1].cell } }

  /// Returns the element of the live cell that `matches`.
  func element(ofCell matches: (ReusableCell) -> Bool) -> ElementID? {
    var found: ElementID?
    forEachEntry { window, index in
      if window.cells[index].cell.map(matches) == true { found = window.cells[index].id }
    }
    return found
  }

  func checkInvariants() {
    items.checkInvariants()
    items.checkOrder()
    floating.checkInvariants()
    assert((0..<floating.count).allSatisfy { items.index(of: floating.cells[$0].id) == nil })
  }

  /// Returns the first item in the viewport, or else a header or footer in its own place, with
  /// where it starts along the axis.
  @inline(__always)
  func firstVisible() -> (id: ElementID, start: Double)? {
    let rect = space.visibleRect
    for index in 0..<items.count where items.cells[index].frame.shows(in: rect) {
      return (items.cells[index].id, items.cells[index].frame.y)
    }
    for index in 0..<floating.count {
      let id = floating.cells[index].id
      guard !id.isDecoration else { continue }
      if let frame = space.stack.frame(of: id), frame.shows(in: rect) { return (id, frame.y) }
    }
    return nil
  }
}
