extension CollectionEngine {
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
  ///   - axis: An axis to turn to in the same step.
  ///   - map: Pairs the sections that the engine has when the call runs with the new ones.
  func update(
    to contents: [any SectionContent], axis: ScrollAxis?,
    map: @escaping (CollectionEngine) -> PositionMap
  ) {
    guard acceptsCalls() else { return }
    let isTurned = axis != nil && axis != requested.settings.axis
    requested.settings.axis = axis ?? requested.settings.axis
    requested.contents = contents
    requested.pendingUpdates += 1
    stage.isOutdated = space.stack.readsLiveData
    perform(
      .other { [settings = requested.settings] engine in
        let viewport = isTurned ? Viewport(settings, log: engine.log) : engine.space.viewport
        engine.runUpdate(to: contents, by: map(engine), in: viewport)
      })
  }

  private func runUpdate(
    to contents: [any SectionContent], by map: PositionMap, in viewport: Viewport
  ) {
    let (old, oldViewport) = (space.stack, space.viewport)
    let stack = old.updated(to: contents, by: map, viewport: viewport, log: log)
    var anchor = currentAnchor(after: map)
    if let position = anchor.position,
      viewport.axis != oldViewport.axis || map.reshapes(position, from: old, to: stack)
    {
      anchor = anchor.stayingInView()
    }
    requested.pendingUpdates -= 1
    stage.isOutdated = requested.pendingUpdates > 0 && stack.readsLiveData

    if presenter.host != nil {
      let sources = map.inverted
      presenter.oldFrame = { position in
        sources.destination(of: position).flatMap { old.frame(at: $0.position) }
          .map { oldViewport.outward($0, contentExtent: old.extent) }
      }
    }
    visibility.follow(map, to: stack)
    stage.adopt(stack, by: map)
    stage.adopt(viewport)
    pages.contentDidUpdate(hasChanged: !map.isIdentity)
    layOut(holding: anchor)
    present()
    presenter.oldFrame = nil
  }
}

extension PositionMap {
  /// Returns whether the item at a new position has another layout or cell than before.
  fileprivate func reshapes(_ position: ItemPosition, from old: SectionStack, to new: SectionStack)
    -> Bool
  {
    guard position.isItem, let section = sections.source(of: position.section),
      let item = items[section].source(of: position.item)
    else { return false }
    let (before, after) = (old.sections[section], new.sections[position.section])
    func changesWidthInPlace(_ index: Int) -> Bool {
      items[section].source(of: index) == index
        && before.layout.frame(at: index).width != after.layout.frame(at: index).width
    }
    // Layouts cannot be compared. One new width may be the item's own doing; two are the layout's.
    let neighbour = position.item == 0 ? 1 : position.item - 1
    return type(of: before.layout) != type(of: after.layout)
      || type(of: before.content.outline.layout) != type(of: after.content.outline.layout)
      || (changesWidthInPlace(position.item) && changesWidthInPlace(neighbour))
      || after.content.change(of: position.item, from: before.content, oldItem: item) == .cell
  }
}
