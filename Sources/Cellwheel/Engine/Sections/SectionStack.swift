/// The sections one after another: their contents, their prepared layouts, and where each starts.
///
/// A new size, an appended section or an edited one changes it in place. Any other update makes a new stack, and
/// leaves the old one readable.
final class SectionStack {
  typealias Entry = (content: any SectionContent, section: PreparedSection)

  /// What the sections were prepared for.
  let viewport: Viewport
  @exclusivity(unchecked) private(set) var contents: [any SectionContent]
  @exclusivity(unchecked) private(set) var sections: [PreparedSection]
  /// The length of the content, held to the limit.
  private(set) var extent: Double = 0

  // What holds for some section, so that a frame need not look at them all.
  private var filledCount: Int = 0
  private(set) var isSelfSizing: Bool = false
  private(set) var hasPinnedElements: Bool = false
  private(set) var events: ItemEvents = []
  /// The events that every section listens for.
  private(set) var commonEvents: ItemEvents = ItemEvents(rawValue: .max)
  @exclusivity(unchecked) private(set) var carousels: [Int] = []
  private(set) var hasLineDecorations: Bool = false
  /// The pinned sections, ascending.
  @exclusivity(unchecked) private(set) var banners: [Int] = []
  private(set) var pagedSections: [Int] = []
  private var dependsOnViewportExtent: Bool = false
  /// How far any frame lies outside its section.
  private(set) var overhang: Double = 0

  /// An item that is being dragged, and the section in whose gap it stands.
  private(set) var lifted: (item: ItemPosition, section: Int)?

  private let spans: PrefixSums
  private let log: DiagnosticLog

  /// - Complexity: O(sections).
  init(
    contents: [any SectionContent], sections: [PreparedSection], viewport: Viewport,
    log: DiagnosticLog
  ) {
    self.viewport = viewport
    self.contents = contents
    self.sections = sections
    self.spans = PrefixSums(sections.map(\.extent), spacing: viewport.sectionSpacing)
    self.log = log
    for index in sections.indices { summarise(sections[index], contents[index], at: index) }
    readExtent()
    assert(contents.count == sections.count)
  }

  var count: Int { sections.count }
  var hasItems: Bool { filledCount > 0 }
  var hasBanners: Bool { !banners.isEmpty }

  /// A section in the app's order, with its content.
  func entry(at index: Int) -> Entry { (contents[index], sections[index].original) }

  var readsLiveData: Bool { contents.first?.readsLiveData ?? false }

  /// Returns whether every frame would come out the same in another viewport.
  func suits(_ other: Viewport) -> Bool {
    viewport.hasSameRoom(as: other) && viewport.sectionSpacing == other.sectionSpacing
      && (!dependsOnViewportExtent || viewport.hasSameExtent(as: other))
  }

  // MARK: Frames

  /// - Complexity: O(log sections).
  @inline(__always)
  func origin(of section: Int) -> Double { section == 0 ? 0 : spans.start(of: section) }

  /// Returns the section that covers an offset, or the spacing after it. Past the end it is `count`.
  func section(covering offset: Double) -> Int { spans.index(covering: offset) }

  func frame(ofSection index: Int) -> LayoutRect {
    LayoutRect(x: 0, y: origin(of: index), width: viewport.breadth, height: sections[index].extent)
  }

  /// Returns an element's own place, before pinning.
  func frame(of given: ElementID) -> LayoutRect? {
    let id = standIn(for: given)
    return sections[id.section].frame(id.role, id.index, origin: origin(of: id.section))
  }

  /// Returns the name under which a section lays an element out. It is the element's own, except
  /// for an item that is dragged over another section, where it is the visitor.
  func standIn(for id: ElementID) -> ElementID {
    guard let (item, section) = lifted, section != item.section, id == .item(item) else {
      return id
    }
    return .item(sections[section].itemCount, in: section)
  }

  /// Calls `body` with the index, the state and the origin of each section that may show in `area`.
  ///
  /// - Complexity: O(log sections) for each one visited. Sections without length are leapt over.
  @inline(__always)
  func forEachSection(in area: Interval, _ body: (Int, PreparedSection, Double) -> Void) {
    let (lower, upper) = (area.start - overhang, area.end + overhang)
    var index = sections.count > 1 ? spans.index(covering: lower) : 0
    while index < sections.count {
      let origin = origin(of: index)
      withBorrowed(sections[index]) { body(index, $0, origin) }
      let next = origin + sections[index].extent + viewport.sectionSpacing
      if next >= upper { return }
      index = next > origin ? index + 1 : max(index + 1, spans.index(covering: next))
    }
  }

  // MARK: Changing

  /// - Complexity: O(log sections), amortised.
  func append(_ content: any SectionContent, _ section: PreparedSection) {
    summarise(section, content, at: count)
    contents.append(content)
    sections.append(section)
    spans.append(section.extent, count: 1)
    readExtent()
  }

  /// Takes in a section's new length, after its layout has changed in place.
  func sectionDidResize(_ index: Int) {
    let section = sections[index]
    section.readExtents(index: index, log: log)
    overhang = max(overhang, section.overhang)
    if spans.setLength(section.extent, at: index) { readExtent() }
  }

  func setLifted(_ lifted: (item: ItemPosition, section: Int)?) {
    self.lifted = lifted
  }

  /// Puts a section that was prepared again in the place of the old one.
  func replaceSection(
    at index: Int, with section: PreparedSection, content: (any SectionContent)? = nil
  ) {
    let old = exchange(&sections[index], with: section)
    if let content { contents[index] = content }
    if old.itemCount > 0 { filledCount -= 1 }
    if old.isCarousel { carousels.removeAll { $0 == index } }
    if !old.outline.paginators.isEmpty { pagedSections.removeAll { $0 == index } }
    banners.removeAll { $0 == index }
    summarise(section, contents[index], at: index)
    withExtendedLifetime(old) { sectionDidResize(index) }
  }

  @inline(__always)
  private func summarise(_ section: PreparedSection, _ content: any SectionContent, at index: Int) {
    if section.itemCount > 0 { filledCount += 1 }
    isSelfSizing = isSelfSizing || section.isSelfSizing
    hasPinnedElements = hasPinnedElements || section.hasPinnedElements
    dependsOnViewportExtent = dependsOnViewportExtent || section.dependsOnViewportExtent
    overhang = max(overhang, section.overhang)
    let heard = content.events
    (events, commonEvents) = (events.union(heard), commonEvents.intersection(heard))
    hasLineDecorations = hasLineDecorations || section.decorations.followLines
    if section.isBanner { banners.insert(index, at: banners.count { $0 < index }) }
    if section.isCarousel { carousels.append(index) }
    if !section.outline.paginators.isEmpty { pagedSections.append(index) }
  }

  private func readExtent() {
    if spans.total > Limits.length, extent < Limits.length {
      log.report(
        .limitExceeded,
        "The content is longer than \(Limits.length). What lies beyond cannot be scrolled to.")
    }
    extent = min(spans.total, Limits.length)
  }
}

/// Something that names elements by index, and so must hear of every update.
protocol UpdateFollower: AnyObject {
  /// Moves what it knows to where the elements are now. It must not run the app's code, because other
  /// followers may still have their old indexes.
  func follow(_ map: PositionMap, from old: SectionStack)
}
