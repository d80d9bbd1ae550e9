// What a mouse expects beyond a click: context menus, and a band that selects.
extension CollectionEngine {
  /// Called when the reader asks for a context menu, with the items that it is for, and the point in
  /// content coordinates at which to show it.
  public var onContextMenu: ((_ positions: [ItemPosition], _ point: LayoutPoint) -> Void)? {
    get { coordinator.menu.handler }
    set { coordinator.menu.setHandler(newValue) }
  }

  /// Asks for a context menu at a point in content coordinates, as a right click does.
  ///
  /// On a selected item it is for the whole selection. Another item is first selected alone. On empty
  /// space it has no positions.
  public func requestContextMenu(at point: LayoutPoint) {
    if accepts(point, of: "A context menu") { perform(.onScreen { $0.requestMenu(at: point) }) }
  }

  /// Reveals the focused item and asks for its context menu, as the Menu key does.
  public func requestContextMenu() {
    perform(.onScreen { $0.requestMenu(at: nil) })
  }

  /// Returns the items that overlap a rectangle in content coordinates, on screen or not, ascending.
  ///
  /// - Complexity: O(items in the lines that it crosses), up to 20 million.
  public func positions(in rect: LayoutRect) -> [ItemPosition] {
    func bounded(_ length: Double) -> Double {
      length.clamped(from: -Limits.length, to: 3 * Limits.length)
    }
    guard !(rect.x * 0 + rect.y * 0).isNaN, rect.width > 0, rect.height > 0 else { return [] }
    let area = space.inward(
      LayoutRect(
        x: bounded(rect.x), y: bounded(rect.y), width: bounded(rect.width),
        height: bounded(rect.height)))
    var positions: [ItemPosition] = []
    space.forEachItem(in: area, using: ItemCollector()) { position, _ in positions.append(position)
    }
    sendReports()
    return space.stack.hasLooseItems ? positions.sorted() : positions
  }

  // MARK: The band

  /// The selection band in content coordinates, for the host to draw, or nil if there is none.
  public var bandFrame: LayoutRect? { coordinator.band.frame.map(space.outward) }

  /// Starts a band at a point in content coordinates. It selects what it touches.
  ///
  /// - Parameters:
  ///   - point: The first corner, which stays with the content.
  ///   - adding: Whether what is selected now stays selected.
  /// - Returns: Whether it has started, which needs ``allowsMultipleSelection``.
  @discardableResult
  public func beginBand(at point: LayoutPoint, adding: Bool = false) -> Bool {
    guard allowsSelection, allowsMultipleSelection, accepts(point, of: "A band") else {
      return false
    }
    perform(.onScreen { $0.beginBand(at: point, adding: adding) })
    return true
  }

  /// Moves the band's other corner. Near an edge the content scrolls, as ``advance(by:)`` is called.
  ///
  /// - Complexity: O(items in the lines that it newly crosses). A step across the axis that passes an
  ///   item's edge costs all the lines of the band.
  public func updateBand(to point: LayoutPoint) {
    if accepts(point, of: "A band") {
      perform(.updateBand(point))
    }
  }

  /// Ends the band, and keeps what it has selected. The item at the pointer takes the focus.
  public func endBand() {
    perform(.onScreen { $0.endBand() })
  }

  /// Ends the band, and restores the selection from before it.
  public func cancelBand() {
    perform { $0.changeBand { $0.cancel() } }
  }

  /// Returns whether a point can be used, and reports it if not.
  func accepts(_ point: LayoutPoint, of gesture: String) -> Bool {
    if abs(point.x) <= Limits.length, abs(point.y) <= Limits.length { return true }
    refuse(.invalidOffset, "\(gesture) is at \(point). It is ignored.")
    return false
  }
}
