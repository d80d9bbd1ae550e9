/// Prepares the sections of one change. Those that survive it take over what they have measured.
final class SectionPreparer {
  private let old: SectionTable
  private let map: PositionMap
  private let sources: IndexMap
  private let viewport: Viewport
  private let holdsStart: Bool
  private let log: DiagnosticLog
  /// Sections that others may share, each in the slot for its number of items.
  private var shared: [PreparedSection?] = Array(repeating: nil, count: 64)

  private var pinnedCount: Int = 0

  /// - Parameter holdsStart: Whether the reader will stay at the start of the content.
  init(
    after old: SectionTable, by map: PositionMap, viewport: Viewport, holdsStart: Bool,
    log: DiagnosticLog
  ) {
    self.old = old
    self.map = map
    self.sources = map.sections.inverted
    self.viewport = viewport
    self.holdsStart = holdsStart
    self.log = log
  }

  /// Returns the table of new content.
  func table(of contents: [any SectionContent], outline: (Int) -> SectionOutline) -> SectionTable {
    let sections = contents.indices.map { prepare(outline($0), of: contents[$0], at: $0) }
    for (from, to) in map.transfers { carrySize(from: from, to: to, in: sections[to.section]) }
    return SectionTable(contents: contents, sections: sections, viewport: viewport, log: log)
  }

  /// Adds sections to the end of the old table.
  func append(_ contents: [any SectionContent], outlines: [SectionOutline]) {
    pinnedCount = old.banners.count
    for (content, outline) in zip(contents, outlines) {
      old.append(content, prepare(outline, of: content, at: old.count))
    }
  }

  /// Returns the table of the same content. With `invalidatingAll` every size is in doubt, and
  /// otherwise only what the new viewport affects is prepared again.
  func refittedTable(invalidatingAll: Bool) -> SectionTable {
    let keepsRoom = !invalidatingAll && old.viewport.hasSameRoom(as: viewport)
    let sections = old.sections.indices.map { index in
      let section = old.sections[index].original
      if keepsRoom, !section.dependsOnViewportExtent { return section }
      return prepare(section.outline, of: old.contents[index], at: index) { _ in invalidatingAll }
    }
    return SectionTable(contents: old.contents, sections: sections, viewport: viewport, log: log)
  }

  /// - Parameter isInDoubt: Whether the size of an old element is, although its model is the same.
  @inline(__always)
  func prepare(
    _ outline: SectionOutline, of content: any SectionContent, at index: Int,
    isInDoubt: @escaping (ElementID) -> Bool = { _ in false }
  ) -> PreparedSection {
    let (slot, key) = (outline.itemCount & 63, outline.layout.sharingKey)
    if key != nil, !outline.options.isPinned, let section = shared[slot], section.layoutKey == key,
      section.itemCount == outline.itemCount, section.outline.options == outline.options,
      outline.paginators.isEmpty
    {
      return section
    }
    let reported = log.reported
    let section = PreparedSection(
      outline.options.isPinned ? limitingPins(of: outline, at: index) : outline, index: index,
      viewport: viewport, log: log,
      after: predecessor(of: content, at: index, isInDoubt: isInDoubt))
    // Each section with a fault of its own gets a diagnostic of its own.
    if key != nil, !section.isSelfSizing, outline.paginators.isEmpty, log.reported == reported {
      shared[slot] = section
    }
    return section
  }

  /// Gives an item that has changed section the size that it had, where that is still right.
  private func carrySize(from: ItemPosition, to: ItemPosition, in section: PreparedSection) {
    let before = old.sections[from.section].original
    guard before.isSequential, section.isSequential, before.traits.isSelfSizing,
      section.traits.isSelfSizing, old.viewport.axis == viewport.axis,
      case let size = before.layout.frame(at: from.item).size, !size.isEmpty,
      size.width == section.layout.frame(at: to.item).width,
      section.accept(size, for: .item(to), growsBackwards: false) != nil
    else { return }
    section.readExtents(index: to.section, log: log)
  }

  private func limitingPins(of outline: SectionOutline, at index: Int) -> SectionOutline {
    pinnedCount += 1
    guard pinnedCount > Limits.pinnedSections else { return outline }
    log.report(
      .limitExceeded, "More than \(Limits.pinnedSections) sections are pinned. This one is not.",
      section: index)
    var result = outline
    result.options.isPinned = false
    return result
  }

  private func predecessor(
    of content: any SectionContent, at index: Int, isInDoubt: @escaping (ElementID) -> Bool
  ) -> PreparedSection.Predecessor? {
    guard old.viewport.axis == viewport.axis, let source = sources.destination(of: index)?.index
    else { return nil }
    let (section, before) = (old.sections[source].original, old.contents[source])
    let items = map.items(ofSection: source) ?? .identity(count: section.itemCount)
    return PreparedSection.Predecessor(
      section: section, map: items, holdsStart: holdsStart,
      shown: old.sections[source].preview?.reordered
    ) {
      [map] role, oldIndex, newIndex in
      let oldID = ElementID(section: source, role: role, index: oldIndex)
      if items.isReload || map.reloaded.contains(oldID) || map.reconfigured.contains(oldID)
        || isInDoubt(oldID)
      {
        return true
      }
      let id = ElementID(section: index, role: role, index: newIndex)
      return content !== before
        && content.change(of: id, from: before, oldIndex: oldIndex, shownBy: nil) != .none
    }
  }
}
