/// One section of a data source, as the engine reads it. Items are known by their indexes.
final class SourcedContent: SectionContent {
  let outline: SectionOutline
  private weak var source: (any CollectionDataSource)?

  private init(_ source: any CollectionDataSource, section: Int, log: DiagnosticLog) {
    let count = source.numberOfItems(inSection: section)
    if count < 0 {
      log.report(
        .inconsistentData, "The data source counts \(count) items. Zero is used.", section: section)
    }
    self.source = source
    self.outline = SectionOutline(
      itemCount: max(0, count), layout: source.layout(forSection: section),
      insets: source.insets(forSection: section), header: source.header(forSection: section),
      footer: source.footer(forSection: section),
      paginators: source.paginators(forSection: section), readsLiveData: true)
  }

  /// Reads every section of a data source as it is now.
  static func read(_ source: (any CollectionDataSource)?, log: DiagnosticLog) -> [SourcedContent] {
    guard let source else {
      log.report(
        .inconsistentData,
        "There is no data source, so nothing is shown. Set one, and keep it: it is held weakly.")
      return []
    }
    let count = source.numberOfSections()
    guard count >= 0, count <= Limits.sections else {
      log.report(
        count < 0 ? .inconsistentData : .limitExceeded,
        "The data source counts \(count) sections, not 0 to \(Limits.sections). None is shown.")
      return []
    }
    return (0..<count).map { SourcedContent(source, section: $0, log: log) }
  }

  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    guard let source else {
      throw DataSourceError(description: "The data source is gone. The engine holds it weakly.")
    }
    let cell =
      switch position.item {
      case ItemPosition.headerItem: try source.headerCell(inSection: position.section, from: pool)
      case ItemPosition.footerItem: try source.footerCell(inSection: position.section, from: pool)
      default: try source.cell(at: position, from: pool)
      }
    try pool.requireLoan(of: cell)
    return cell
  }

  /// A data source says what changed through its edits, and a changed item gets a fresh cell.
  func change(of item: Int, from old: any SectionContent, oldItem: Int) -> ItemChange { .none }

  func sectionID(at index: Int) -> AnyHashable { index }
  func id(ofItem item: Int) -> AnyHashable { item }

  func item(withID id: AnyHashable) -> Int? {
    (id as? Int).flatMap { (0..<outline.itemCount).contains($0) ? $0 : nil }
  }
}
