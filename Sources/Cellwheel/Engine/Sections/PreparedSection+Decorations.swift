extension PreparedSection {
  /// Returns the whole frame of the background, if there is one.
  func backgroundFrame(origin: Double) -> LayoutRect? {
    guard hasBackground else { return nil }
    let frame = LayoutRect(
      x: 0, y: origin + bodyStart - insets.top, width: breadth,
      height: insets.top + bodyExtent + insets.bottom)
    return FrameRounding.edges.apply(to: frame, scale: scale, if: traits.rounding != .exact)
  }

  /// Returns the line that a place is in, unless the layout has none or names a wrong one.
  func line(containing place: Int) -> LayoutLine? {
    guard place >= 0, place < placeCount, let line = layout.line(containing: place),
      line.items.contains(place), line.end.isFinite
    else { return nil }
    return line
  }

  /// Returns the frame of the separator before an item, if that starts a line that follows another.
  func separatorFrame(before item: Int, origin: Double) -> LayoutRect? {
    guard let separators, let place = order.place(of: item), let line = line(containing: place),
      line.items.lowerBound == place, line.extent > 0, line.start > 0,
      let earlier = self.line(containing: place - 1)
    else { return nil }
    let gap = line.start - earlier.end
    let y =
      gap > .tolerance
      ? earlier.end + (gap - separators.extent) / 2 : line.start - separators.extent
    let frame = LayoutRect(
      x: insets.leading + separators.insets.leading, y: origin + bodyStart + y,
      width: room - separators.insets.leading - separators.insets.trailing,
      height: separators.extent)
    return FrameRounding.origin.apply(to: frame, scale: scale, if: traits.rounding != .exact)
  }
}

extension FrameRounding {
  fileprivate func apply(to frame: LayoutRect, scale: Double, if isWanted: Bool) -> LayoutRect {
    isWanted ? apply(to: frame, scale: scale) : frame
  }
}
