extension TableEngine {
  /// How far the content is scrolled from its top leading corner.
  public var contentOffset: LayoutPoint { coordinator.contentOffset }

  /// Whether something is moving by itself, so that ``advance(by:)`` must be called for each frame.
  public var isAnimating: Bool { coordinator.needsFrames }

  /// Scrolls by a distance, as far as the content goes.
  ///
  /// - Complexity: O(cells that enter or leave + frozen cells), and no allocation.
  public func scroll(by distance: LayoutPoint) {
    if accepts(distance) { perform(.scroll(distance, .step)) }
  }

  /// Scrolls to an offset, held to the content.
  public func scroll(toOffset offset: LayoutPoint) {
    if accepts(offset) { perform(.scroll(offset, .offset)) }
  }

  /// Scrolls to a cell, or to the merge that covers it, and brings it clear of frozen lines. It lands
  /// exactly over rows that were never measured.
  public func scroll(
    to position: TablePosition, rows: ScrollAlignment = .nearest,
    columns: ScrollAlignment = .nearest
  ) {
    perform(.onScreen { $0.scroll(to: position, rows: rows, columns: columns) })
  }

  /// Moves the content with the reader's finger, and with growing resistance past an edge. End the
  /// drag with ``fling(velocity:)``, with zero if the finger was at rest.
  public func drag(by distance: LayoutPoint) {
    if accepts(distance) { perform(.drag(distance.clamped(to: Limits.length))) }
  }

  /// Lets the content go at a speed in points a second. It slows and bounces as a list does.
  public func fling(velocity: LayoutPoint) {
    guard accepts(velocity) else { return }
    perform(
      .onScreen {
        $0.motion.fling(velocity: velocity.clamped(to: ScrollPhysics.fastestSpeed))
        $0.finishMotionUnlessAllowed()
      })
  }

  /// Moves everything in motion on by a time. The table has no clock of its own.
  public func advance(by seconds: Double) {
    guard seconds >= 0 else {
      return refuse(.invalidSetting, "advance(by:) was given \(seconds) seconds. It is ignored.")
    }
    perform(.advance(min(seconds, 60)))
  }

  /// Takes the offset that a host's scroll view has on one axis, which may be past an edge.
  func followHost(to offset: Double, along axis: ScrollAxis) {
    guard accepts(LayoutPoint(x: offset, y: 0)) else { return }
    perform(.followHost(offset.clamped(from: -Limits.length, to: Limits.length), axis))
  }

  func accepts(_ point: LayoutPoint) -> Bool {
    guard point.x.isNaN || point.y.isNaN else { return true }
    refuse(.invalidOffset, "A table was given \(point). The call is ignored.")
    return false
  }
}

extension LayoutPoint {
  /// Returns the point with neither coordinate further from zero than a limit.
  func clamped(to limit: Double) -> LayoutPoint {
    LayoutPoint(x: x.clamped(from: -limit, to: limit), y: y.clamped(from: -limit, to: limit))
  }
}
