/// The gesture that drags items to a new place: lifted, moved, and then dropped or put back. After a
/// drop it may wait for the app's answer. A key makes the same move in one step.
final class DragFeature: Gesture {
  /// How many seconds the finger rests on a closed node before that is asked to open.
  private static let openingDelay: Double = 0.7

  let rules: MoveRules
  /// Whether the finger is down, or else a drop waits for its answer.
  private var isDragging: Bool = false
  /// The seconds until the target opens, or until the wait for an answer ends.
  private var timeLeft: Double?
  /// Tells a group that the finger holds this engine's item no more.
  private var onRelease: (() -> Void)?
  /// Whether the update that is being applied answers the drop that waits.
  private var isAnswered: Bool = false
  private let finger: ItemDrag
  private let preview: DropPreview
  private let space: ScrollSpace
  private let context: FeatureContext

  init(_ context: FeatureContext) {
    self.context = context
    space = context.space
    preview = context.preview
    rules = MoveRules(space: space, queued: context.queued)
    finger = ItemDrag(space: space, preview: preview, rules: rules)
  }

  var isActive: Bool { isDragging || onRelease != nil }
  var isWaiting: Bool { isDragging && finger.grip == nil }
  var needsFrames: Bool { timeLeft != nil || edgeScroll != nil }
  var move: ItemMove? { preview.move }
  /// The item that the finger holds.
  var lifted: ItemPosition? { isWaiting ? nil : move?.held }

  // MARK: Lifting and carrying

  func begin(with position: ItemPosition, at given: LayoutPoint, as style: DragStyle) {
    context.endGestures()
    guard let frame = context.shownFrame(of: position), !frame.isEmpty,
      let move = move(holding: position, takesMany: style.takesMany)
    else { return style.onRelease?() ?? () }
    if move.hidesOthers { context.beginAnimation() } else { context.joinAnimation() }
    let point = space.inward(given)
    let shares = LayoutPoint(
      x: ((point.x - frame.x) / frame.width).clamped(from: 0, to: 1),
      y: ((point.y - frame.y) / frame.height).clamped(from: 0, to: 1))
    begin(move, at: given, shares: shares, as: style)
  }

  /// What this engine holds, for another to show.
  var visit: Visit? {
    guard let move, let held = move.held, let shares = finger.grip?.shares else { return nil }
    let measure = { [weak cell = context.live.cell(of: .item(held))] (proposal: LayoutSize) in
      cell?.view.sizeThatFits(proposal) ?? proposal
    }
    return Visit(
      move: move, visitor: Visitor(size: preview.heldSize, measure: measure), shares: shares)
  }

  /// Opens or moves a gap for items that another engine holds.
  func receive(_ visit: Visit, at point: LayoutPoint, hasTargets: Bool) {
    rules.visiting = visit.move
    guard move?.visitorSize == nil || isWaiting else { return step(point) }
    context.endGestures()
    preview.measureVisitor = visit.visitor.measure
    begin(
      ItemMove(visitorSize: visit.visitor.size), at: point, shares: visit.shares,
      as: DragStyle(takesMany: true, hasTargets: hasTargets))
  }

  /// - Parameter point: The finger in content coordinates, or nil while it is over another engine.
  func step(_ point: LayoutPoint?) {
    guard isDragging else { return }
    finger.move(to: point, margin: context.autoscrollMargin)
    showCarriedItem()
    context.invalidate(.appearance)
  }

  func cancel() {
    guard isDragging else { return }
    context.beginAnimation()
    show(nil)
  }

  /// Takes out of the drag what the app no longer lets move. Without the held item the drag ends.
  func releaseImmovableItems() {
    guard let held = lifted, let move, context.isCurrent else { return }
    guard rules.canLift(held) else { return cancel() }
    let rest = move.keeping(rules.movable(among: move.otherSet), in: space.stack)
    guard rest != move else { return }
    context.beginAnimation()
    show(rest)
  }

  // MARK: Dropping

  /// Ends a drag, and returns what to ask the app for. A block is then open for its answer.
  func drop(waiting timeout: Double) -> Drop? {
    guard !isWaiting else { return nil }
    guard let move, let held = move.held, let to = move.target ?? move.gap,
      move.target != nil || isPastEndOfTree
        || !move.changesNothing && (to != move.home || rules.appAllows(move, to: to))
    else {
      cancel()
      return nil
    }
    let drop = Drop(of: move, to: to)
    context.beginAnswer(keeping: .automatic)
    if !drop.isOnto { context.keep(drop.from[0], inGapOf: held, ifItMovesTo: to) }
    letGo(waiting: drop.isOnto ? 0 : timeout)
    return drop
  }

  /// Has the items wait for the app's answer, or else go back unless that comes in the open block.
  ///
  /// The view hears of the drop only in ``didAnswer()``, because it may edit the data when it does.
  func letGo(waiting timeout: Double) {
    var waiting = timeout > 0 && move?.target == nil ? move : nil
    if waiting?.gap == nil { waiting?.giveAway() }
    context.show(waiting)
    finger.letGo()
    (isDragging, timeLeft) = (waiting != nil, waiting == nil ? nil : timeout)
    showCarriedItem()
  }

  func didAnswer() {
    moveDidChange()
  }

  // MARK: Keys

  /// Returns the move that holds the focused item, if that may be lifted.
  func moveHoldingFocus(takesMany: Bool) -> ItemMove? {
    guard !isDragging, let from = context.focus.position, rules.acceptsItems(from.section),
      rules.canLift(from)
    else { return nil }
    return move(holding: from, takesMany: takesMany)
  }

  /// Returns what takes the focused item to the next allowed place in a direction, and opens a block
  /// for the app's answer.
  func moveFocusedItem(_ direction: FocusDirection, takesMany: Bool) -> Drop? {
    guard let move = moveHoldingFocus(takesMany: takesMany),
      let to = rules.place(
        for: move, toward: direction, neighbour: context.focus.neighbour(toward: direction))
    else { return nil }
    context.beginAnswer(keeping: .offset)
    return Drop(of: move, to: to)
  }

  /// Returns the first allowed place for items that a key brings from another engine.
  func place(forVisitors move: ItemMove, near index: Int) -> ItemPosition? {
    rules.place(forVisitors: move, near: index)
  }

  // MARK: What the engine tells it

  func advance(by seconds: Double, mayScroll: Bool) {
    if let left = timeLeft {
      timeLeft = left > seconds ? left - seconds : nil
      if timeLeft == nil { timeDidRunOut() }
    }
    if mayScroll, let (lane, velocity) = edgeScroll {
      context.scroll(lane, at: velocity, for: seconds)
    }
  }

  /// Moves the gap to the lifted cell, or ends a drag whose item has no cell.
  func didLayOut() {
    guard isDragging else { return }
    guard let move, move.held.map({ context.live.cell(of: .item($0)) != nil }) ?? true,
      !space.viewport.isPaused
    else { return cancel() }
    guard let next = finger.search(from: move) else { return }
    context.beginAnimation()
    context.show(next)
    showCarriedItem()
    guard next.target != move.target else { return }
    timeLeft = next.target.map(isClosedNode) == true ? Self.openingDelay : nil
    context.invalidate(.states)
  }

  func contentDidChange() {
    finger.forgetSearch()
  }

  func willUpdate(by map: PositionMap) {
    if isDragging { context.beginAnimation() }
    isAnswered = isWaiting && move?.isAnswered(by: map) == true
  }

  /// The preview has followed the update already.
  func follow(_ map: PositionMap, from old: SectionStack) {
    guard isDragging else { return }
    if exchange(&isAnswered, with: false) { context.show(nil) }
    showCarriedItem()
  }

  func didUpdate() {
    guard isDragging else { return }
    moveDidChange()
    releaseImmovableItems()
  }

  func willReport() {
    if finger.grip == nil { onRelease.take()?() }
  }

  func yield(to interruption: Interruption) -> Bool {
    if interruption == .gesture { cancel() }
    return false
  }

  func engineWillEnd() {
    onRelease.take()?()
  }

  // MARK: The move

  private var edgeScroll: (lane: Lane, velocity: Double)? {
    finger.edgeScroll(for: move, margin: context.autoscrollMargin)
  }

  /// Whether the last rows of a tree are held below its end, so that a drop takes them out of their node.
  private var isPastEndOfTree: Bool {
    guard let move, let held = move.held.map(ElementID.item),
      let shown = space.gestureFrame(of: held),
      let gap = space.stack.frame(of: held)
    else { return false }
    return shown.along.middle > gap.maxY && rules.canLeaveLastNode(move)
  }

  /// Returns the move that holds an item. With `takesMany`, the selection and its rows go along.
  private func move(holding position: ItemPosition, takesMany: Bool) -> ItemMove? {
    let selection = context.selection.selected
    let selected = takesMany && selection.contains(position) ? selection : PositionSet()
    guard selected.count <= Limits.trackedItems else {
      context.log.report(
        .limitExceeded, "More than \(Limits.trackedItems) items are selected. They cannot be moved."
      )
      return nil
    }
    return ItemMove(
      holding: position, with: takesMany ? rules.movable(among: selected) : nil, in: space.stack)
  }

  private func begin(
    _ move: ItemMove, at point: LayoutPoint, shares: LayoutPoint, as style: DragStyle
  ) {
    finger.begin(at: point, shares: shares, hasTargets: style.hasTargets)
    (isDragging, timeLeft) = (true, nil)
    exchange(&onRelease, with: style.onRelease)?()
    show(move)
  }

  private func show(_ move: ItemMove?) {
    context.show(move)
    moveDidChange()
  }

  /// Brings the finger and the cells' states in line with the move that is shown.
  private func moveDidChange() {
    if move == nil {
      finger.letGo()
      (isDragging, timeLeft) = (false, nil)
    }
    finger.forgetSearch()
    showCarriedItem()
    context.invalidate([.states, .placement])
  }

  private func showCarriedItem() {
    space.setCarried(move.map { CarriedItem(item: $0.held, grip: finger.grip, target: $0.target) })
  }

  private func timeDidRunOut() {
    if isWaiting { cancel() }
    if let target = move?.target { context.post(.expand, for: target) }
  }

  private func isClosedNode(_ position: ItemPosition) -> Bool {
    space.stack.listens(for: ItemEvents(.expand), in: position.section)
      && space.content(at: position.section).node(at: position.item)?.isClosed == true
  }
}
