/// What a layout holds still while sizes change under it.
enum Anchor {
  /// Nothing: the offset stays.
  case offset(Double)
  case start
  case end
  /// A position that started at `y` when the offset was, or was meant to be, `offset`.
  /// With `staysInView` it goes to the start if that place would now be off screen.
  case item(ItemPosition, y: Double, offset: Double, staysInView: Bool = false)
  case target(ScrollTarget)

  var position: ItemPosition? {
    switch self {
    case .item(let position, _, _, _): position
    case .target(let target): target.position
    default: nil
    }
  }

  /// Returns the anchor for the same item after an update, if the item survives.
  func following(_ map: PositionMap) -> Anchor? {
    guard let old = position else { return self }
    guard let new = map.destination(of: old)?.position else { return nil }
    switch self {
    case .item(_, let y, let offset, let staysInView):
      return .item(new, y: y, offset: offset, staysInView: staysInView)
    case .target(var target):
      target.position = new
      return .target(target)
    default: return self
    }
  }

  /// Returns the same anchor, for a change that may alter its item beyond recognition.
  func stayingInView() -> Anchor {
    guard case .item(let position, let y, let offset, _) = self else { return self }
    return .item(position, y: y, offset: offset, staysInView: true)
  }
}

extension ScrollSpace {
  /// Returns the edge that an anchoring mode holds, if the viewport is at it.
  func heldEdge(_ anchoring: Anchoring) -> Anchor? {
    if anchoring == .start, offset <= minOffset + .tolerance { return .start }
    if anchoring == .end, offset >= maxOffset - .tolerance { return .end }
    return nil
  }

  /// Returns the offset, before clamping, at which the anchor is in its place.
  func wantedOffset(for anchor: Anchor) -> Double {
    switch anchor {
    case .offset(let offset): return offset
    case .start: return minOffset + min(0, overshoot)
    case .end: return maxOffset + max(0, overshoot)
    case .target(let target): return wantedOffset(for: target)
    case .item(let position, let y, let offset, let staysInView):
      guard let frame = stack.frame(at: position) else { return self.offset }
      let wanted = offset + (frame.y - y)
      let isInView = frame.maxY > wanted && frame.y < wanted + viewport.size.height
      return isInView || !staysInView ? wanted : wantedOffset(for: ScrollTarget(position))
    }
  }
}
