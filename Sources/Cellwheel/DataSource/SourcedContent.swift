/// All the sections of a data source, as the engine reads them. Items are known by their indexes.
final class SourcedContent: SectionContent {
  /// The number of items in each section, when the source was read.
  let counts: [Int]
  private weak var source: (any CollectionDataSource)?

  init(_ source: any CollectionDataSource, log: DiagnosticLog) {
    self.source = source
    var sections = source.numberOfSections()
    if sections < 0 || sections > Limits.sections {
      log.report(
        sections < 0 ? .inconsistentData : .limitExceeded,
        "The data source counts \(sections) sections, not 0 to \(Limits.sections). None is shown.")
      sections = 0
    }
    counts = (0..<sections).map { section in
      let count = source.numberOfItems(inSection: section)
      guard count < 0 else { return count }
      log.report(
        .inconsistentData, "The data source counts \(count) items. Zero is used.", section: section)
      return 0
    }
  }

  @inline(__always)
  func outline(of section: Int, from source: any CollectionDataSource) -> SectionOutline {
    SectionOutline(
      itemCount: counts[section], layout: source.layout(forSection: section),
      options: SectionOutline.Options(
        insets: source.insets(forSection: section), header: source.header(forSection: section),
        footer: source.footer(forSection: section),
        separators: source.separators(forSection: section),
        hasBackground: source.hasBackground(section: section),
        isAnchorable: source.isAnchorable(section: section),
        isPinned: source.isPinned(section: section)),
      paginators: source.paginators(forSection: section))
  }

  var readsLiveData: Bool { true }

  func itemCount(inSection section: Int) -> Int { counts[section] }

  func cell(for id: ElementID, from pool: ReusePool) throws -> ReusableCell {
    let cell = try askForCell(of: id, from: pool)
    try pool.requireLoan(of: cell)
    return cell
  }

  func rebind(_ cell: ReusableCell, to id: ElementID, from pool: ReusePool) throws -> ReusableCell {
    let answer = try cell.bin.offering(cell) { try askForCell(of: id, from: pool) }
    if answer !== cell { try pool.requireLoan(of: answer) }
    return answer
  }

  @inline(__always)
  private func askForCell(of id: ElementID, from pool: ReusePool) throws -> ReusableCell {
    guard let source else {
      throw DataSourceError(description: "The data source is gone. The engine holds it weakly.")
    }
    return switch id.role {
    case .item: try source.cell(at: id.position, from: pool)
    case .header: try source.headerCell(inSection: id.section, from: pool)
    case .footer: try source.footerCell(inSection: id.section, from: pool)
    case .background, .separator:
      try source.decorationCell(CellRole(kind: id.role), inSection: id.section, from: pool)
    }
  }

  /// A data source says what changed through its edits.
  func change(
    of id: ElementID, from old: any SectionContent, oldIndex: Int, shownBy cell: ReusableCell?
  ) -> ItemChange { .none }

  func snapping(inSection section: Int) -> Snapping? { source?.snapping(forSection: section) }
  func isReorderable(section: Int) -> Bool { source?.isReorderable(section: section) ?? false }
  func canMove(at position: ItemPosition) -> Bool { source?.canMove(at: position) ?? false }

  func sectionID(at section: Int) -> AnyHashable { section }
  func id(ofItem item: Int) -> AnyHashable { item }

  func item(withID id: AnyHashable, inSection section: Int) -> Int? {
    (id as? Int).flatMap { (0..<counts[section]).contains($0) ? $0 : nil }
  }
}
