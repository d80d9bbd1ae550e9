/// Prepares the sections of one change. Those that survive it take over what they have measured.
final class SectionPreparer {
  private let old: SectionStack
  /// Sections that queued updates are going to put into the old stack.
  private let edited: [Int: SectionStack.Entry]
  private let map: PositionMap
  private let sources: IndexMap
  private let viewport: Viewport
  private let holdsStart: Bool
  private let log: DiagnosticLog
  /// Sections that others may share, each in the slot for its number of items.
  private var shared: [PreparedSection?] = Array(repeating: nil, count: 64)

  /// The old section that each of those took the place of.
  private var sharedSources: [PreparedSection?] = Array(repeating: nil, count: 64)
  private var pinnedCount: Int = 0

  /// - Parameter holdsStart: Whether the reader will stay at the start of the content.
  init(
    after old: SectionStack, edited: [Int: SectionStack.Entry] = [:], by map: PositionMap,
    viewport: Viewport, holdsStart: Bool,
    log: DiagnosticLog
  ) {
    self.old = old
    self.edited = edited
    self.map = map
    self.sources = map.sections.inverted
    self.viewport = viewport
    self.holdsStart = holdsStart
    self.log = log
  }

  /// Returns the stack of new content.
  func stack(of contents: [any SectionContent], outlines: [SectionOutline]) -> SectionStack {
    stack(of: contents, contents.indices.map { prepare(outlines[$0], of: contents[$0], at: $0) })
  }

  /// Returns the stack of a data source. A section that is as it was keeps its prepared layout.
  ///
  /// - Parameter trustsUnnamed: Whether a section that no edit names is as it was, without asking.
  func stack(
    of content: any SectionContent, count: Int, trustsUnnamed: Bool,
    outline: (Int) -> SectionOutline
  ) -> SectionStack {
    // Equal items cost less to prepare than to compare.
    var mayKeep = old.sections.indices.map { trustsUnnamed || section($0).isSelfSizing }
    for index in map.touchedSections { mayKeep[index] = false }
    let hasSameRoom = old.viewport.hasSameRoom(as: viewport)
    let sections = (0..<count).map { index in
      guard let source = sources.destination(of: index)?.index, mayKeep[source] else {
        return prepare(outline(index), of: content, at: index)
      }
      let kept = section(source)
      if trustsUnnamed, hasSameRoom, !kept.outline.options.isPinned, !kept.dependsOnViewportExtent {
        return kept
      }
      let outline = trustsUnnamed ? kept.outline : outline(index)
      if hasSameRoom, canKeep(kept, as: outline, from: source) { return kept }
      return prepare(outline, of: content, at: index)
    }
    return stack(of: Array(repeating: content, count: count), sections)
  }

  /// Returns sections to put in the places of old ones.
  func entries(_ parts: [(index: Int, content: any SectionContent, outline: SectionOutline)])
    -> [Int: SectionStack.Entry]
  {
    let replaced = Set(parts.map(\.index))
    pinnedCount = Set(old.banners + edited.keys).count {
      !replaced.contains($0) && entry($0).section.isBanner
    }
    var entries: [Int: SectionStack.Entry] = [:]
    for (index, content, outline) in parts {
      entries[index] = (content, prepare(outline, of: content, at: index))
    }
    for (from, to) in map.transfers {
      if let section = entries[to.section]?.section { carrySize(from: from, to: to, in: section) }
    }
    return entries
  }

  /// Adds sections to the end of the old stack.
  func append(_ contents: [any SectionContent], outlines: [SectionOutline]) {
    pinnedCount = old.banners.count
    for (content, outline) in zip(contents, outlines) {
      old.append(content, prepare(outline, of: content, at: old.count))
    }
  }

  /// Returns the stack of the same content. With `invalidatingAll` every size is in doubt, and
  /// otherwise only what the new viewport affects is prepared again.
  func refittedStack(invalidatingAll: Bool) -> SectionStack {
    let keepsRoom = !invalidatingAll && old.viewport.hasSameRoom(as: viewport)
    let isInDoubt: (ElementID) -> Bool = { _ in invalidatingAll }
    let sections = old.sections.indices.map { index in
      let section = old.sections[index].original
      if keepsRoom, !section.dependsOnViewportExtent { return section }
      if let shared = successor(ofShared: section) { return shared }
      return prepare(section.outline, of: old.contents[index], at: index, isInDoubt: isInDoubt)
    }
    return SectionStack(contents: old.contents, sections: sections, viewport: viewport, log: log)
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
    let previous = predecessor(of: content, at: index, isInDoubt: isInDoubt)
    let section = PreparedSection(
      outline.options.isPinned ? limitingPins(of: outline, at: index) : outline, index: index,
      viewport: viewport, log: log,
      after: previous)
    // Each section with a fault of its own gets a diagnostic of its own.
    if key != nil, !section.isSelfSizing, outline.paginators.isEmpty, log.reported == reported {
      (shared[slot], sharedSources[slot]) = (section, previous?.section)
    }
    return section
  }

  /// Returns what an old section has become, if several shared it and one of them has been prepared.
  private func successor(ofShared section: PreparedSection) -> PreparedSection? {
    let slot = section.itemCount & 63
    return sharedSources[slot] === section ? shared[slot] : nil
  }

  private func stack(of contents: [any SectionContent], _ sections: [PreparedSection])
    -> SectionStack
  {
    for (from, to) in map.transfers { carrySize(from: from, to: to, in: sections[to.section]) }
    return SectionStack(contents: contents, sections: sections, viewport: viewport, log: log)
  }

  private func entry(_ index: Int) -> SectionStack.Entry {
    (edited.isEmpty ? nil : edited[index]) ?? old.entry(at: index)
  }

  private func section(_ index: Int) -> PreparedSection {
    edited.isEmpty ? old.sections[index].original : entry(index).section
  }

  private func canKeep(_ section: PreparedSection, as outline: SectionOutline, from source: Int)
    -> Bool
  {
    // A waterfall in view levels its columns when the reader is at the start.
    let mayLevel =
      holdsStart && !section.isSequential && old.origin(of: source) < viewport.size.height
    return section.layoutKey != nil && section.layoutKey == outline.layout.sharingKey
      && section.outline.options == outline.options && !outline.options.isPinned && !mayLevel
      && outline.paginators.isEmpty && section.outline.paginators.isEmpty
  }

  /// Gives an item that has changed section the size that it had, where that is still right.
  private func carrySize(from: ItemPosition, to: ItemPosition, in section: PreparedSection) {
    let before = entry(from.section).section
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
    let (before, section) = entry(source)
    let items = map.items(ofSection: source) ?? .identity(count: section.itemCount)
    return PreparedSection.Predecessor(
      section: section, map: items, holdsStart: holdsStart,
      shown: edited[source] == nil ? old.sections[source].preview?.reordered : nil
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
