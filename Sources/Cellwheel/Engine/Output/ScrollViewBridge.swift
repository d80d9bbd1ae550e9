/// Connects an engine to a scroll view that cannot take a correction while it scrolls.
///
/// Some scroll views animate towards a fixed target, and overwrite any offset that they are given
/// on the way. While one scrolls, the bridge leaves its offset alone and moves its ``range``
/// instead. So content moves exactly as far as the scroll view does, and both reach an edge together.
///
/// Give the scroll view ``offset`` and ``range`` after each layout. Both run from the left or the
/// top, whatever the layout direction.
public final class ScrollViewBridge {
  private let engine: CollectionEngine
  /// While the scroll view scrolls: the offset that it reported last, and the one that it has when
  /// the engine's is zero.
  private var held: (reported: Double, zero: Double)?

  /// Creates a bridge to an engine.
  public init(_ engine: CollectionEngine) {
    self.engine = engine
  }

  /// The offset that the scroll view should have. While it scrolls, this is the one that it
  /// reported, unless something else has scrolled the engine since.
  public var offset: Double {
    let offset = outward(engine.contentOffset)
    guard let held, abs(held.reported - offset) * engine.scale < 0.01 else { return offset }
    return held.reported
  }

  /// The offsets at which the scroll view may come to rest.
  public var range: ClosedRange<Double> {
    let range = engine.contentOffsetRange
    let (start, end) = (outward(range.lowerBound), outward(range.upperBound))
    return min(start, end)...max(start, end)
  }

  /// Scrolls the engine to match the scroll view, and holds corrections back from now on. The
  /// engine ``CollectionEngine/isScrolling`` until ``scrollViewDidRest()``.
  public func scrollViewDidScroll(to offset: Double) {
    let zero = self.zero
    // A scroll view also reports an offset that it was given, perhaps rounded.
    let isOwnScroll =
      abs(offset - self.offset) * engine.scale >= (held == nil ? 1 : 0.01) - .tolerance
    if offset.isFinite { held = (offset, zero) }
    if isOwnScroll { engine.setHostScrolling(true) }
    engine.scroll(to: sign * (offset - zero), clamped: false)
  }

  /// Takes the correction that ``CollectionHost/setViewport(_:correction:)`` gave.
  public func engineDidCorrect(by correction: Double) {
    if correction.isFinite { held?.zero -= sign * correction }
  }

  /// Stops holding corrections back, so that ``offset`` is the viewport's origin again.
  public func scrollViewDidRest() {
    held = nil
    engine.setHostScrolling(false)
  }

  private var isMirrored: Bool {
    engine.axis == .horizontal && engine.layoutDirection == .rightToLeft
  }

  private var sign: Double { isMirrored ? -1 : 1 }

  private var zero: Double {
    held?.zero ?? (isMirrored ? engine.contentSize.width - engine.size.width : 0)
  }

  private func outward(_ offset: Double) -> Double { zero + sign * offset }
}
