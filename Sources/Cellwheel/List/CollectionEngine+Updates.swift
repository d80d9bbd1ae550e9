extension CollectionEngine {
  /// Makes one layout out of any calls, and holds still what you name.
  ///
  /// Only the final screen is bound, placed and announced. The calls run when the block ends, so
  /// every look-up inside it, by position or by id, answers for the screen before the block. A call
  /// such as ``scroll(toItem:inSectionWithID:alignment:margin:)`` meets the content that the calls before
  /// it leave. A scroll in the block wins over `place`.
  ///
  /// Blocks may nest. The outermost that names a place decides, and all are animated if any is.
  ///
  /// - Parameters:
  ///   - place: What holds still, named as it is before the change. If it names nothing that
  ///     survives, there is a diagnostic and ``KeptPlace/automatic`` applies.
  ///   - animated: Whether cells slide and fade to their new places, as ``advance(by:)`` is called.
  ///     Look-ups answer at once for the end of that.
  ///   - updates: The calls. Those made before it throws still take effect.
  public func performUpdates(
    keeping place: KeptPlace = .automatic, animated: Bool = false, _ updates: () throws -> Void
  ) rethrows {
    noteInterruption()
    try holdingCalls {
      guard acceptsCalls() else { return try updates() }
      let keeping = place == .automatic ? 0 : 1
      let outer = requested.block
      let block = outer ?? UpdateBlock()
      block.isAnimated = block.isAnimated || animated
      enqueue { $0.beginBlock(keeping: place, animated: block.isAnimated) }
      requested.block = block
      requested.keepingDepth += keeping
      defer {
        requested.block = outer
        requested.keepingDepth -= keeping
        enqueue { $0.change { $0.endBlock() } }
      }
      try updates()
    }
  }

  /// Detaches and recycles a cell that the host has held since ``CollectionHost/beginExit(_:)``.
  public func finishExit(of cell: ReusableCell) {
    perform { $0.finishExit(of: cell) }
  }

  /// Replaces the content. Both ways in end here.
  ///
  /// - Parameters:
  ///   - axis: An axis to turn to in the same step.
  ///   - read: Reads the app's content, and pairs it with what was requested before.
  func update(axis: ScrollAxis?, read: () -> (ContentUpdate.Sections, PositionMap)) {
    guard !requested.isReadingContent else {
      return refuse(
        .inconsistentData, "The content was replaced while it was being read. That is ignored.")
    }
    if !requested.isAnsweringMove { noteInterruption() }
    holdingCalls {
      guard acceptsCalls() else { return }
      var turned: Viewport?
      if let axis, axis != requested.settings.axis {
        var settings = requested.settings
        settings.axis = axis
        requested.setSettings(settings, log: log)
        turned = requested.viewport
      }
      requested.isReadingContent = true
      let (sections, map) = read()
      requested.isReadingContent = false
      let update = ContentUpdate(sections, map: map, paginators: requested.paginators)
      coordinator.queued.add(update, to: space.stack)
      requested.follow(update, log: log)
      enqueue { [turned] coordinator in
        if let turned { coordinator.transaction.setViewport(turned) }
        coordinator.update(update)
      }
    }
  }

  /// The index that the first visible section has in the app's data.
  var sectionInView: Int? {
    visiblePositions.first.flatMap { coordinator.queued.latest(.start(of: $0.section)) }?.section
  }

  /// Returns a preparer for sections that cannot wait for their turn to be prepared.
  ///
  /// - Parameter inPlace: Whether they go into the stack that there is, and so must fit its viewport.
  func preparer(by map: PositionMap, inPlace: Bool) -> SectionPreparer {
    let stack = coordinator.queued.lastStack ?? space.stack
    let holdsStart =
      requested.keepingDepth == 0
      && coordinator.transaction.holdsStart(paging: PagingState(requested.paginators))
    return SectionPreparer(
      after: stack, edited: coordinator.queued.lastEdits, by: map,
      viewport: inPlace ? stack.viewport : requested.viewport,
      holdsStart: holdsStart, log: log)
  }
}
