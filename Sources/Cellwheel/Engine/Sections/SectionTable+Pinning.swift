// In all of these, `area` is the part of the content that lies inside the viewport's insets.

extension SectionTable {
  /// Returns where an element is shown. A pinned one stays in `area` for as long as it can stay
  /// in its section.
  func shownFrame(of id: ElementID, pinnedIn area: Interval) -> LayoutRect? {
    guard !id.isItem else { return frame(of: id) }
    let (section, origin) = (sections[id.section], origin(of: id.section))
    guard var frame = section.supplementFrame(id.role, origin: origin) else { return nil }
    guard section.supplement(id.role)?.isPinned == true else { return frame }
    frame.y =
      id.role == .header
      ? max(frame.y, min(area.start, origin + section.extent - frame.height))
      : min(frame.y, max(area.end - frame.height, origin))
    return frame
  }

  /// Returns the part of `area` that nothing is pinned over.
  func clearPart(of area: Interval) -> Interval {
    guard hasPinnedElements else { return area }
    var (start, end) = (area.start, area.end)
    if let header = pinnedFrame(.header, covering: start, in: area) { start = header.maxY }
    if let footer = pinnedFrame(.footer, covering: end - .tolerance, in: area) { end = footer.y }
    return Interval(from: start, to: max(start, end))
  }

  /// Returns how much is pinned over each end of the area while an element is aligned to that end.
  func clearance(around id: ElementID) -> (before: Double, after: Double) {
    guard id.isItem else { return (0, 0) }
    return (sections[id.section].pinnedExtent(.header), sections[id.section].pinnedExtent(.footer))
  }

  private func pinnedFrame(
    _ role: ElementID.Role, covering offset: Double, in area: Interval
  ) -> LayoutRect? {
    let index = min(section(covering: offset), count - 1)
    guard sections[index].pinnedExtent(role) > 0,
      let frame = shownFrame(of: ElementID(section: index, role: role), pinnedIn: area)
    else { return nil }
    return frame.y <= offset + .tolerance && frame.maxY > offset ? frame : nil
  }
}

extension PreparedSection {
  var hasPinnedElements: Bool { header?.isPinned == true || footer?.isPinned == true }
}
