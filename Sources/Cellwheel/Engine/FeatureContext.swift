/// What a feature may read of the engine, and what it may ask for. Nothing here lays out but
/// ``endGestures()``: a feature changes state and invalidates, and the call loop does the rest.
final class FeatureContext {
  /// The content, the viewport, and what gestures show.
  let space: ScrollSpace
  let selection: Selection
  let focus: Focus
  let queued: QueuedUpdates
  let log: DiagnosticLog
  /// How near an edge a gesture makes the content scroll.
  var autoscrollMargin: Double = EdgeScroll.defaultMargin
  private unowned let coordinator: Coordinator

  init(_ coordinator: Coordinator) {
    self.coordinator = coordinator
    space = coordinator.space
    selection = coordinator.selection
    focus = coordinator.focus
    queued = coordinator.queued
    log = coordinator.log
  }

  func invalidate(_ what: Invalidation) {
    coordinator.invalidate(what)
  }

  // MARK: Reading

  /// Whether the engine's positions are the app's. They are not while the app has an update queued, and
  /// the app must then be neither asked nor told about one.
  var isCurrent: Bool { queued.isEmpty }
  var allowsAnimation: Bool { coordinator.motion.allowsAnimation }
  /// The cells, to be read only.
  var live: LiveCells { coordinator.live }
  /// The order that the sections show, to be read only.
  var preview: DropPreview { coordinator.preview }

  /// Returns the item that shows at a point in content coordinates.
  func item(at point: LayoutPoint) -> ItemPosition? { coordinator.hitTester.item(at: point) }

  /// Returns where an item shows, with an animation's share.
  func shownFrame(of item: ItemPosition) -> LayoutRect? {
    coordinator.animator.appearance(of: .item(item))?.frame
  }

  // MARK: Commands

  /// Ends whatever the finger was doing, and lays that out. Call it before a gesture begins.
  func endGestures() {
    coordinator.endGestures()
  }

  func cancelPress() {
    coordinator.release(on: nil)
  }

  /// Moves the focus without a scroll, unless the item refuses it.
  func setFocus(_ item: ItemPosition) {
    coordinator.setFocus(item, scrolls: false)
  }

  func reveal(_ item: ItemPosition) {
    coordinator.reveal(.item(item))
  }

  /// Scrolls a lane under a finger for a time.
  func scroll(_ lane: Lane, at velocity: Double, for seconds: Double) {
    coordinator.move(
      Scroll(amount: EdgeScroll.distance(at: velocity, in: seconds), cause: .step), in: lane)
  }

  func post(_ event: ItemEvent, for item: ItemPosition) {
    coordinator.events.post(event, for: .item(item))
  }

  // MARK: Changes

  /// Has the changes that follow animated.
  func beginAnimation() {
    coordinator.motion.beginAnimation()
  }

  /// Has the changes that follow take the time that a running animation has left.
  func joinAnimation() {
    coordinator.animator.absorbChange()
  }

  /// Opens an animated block of updates for the app's answer. The facade closes it.
  func beginAnswer(keeping place: KeptPlace) {
    coordinator.beginBlock(keeping: place, animated: true)
  }

  /// Shows the sections in the order that a move would give, or with nil in the app's order.
  func show(_ move: ItemMove?) {
    coordinator.transaction.show(move)
  }

  /// Has the open block hold an item where another stands, if the app moves it as asked.
  func keep(_ item: ItemPosition, inGapOf held: ItemPosition, ifItMovesTo target: ItemPosition) {
    coordinator.transaction.keep(item, inGapOf: held, ifItMovesTo: target)
  }
}
