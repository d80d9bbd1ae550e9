/// Where a gap is likely to be. It only decides which places are worth a real layout.
struct GapGuess {
  /// Where the item that the gap comes before starts, or else the start of the next line.
  private(set) var frame: LayoutRect
  /// The end of the line before, if the lifted item might fit there. An aligned line has more room than
  /// shows at its end.
  private(set) var beside: LayoutRect?

  /// - Parameters:
  ///   - closed: The section without the lifted item, and without a gap.
  ///   - size: The lifted item's size in its own section.
  init(
    at gap: Int, in closed: PreparedSection, size: LayoutSize, using found: ItemCollector
  ) {
    let before = gap > 0 ? closed.frame(ofPlace: gap - 1) : nil
    let after = gap < closed.placeCount ? closed.frame(ofPlace: gap) : nil
    let (leading, trailing) = (closed.insets.leading, closed.insets.leading + closed.room + 0.5)
    let width = closed.order.lifted != nil ? size.width : (after ?? before)?.width ?? closed.room
    frame = LayoutRect(
      x: after?.x ?? leading, y: after?.y ?? closed.bodyStart + closed.bodyExtent, width: width,
      height: size.height)
    if closed.isPositional, let after {
      frame = after
      return
    }
    guard let before else { return }
    var spot = frame
    (spot.x, spot.y) = (before.maxX, before.y)
    if closed.isCarousel {
      frame = after == nil ? spot : frame
      return
    }
    let overflows = frame.maxX > trailing
    if overflows { (frame.x, frame.y) = (leading, max(frame.y, before.maxY)) }
    if !overflows, let after, after.y < before.maxY, after.maxX + width > trailing {
      // It would push the next item off the line, and so end that.
      (spot.x, spot.y) = (leading + closed.room - width, after.y)
      beside = spot
    }
    guard frame.y >= before.maxY - .tolerance, before.width + width <= closed.room + 0.5 else {
      return
    }
    var isFree = true
    var probe = spot
    probe.height = min(spot.height, before.height)
    if !overflows {
      closed.forEachItem(in: probe, origin: 0, using: found) { _, _ in isFree = false }
    }
    spot.x = min(spot.x, leading + closed.room - width)
    if isFree { beside = spot }
  }

  /// Returns how far the middle of the real frame is from that of the nearer guess.
  func error(against real: LayoutRect) -> Double {
    nearest { $0.point(at: .middle).distance(to: real.point(at: .middle)) }
  }

  func nearest(by distance: (LayoutRect) -> Double) -> Double {
    min(distance(frame), beside.map(distance) ?? .infinity)
  }
}
