// In all of these, `area` is the part of the content that lies inside the viewport's insets.

extension SectionStack {
  /// Returns where an element is shown. A pinned header or footer stays in `area` for as long as it
  /// can stay in its section, and a banner stays there for good.
  func shownFrame(of given: ElementID, pinnedIn area: Interval) -> LayoutRect? {
    let id = standIn(for: given)
    let (section, origin) = (sections[id.section], origin(of: id.section))
    guard var frame = section.frame(id.role, id.index, origin: origin) else { return nil }
    if section.isBanner {
      frame.y += max(0, area.start + bannerLength(before: id.section) - origin)
    } else if id.role == .header, section.header?.isPinned == true {
      let start = area.start + bannerLength(before: id.section)
      frame.y = max(frame.y, min(start, origin + section.extent - frame.height))
    } else if id.role == .footer, section.footer?.isPinned == true {
      frame.y = min(frame.y, max(area.end - frame.height, origin))
    }
    return frame
  }

  /// Returns the part of `area` that nothing is pinned over.
  func clearPart(of area: Interval) -> Interval {
    guard hasPinnedElements else { return area }
    var (start, end) = (area.start, area.end)
    for banner in banners where origin(of: banner) <= start + .tolerance {
      start += sections[banner].extent
    }
    if let header = pinnedFrame(.header, covering: start + .tolerance, in: area) {
      start = header.maxY
    }
    if let footer = pinnedFrame(.footer, covering: end - .tolerance, in: area) { end = footer.y }
    return Interval(from: start, to: max(start, end))
  }

  /// Returns how much is pinned over each end of the area while an element is aligned to that end.
  func clearance(around id: ElementID) -> (before: Double, after: Double) {
    let (banners, section) = (bannerLength(before: id.section), sections[id.section])
    guard id.isItem else { return (banners, 0) }
    return (banners + section.pinnedExtent(.header), section.pinnedExtent(.footer))
  }

  private func bannerLength(before section: Int) -> Double {
    banners.isEmpty ? 0 : banners.reduce(0) { $0 + ($1 < section ? sections[$1].extent : 0) }
  }

  private func pinnedFrame(
    _ role: ElementID.Role, covering offset: Double, in area: Interval
  ) -> LayoutRect? {
    var found: LayoutRect?
    // A rounded frame may cover the offset although its section does not.
    forEachSection(in: Interval(start: offset, length: 0)) { index, section, _ in
      guard section.pinnedExtent(role) > 0,
        let frame = shownFrame(of: ElementID(section: index, role: role), pinnedIn: area),
        frame.y <= offset + .tolerance, frame.maxY > offset
      else { return }
      found = frame
    }
    return found
  }
}

extension PreparedSection {
  var hasPinnedElements: Bool { isBanner || header?.isPinned == true || footer?.isPinned == true }

  /// Returns where the cell of an element is stacked.
  @inline(__always)
  func zIndex(of role: ElementID.Role) -> Int {
    switch role {
    case .background, .separator: Decorations.zIndex(of: role)
    case .item: isBanner ? 3 : 0
    case .leadingAccessory, .trailingAccessory: 0
    case .header, .footer: supplement(role)?.isPinned == true ? 2 : 1
    }
  }
}
