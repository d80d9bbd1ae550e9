extension CollectionEngine {
  /// Returns what must hold still through a change. Call it before making the change.
  func currentAnchor(after map: PositionMap? = nil, anchoring: Anchoring? = nil) -> Anchor {
    if let parked = parkedAnchor, let anchor = map.map(parked.following) ?? parked { return anchor }
    return space.heldEdge(anchoring ?? space.viewport.anchoring)
      ?? stage.visibleAnchor(offset: space.offset, after: map) ?? .offset(space.offset)
  }

  /// Lays out after anything but a plain scroll.
  func layOut(holding anchor: Anchor) {
    let before = space.offset
    pass.run(holding: anchor)
    if case .target = anchor {
      parkedAnchor = space.viewport.isEmpty || stage.isOutdated ? anchor : nil
    } else {
      parkedAnchor = space.viewport.isEmpty && anchor.position != nil ? anchor : nil
      presenter.correction += space.offset - before
    }
  }

  /// Places the cells ahead of the usual time, for a callback that must find them placed.
  func present() {
    if !stage.isOutdated { presenter.present() }
  }
}
