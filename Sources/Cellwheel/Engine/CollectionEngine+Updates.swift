extension CollectionEngine {
  /// Has an item's size found again: measured if it sizes itself, or else asked of its layout.
  ///
  /// A view can ask for itself with ``BindingToken/invalidateSize()``.
  ///
  /// - Returns: Whether the item exists.
  /// - Complexity: O(log *n*) in a list, a grid, a waterfall or a compositional layout.
  @discardableResult
  public func invalidateSize(at position: ItemPosition) -> Bool {
    guard require(position) else { return false }
    perform(.invalidateSize(position))
    return true
  }

  /// Prepares every layout again and measures the views on screen, as after a change of font.
  public func invalidateLayout() {
    perform(
      .other { $0.prepareAgain(remeasuringAll: true, invalidated: { _ in true }) { _ in true } })
  }

  /// Detaches and recycles a cell that the host has held since ``CollectionHost/beginExit(_:)``.
  public func finishExit(of cell: ReusableCell) {
    perform(
      .other { engine in
        guard !engine.presenter.finishExit(of: cell) else { return }
        engine.log.report(.cellUnavailable, "finishExit(of:) was given a cell that is not held.")
      })
  }

  /// Replaces the content. Both ways in end here.
  ///
  /// - Parameters:
  ///   - contents: The new sections.
  ///   - map: Pairs the sections that the engine has when the call runs with the new ones.
  func update(to contents: [any SectionContent], map: @escaping (CollectionEngine) -> PositionMap) {
    guard acceptsCalls() else { return }
    requested.contents = contents
    requested.pendingUpdates += 1
    stage.isOutdated = space.stack.readsLiveData
    perform(.other { $0.runUpdate(to: contents, by: map($0)) })
  }

  private func runUpdate(to contents: [any SectionContent], by map: PositionMap) {
    let old = space.stack
    let stack = old.updated(to: contents, by: map, viewport: space.viewport, log: log)
    var anchor = currentAnchor(after: map)
    if let position = anchor.position, map.reshapes(position, from: old, to: stack) {
      anchor = anchor.stayingInView()
    }
    requested.pendingUpdates -= 1
    stage.isOutdated = requested.pendingUpdates > 0 && stack.readsLiveData

    if presenter.host != nil {
      let (sources, viewport) = (map.inverted, space.viewport)
      presenter.oldFrame = { position in
        sources.destination(of: position).flatMap { old.frame(at: $0.position) }
          .map { viewport.outward($0, contentExtent: old.extent) }
      }
    }
    visibility.follow(map, to: stack)
    stage.adopt(stack, by: map)
    pages.contentDidUpdate(hasChanged: !map.isIdentity)
    layOut(holding: anchor)
    present()
    presenter.oldFrame = nil
  }

  // MARK: Sizes

  func runSizeInvalidation(of token: BindingToken) {
    guard token.isCurrent, let position = stage.position(ofCell: { $0.counter === token.counter })
    else { return }
    runSizeInvalidation(at: position)
  }

  func runSizeInvalidation(at position: ItemPosition) {
    let (window, anchor) = (stage.window(for: position), currentAnchor())
    if let index = window.index(of: position) {
      guard pass.measurer.mayMeasureAgain(window.cells[index]) else { return }
      stage.requestMeasuring(at: index, in: window)
    }
    if position.isItem {
      let section = space.stack.sections[position.section]
      guard section.invalidateSize(at: position, viewport: space.viewport, log: log) else {
        return prepareAgain(invalidated: { $0 == position.item }) { $0 == position.section }
      }
      space.stack.sectionDidResize(position.section, log: log)
      stage.refreshFrames(from: .header(position.section))
    }
    layOut(holding: anchor)
  }

  private func prepareAgain(
    remeasuringAll: Bool = false, invalidated: (Int) -> Bool, sections isStale: (Int) -> Bool
  ) {
    let anchor = currentAnchor()
    space.stack = space.stack.rebuilt(viewport: space.viewport, log: log, invalidated: invalidated)
    {
      index, _ in isStale(index)
    }
    stage.refreshAllFrames(remeasuringAll: remeasuringAll)
    layOut(holding: anchor)
  }

  // MARK: Anchoring

  /// Returns what must hold still through a change. Call it before making the change.
  func currentAnchor(after map: PositionMap? = nil, anchoring: Anchoring? = nil) -> Anchor {
    if let parked = parkedAnchor, let anchor = map.map(parked.following) ?? parked { return anchor }
    return space.heldEdge(anchoring ?? space.viewport.anchoring)
      ?? stage.visibleAnchor(in: space, offset: space.offset, after: map) ?? .offset(space.offset)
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

extension PositionMap {
  /// Returns whether the item at a new position has another layout, width or cell than before.
  fileprivate func reshapes(_ position: ItemPosition, from old: SectionStack, to new: SectionStack)
    -> Bool
  {
    guard position.isItem, let section = sections.source(of: position.section),
      let item = items[section].source(of: position.item)
    else { return false }
    let (before, after) = (old.sections[section], new.sections[position.section])
    return type(of: before.layout) != type(of: after.layout)
      || type(of: before.content.outline.layout) != type(of: after.content.outline.layout)
      || before.layout.frame(at: item).width != after.layout.frame(at: position.item).width
      || after.content.change(of: position.item, from: before.content, oldItem: item) == .cell
  }
}
