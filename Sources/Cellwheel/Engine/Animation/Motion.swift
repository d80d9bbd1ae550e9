/// Knows whether anything moves by itself, and tells the app when that starts and ends.
final class Motion {
  struct Callbacks {
    var onScrollStart: (() -> Void)?
    var onScrollEnd: (() -> Void)?
    var onAnimationEnd: (() -> Void)?
  }

  let scrolls: ScrollAnimator
  /// Whether anything has been set in motion whose end has not been reported. If not, a frame does
  /// no work here.
  private(set) var isActive: Bool = false
  private(set) var allowsAnimation: Bool = true
  private(set) var callbacks: Callbacks = Callbacks()
  private var reported: (isScrolling: Bool, isAnimatingCells: Bool) = (false, false)
  private let animator: CellAnimator

  init(scrolls: ScrollAnimator, animator: CellAnimator) {
    self.scrolls = scrolls
    self.animator = animator
  }

  var needsFrames: Bool { isActive && (scrolls.needsFrames || animator.isActive) }

  func setAllowsAnimation(_ allowsAnimation: Bool) {
    self.allowsAnimation = allowsAnimation
  }

  func setCallbacks(_ new: Callbacks) {
    releaseLate(exchange(&callbacks, with: new))
  }

  /// Records that something is about to move.
  func wake() {
    isActive = true
  }

  /// Has the changes that follow animated, if that is allowed. The end is reported even if nothing
  /// has to move.
  func beginAnimation() {
    if allowsAnimation { animator.begin() }
    (isActive, reported.isAnimatingCells) = (true, true)
  }

  /// Records a scroll that starts now, so that it is reported even if it ends in the same call.
  func reportScrollStart() {
    guard scrolls.isScrolling, !reported.isScrolling else { return }
    reported.isScrolling = true
    callbacks.onScrollStart?()
  }

  /// - Parameter hasGestures: Whether a gesture is under way, which may start to move by itself.
  func report(hasGestures: Bool) {
    reportScrollStart()
    let before = reported
    reported = (scrolls.isScrolling, animator.isActive)
    isActive = reported.isScrolling || reported.isAnimatingCells || hasGestures
    if before.isScrolling, !reported.isScrolling { callbacks.onScrollEnd?() }
    if before.isAnimatingCells, !reported.isAnimatingCells { callbacks.onAnimationEnd?() }
  }
}
