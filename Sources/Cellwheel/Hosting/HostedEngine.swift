/// What a host needs of an engine to show it. ``CollectionEngine`` and ``TableEngine`` both have it.
///
/// Later versions may add requirements, so don't make types of your own conform.
public protocol HostedEngine: AnyObject {
  /// What puts the cells on a screen. It is held weakly.
  var host: (any CollectionHost)? { get set }
  /// The pool from which the cells come.
  var pool: ReusePool { get }
  /// The size of the viewport.
  var size: LayoutSize { get set }
  /// The number of pixels to a point.
  var scale: Double { get set }
  /// The side from which content is laid out.
  var layoutDirection: ReadingDirection { get set }
  /// With false, whatever would move by itself ends at once.
  var allowsAnimation: Bool { get set }

  /// The viewport, in content coordinates.
  var visibleRect: LayoutRect { get }
  /// The size of the content.
  var contentSize: LayoutSize { get }
  /// Every cell that the engine has out of the pool.
  var liveCells: [ReusableCell] { get }
  /// Calls `body` with each of the ``liveCells`` in the order in which a screen reader should hear them.
  func forEachCellInReadingOrder(_ body: (ReusableCell) -> Void)

  /// Whether something is moving by itself, so that ``advance(by:)`` must be called for each frame.
  var isAnimating: Bool { get }
  /// Moves everything in motion on by a time.
  func advance(by seconds: Double)
}

extension HostedEngine {
  /// Converts a point that is measured from the viewport's corner to content coordinates.
  public func contentPoint(_ point: LayoutPoint) -> LayoutPoint {
    LayoutPoint(x: visibleRect.x + point.x, y: visibleRect.y + point.y)
  }
}

extension CollectionEngine: HostedEngine {}
extension TableEngine: HostedEngine {}
