/// Gives cells the frames at which they show, and writes what entered, left and moved in a record.
final class CellPlacer {
  let record: FrameRecord = FrameRecord()
  /// Where things were, from an update that the host may animate until it is placed.
  private(set) var origin: ChangeOrigin?
  private var mirroredWidth: Double = 0
  private var isAnyDisplaced: Bool = false
  private let space: ScrollSpace
  private let animator: CellAnimator
  private let link: EngineLink

  init(space: ScrollSpace, animator: CellAnimator, link: EngineLink) {
    self.space = space
    self.animator = animator
    self.link = link
  }

  /// Has the next layout recorded with transitions, if there is a host and the engine is not animating.
  func beginTransitions(from screen: ScreenRecord) {
    guard link.host != nil, origin == nil, !animator.isStarting else { return }
    origin = ChangeOrigin(space: space, screen: screen)
  }

  /// Takes a cell out of the layout. It is the only way that one goes back to the pool.
  ///
  /// - Parameter survives: Whether its element still has the entry's id.
  @inline(__always)
  func remove(_ live: consuming LiveCell, survives: Bool) {
    let (id, isShown) = (live.id, live.isShown)
    guard let cell = (consume live).cell else { return }
    if isShown, origin != nil || animator.isActive, beginExit(of: cell, for: id, survives: survives)
    {
      return
    }
    if isShown, link.host != nil { record.addLeaving(consume cell) } else { cell.recycle() }
  }

  /// Places the cells that entered or moved.
  ///
  /// - Complexity: O(those cells), while they are next to each other.
  @inline(__always)
  func place(_ live: LiveCells) {
    let isPlain = origin == nil && !animator.displaces
    if !isPlain || space.viewport.isMirrored { includeMoved(live) }
    live.items.placeEach { place(&$0, isPlain: isPlain) }
    if !isPlain || live.floating.count > 0 { placeRest(live, isPlain: isPlain) }
  }

  @inline(never)
  private func placeRest(_ live: LiveCells, isPlain: Bool) {
    live.floating.placeEach { place(&$0, isPlain: isPlain) }
    guard !isPlain else { return }
    if animator.isActive {
      animator.didPlace(link.host == nil ? nil : record, isAnyDisplaced: isAnyDisplaced)
    }
    releaseLate(origin.take())
  }

  @inline(never)
  private func beginExit(of cell: ReusableCell, for id: ElementID, survives: Bool) -> Bool {
    cell.state.remove(.lifted)
    guard !animator.isStarting else {
      let section = space.stack.sections.indices.contains(id.section) ? id.section : nil
      return animator.fadeOut(cell, of: survives ? id : nil, inSection: section)
    }
    guard origin != nil else { return false }
    let frame = survives ? space.frame(of: id).map(space.outward) : nil
    record.exits.append(CellTransition(cell: cell, oldFrame: cell.placedFrame, newFrame: frame))
    return true
  }

  /// Marks the cells that move on screen although they belong where they did.
  @inline(never)
  private func includeMoved(_ live: LiveCells) {
    // Content that runs from the right is mirrored in its own width.
    let width = space.viewport.isMirrored ? space.contentSize.width : 0
    let isMirrorMoved = exchange(&mirroredWidth, with: width) != width
    // An update that moves anything may move all of it.
    let isChanged = origin.map {
      $0.offset != space.offset || live.items.hasUnplaced || live.floating.hasUnplaced
    }
    if isMirrorMoved || isChanged == true || animator.displaces { live.markAllUnplaced() }
    isAnyDisplaced = false
  }

  @inline(__always)
  private func place(_ live: inout LiveCell, isPlain: Bool) {
    let (wasShown, frame) = (exchange(&live.isShown, with: true), space.outward(live.frame))
    guard let cell = live.cell else { return }
    withBorrowed(consume cell) { cell in
      let shown = isPlain ? frame : displaced(cell, for: live.id, wasShown: wasShown, at: frame)
      if isPlain { cell.currentClip = nil }
      (cell.placedFrame, cell.frame) = (frame, shown)
      if link.host != nil { record.add(cell, isNew: !wasShown) }
    }
  }

  /// Adds what a change or a motion needs: a transition for the host, and a displacement.
  @inline(never)
  private func displaced(
    _ cell: ReusableCell, for id: ElementID, wasShown: Bool, at frame: LayoutRect
  )
    -> LayoutRect
  {
    if let origin, !animator.isStarting, link.host != nil {
      let old = wasShown ? cell.placedFrame : origin.oldFrame(of: id)
      record.transitions.append(CellTransition(cell: cell, oldFrame: old, newFrame: frame))
    }
    cell.currentClip = nil
    guard animator.displaces else { return frame }
    animator.willPlace(id, isNew: !wasShown)
    guard let (shown, opacity) = animator.appearance(of: id) else { return frame }
    cell.currentOpacity = opacity
    cell.currentClip = animator.clip(of: id, at: shown).map(space.outward)
    if animator.isStarting, opacity < 1 || animator.isSliding(id) { isAnyDisplaced = true }
    return space.outward(shown)
  }
}
