extension CollectionEngine {
  /// Whether something is moving by itself, so that ``advance(by:)`` must be called for each frame.
  public var isAnimating: Bool { coordinator.needsFrames }

  /// Whether a drag, a fling, an animated scroll or a scroll view's own scrolling is under way, along
  /// the axis or in a carousel.
  public var isScrolling: Bool { coordinator.scrolls.isScrolling }

  /// With false, flings, animated scrolls and animated updates end at once. Set it for readers who
  /// ask for reduced motion.
  public var allowsAnimation: Bool {
    get { requested.allowsAnimation }
    set {
      requested.allowsAnimation = newValue
      perform { $0.setAllowsAnimation(newValue) }
    }
  }

  /// Where flings along the axis come to rest. The default, nil, is anywhere.
  public var snapping: Snapping? {
    get { requested.snapping }
    set {
      requested.snapping = newValue
      perform { $0.scrolls.setSnapping(newValue) }
    }
  }

  /// Called when ``isScrolling`` becomes true.
  public var onScrollStart: (() -> Void)? {
    get { motionCallbacks.onScrollStart }
    set { motionCallbacks.onScrollStart = newValue }
  }

  /// Called when ``isScrolling`` becomes false.
  public var onScrollEnd: (() -> Void)? {
    get { motionCallbacks.onScrollEnd }
    set { motionCallbacks.onScrollEnd = newValue }
  }

  /// Called when the cells of an animated update, or of a drop, have all come to rest.
  public var onAnimationEnd: (() -> Void)? {
    get { motionCallbacks.onAnimationEnd }
    set { motionCallbacks.onAnimationEnd = newValue }
  }

  /// Moves everything in motion on by a time. The engine has no clock of its own.
  ///
  /// A time that is NaN or negative is ignored, with a diagnostic. More than a minute counts as one.
  ///
  /// - Complexity: O(cells that enter, leave or move), and no allocation.
  public func advance(by seconds: Double) {
    guard seconds >= 0 else {
      return refuse(.invalidSetting, "advance(by:) was given \(seconds) seconds. It is ignored.")
    }
    perform(.advance(min(seconds, 60)))
  }

  /// Moves the content with the reader's finger, and with growing resistance past an edge. End the
  /// drag with ``fling(velocity:inSection:)``, with zero if the finger was at rest.
  ///
  /// - Parameters:
  ///   - distance: How far the offset would change without resistance.
  ///   - section: The index of a carousel to drag, or nil for the content as a whole.
  public func drag(by distance: Double, inSection section: Int? = nil) {
    guard accepts(distance, section) else { return }
    perform(
      .drag(distance.clamped(from: -Limits.length, to: Limits.length), Lane(section: section)))
  }

  /// Lets the content go at a speed. It slows as UIKit's does, bounces at an edge, and snaps.
  ///
  /// - Parameters:
  ///   - velocity: Points a second, towards the end if positive, and at most ten million.
  ///   - section: The index of a carousel to fling, or nil for the content as a whole.
  public func fling(velocity: Double, inSection section: Int? = nil) {
    guard accepts(velocity, section) else { return }
    let fastest = ScrollPhysics.fastestSpeed
    perform(.fling(velocity.clamped(from: -fastest, to: fastest), Lane(section: section)))
  }

  /// Scrolls to an offset over time, along the axis or in the carousel at an index.
  public func animateScroll(to offset: Double, inSection section: Int? = nil) {
    if accepts(offset, section) {
      perform(.onScreen { $0.animateScroll(to: offset, in: Lane(section: section)) })
    }
  }

  /// Scrolls to an item in less than a second. It follows the item through measurements and
  /// updates, and leaps over a long distance. A scroll or a touch by the reader ends it.
  ///
  /// - Returns: Whether the item exists.
  @discardableResult
  public func animateScroll(
    to position: ItemPosition, alignment: ScrollAlignment = .start, margin: Double = 0
  ) -> Bool {
    let target = ScrollTarget(
      id: .item(position), alignment: alignment, margin: log.checked(margin, "margin"))
    guard require(position) else { return false }
    perform(.onScreen { $0.animateScroll(to: target) })
    return true
  }

  /// Scrolls over time to the first item with an id, in the section with `sectionID` or else in any.
  ///
  /// - Returns: Whether the item exists.
  /// - Complexity: O(*n*) to find the item.
  @discardableResult
  public func animateScroll(
    toItem itemID: some Hashable, inSectionWithID sectionID: AnyHashable? = nil,
    alignment: ScrollAlignment = .start, margin: Double = 0
  ) -> Bool {
    guard let position = require(itemID, inSection: sectionID) else { return false }
    return animateScroll(to: position, alignment: alignment, margin: margin)
  }

  /// Records that a host's scroll view has started to scroll by itself, or has come to rest.
  package func setHostScrolling(_ isScrolling: Bool) {
    perform(.hostScrolling(isScrolling))
  }

  private var motionCallbacks: Motion.Callbacks {
    get { coordinator.motion.callbacks }
    set { coordinator.motion.setCallbacks(newValue) }
  }

  private func accepts(_ number: Double, _ section: Int?) -> Bool {
    guard number.isNaN else { return section.map { require(section: $0) } ?? true }
    refuseNaN()
    return false
  }
}
