/// Connects an engine to a scroll view that cannot take a correction while it scrolls.
///
/// Some scroll views animate towards a fixed target, and overwrite any offset that they are given
/// on the way. While one scrolls, the bridge leaves its offset alone and moves its ``range``
/// instead. So content moves exactly as far as the scroll view does, and both reach an edge together.
///
/// Give the scroll view ``offset`` and ``range`` after each layout. Both run from the left or the
/// top, whatever the layout direction.
public final class ScrollViewBridge {
  private let lane: any BridgedLane
  /// While the scroll view scrolls: the offset that it reported last, and the one that it has when
  /// the engine's is zero, without the corrections that are still on their way to the host.
  private var held: (reported: Double, zero: Double)?

  /// Creates a bridge to an engine.
  public init(_ engine: CollectionEngine) {
    lane = engine
  }

  /// Creates a bridge to one axis of a table. Pass corrections only to that of the vertical one.
  public init(_ table: TableEngine, axis: ScrollAxis) {
    lane = BridgedTableAxis(table: table, axis: axis)
  }

  /// The offset that the scroll view should have. While it scrolls, this is the one that it
  /// reported, unless something else has scrolled the engine since.
  public var offset: Double {
    let offset = outward(lane.contentOffset)
    guard let held, abs(held.reported - offset) * lane.scale < 0.01 else { return offset }
    return held.reported
  }

  /// The offsets at which the scroll view may come to rest.
  public var range: ClosedRange<Double> {
    let range = lane.contentOffsetRange
    let (start, end) = (outward(range.lowerBound), outward(range.upperBound))
    return min(start, end)...max(start, end)
  }

  /// What to add to a cell's frame along the axis, to place it in the scroll view. It is zero unless
  /// corrections are being held back.
  public var shift: Double { zero - (lane.mirroredZero ?? 0) }

  /// Returns where the engine's `snapping` would end a fling that is heading for an offset of the scroll view.
  public func restingOffset(near offset: Double) -> Double {
    offset.isNaN ? self.offset : outward(lane.restingOffset(near: sign * (offset - zero)))
  }

  /// Scrolls the engine to match the scroll view, and holds corrections back from now on. The
  /// engine ``CollectionEngine/isScrolling`` until ``scrollViewDidRest()``.
  public func scrollViewDidScroll(to offset: Double) {
    let zero = self.zero
    // A scroll view also reports an offset that it was given, perhaps rounded.
    let isOwnScroll =
      abs(offset - self.offset) * lane.scale >= (held == nil ? 1 : 0.01) - .tolerance
    if offset.isFinite { held = (offset, zero + sign * lane.untoldCorrection) }
    if isOwnScroll { lane.setHostScrolling(true) }
    lane.followHost(to: sign * (offset - zero))
  }

  /// Takes the correction that ``CollectionHost/setViewport(_:correction:)`` gave.
  public func engineDidCorrect(by correction: Double) {
    if correction.isFinite { held?.zero -= sign * correction }
  }

  /// Stops holding corrections back, so that ``offset`` is the viewport's origin again.
  public func scrollViewDidRest() {
    held = nil
    lane.setHostScrolling(false)
  }

  private var sign: Double { lane.mirroredZero == nil ? 1 : -1 }

  private var zero: Double {
    held.map { $0.zero - sign * lane.untoldCorrection } ?? lane.mirroredZero ?? 0
  }

  private func outward(_ offset: Double) -> Double { zero + sign * offset }
}

/// One direction in which an engine scrolls, as a bridge sees it.
private protocol BridgedLane {
  var contentOffset: Double { get }
  var contentOffsetRange: ClosedRange<Double> { get }
  var scale: Double { get }
  /// The scroll view's offset when the engine's is zero, if the content runs from the right.
  var mirroredZero: Double? { get }
  var untoldCorrection: Double { get }
  func restingOffset(near offset: Double) -> Double

  func followHost(to offset: Double)
  func setHostScrolling(_ isScrolling: Bool)
}

extension CollectionEngine: BridgedLane {
  fileprivate var mirroredZero: Double? {
    axis == .horizontal && layoutDirection == .rightToLeft ? contentSize.width - size.width : nil
  }

  fileprivate var untoldCorrection: Double { space.position.correction }

  fileprivate func restingOffset(near offset: Double) -> Double {
    guard let snapping, coordinator.gate.canReadContent else {
      return offset.clamped(to: contentOffsetRange)
    }
    return space.axis.restingPlace(near: offset, by: snapping, using: ItemCollector()).offset
  }

  fileprivate func followHost(to offset: Double) { scroll(to: offset, clamped: false) }
}

private struct BridgedTableAxis: BridgedLane {
  let table: TableEngine
  let axis: ScrollAxis

  var contentOffset: Double { table.grid[axis].position.offset }
  var contentOffsetRange: ClosedRange<Double> { 0...table.grid[axis].position.upperBound }
  var scale: Double { table.scale }
  var mirroredZero: Double? {
    table.grid[axis].isMirrored ? table.contentSize.width - table.size.width : nil
  }

  var untoldCorrection: Double { table.grid[axis].position.correction }

  func restingOffset(near offset: Double) -> Double { offset.clamped(to: contentOffsetRange) }
  func followHost(to offset: Double) { table.followHost(to: offset, along: axis) }
  func setHostScrolling(_ isScrolling: Bool) {}
}
