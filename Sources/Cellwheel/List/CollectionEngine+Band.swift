extension CollectionEngine {

  /// The selection band in content coordinates, for the host to draw, or nil if there is none.
  public var bandFrame: LayoutRect? { band.frame.map(space.outward) }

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
    perform(.onScreen { [band] _ in band.begin(at: point, adding: adding) })
    return true
  }

  /// Moves the band's other corner. Near an edge the content scrolls, as ``advance(by:)`` is called.
  ///
  /// - Complexity: O(items in the lines that it newly crosses). A step across the axis that passes an
  ///   item's edge costs all the lines of the band.
  public func updateBand(to point: LayoutPoint) {
    if accepts(point, of: "A band") { perform(.step(band, point)) }
  }

  /// Ends the band, and keeps what it has selected. The item at the pointer takes the focus.
  public func endBand() {
    perform(.onScreen { [band] _ in band.end() })
  }

  /// Ends the band, and restores the selection from before it.
  public func cancelBand() {
    perform { [band] _ in band.cancel() }
  }
}
