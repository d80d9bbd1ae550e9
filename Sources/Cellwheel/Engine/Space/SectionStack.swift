/// The sections one after another. An update builds a new stack and leaves the old one readable.
final class SectionStack {
  let sections: [PreparedSection]
  let hasItems: Bool
  /// Whether any item, header or footer is measured.
  let isSelfSizing: Bool
  let readsLiveData: Bool
  /// The length of the content, held to the limit.
  private(set) var extent: Double = 0
  private let spans: PrefixSums
  private let spacing: Double
  /// How far any frame lies outside its section.
  private var slack: Double

  /// - Complexity: O(sections).
  init(_ sections: [PreparedSection], spacing: Double, log: DiagnosticLog) {
    self.sections = sections
    self.hasItems = sections.contains { $0.itemCount > 0 }
    self.isSelfSizing = sections.contains {
      $0.traits.isSelfSizing || $0.header?.isEstimated == true || $0.footer?.isEstimated == true
    }
    self.readsLiveData = sections.first?.content.outline.readsLiveData ?? false
    self.spans = PrefixSums(sections.map(\.extent), spacing: spacing)
    self.spacing = spacing
    self.slack = sections.reduce(0) { max($0, $1.slack) }
    readExtent(log: log)
  }

  func contains(_ position: ItemPosition) -> Bool {
    sections.indices.contains(position.section) && position.item >= 0
      && position.item < sections[position.section].itemCount
  }

  /// - Complexity: O(log sections).
  @inline(__always)
  func origin(of section: Int) -> Double { section == 0 ? 0 : spans.start(of: section) }

  /// Returns the frame of an item, or of a header or footer before pinning.
  func frame(at position: ItemPosition) -> LayoutRect? {
    let (section, origin) = (sections[position.section], origin(of: position.section))
    return position.isItem
      ? section.itemFrame(position.item, origin: origin)
      : section.supplementFrame(position.item, origin: origin)
  }

  /// Calls `body` with the index, the state and the origin of each section that may show in `rect`.
  ///
  /// - Complexity: O(log sections) for each one visited. Sections without length are leapt over.
  @inline(__always)
  func forEachSection(in rect: LayoutRect, _ body: (Int, PreparedSection, Double) -> Void) {
    let (lower, upper) = (rect.y - slack, rect.maxY + slack)
    var index = sections.count > 1 ? spans.index(covering: lower) : 0
    while index < sections.count {
      let (section, origin) = (sections[index], origin(of: index))
      body(index, section, origin)
      let next = origin + section.extent + spacing
      if next >= upper { return }
      index = next > origin ? index + 1 : max(index + 1, spans.index(covering: next))
    }
  }

  /// Takes in a section's new length.
  func sectionDidResize(_ index: Int, log: DiagnosticLog) {
    slack = max(slack, sections[index].slack)
    if spans.setLength(sections[index].extent, at: index) { readExtent(log: log) }
  }

  private func readExtent(log: DiagnosticLog) {
    if spans.total > Limits.length, extent < Limits.length {
      log.report(
        .limitExceeded,
        "The content is longer than \(Limits.length). What lies beyond cannot be scrolled to.")
    }
    extent = min(spans.total, Limits.length)
  }
}
