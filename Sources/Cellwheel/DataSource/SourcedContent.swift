/// Sections of a data source, as the engine reads them. Items are known by their indexes.
final class SourcedContent: SectionContent {
  /// The number of items in each section from the first on, when the source was read.
  private let counts: [Int]
  private let firstSection: Int
  private weak var source: (any CollectionDataSource)?

  init(_ source: any CollectionDataSource, counts: [Int], from firstSection: Int = 0) {
    (self.source, self.counts, self.firstSection) = (source, counts, firstSection)
  }

  func outline(of section: Int, from source: any CollectionDataSource) -> SectionOutline {
    SectionOutline(
      itemCount: itemCount(inSection: section), layout: source.layout(forSection: section),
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

  func itemCount(inSection section: Int) -> Int { counts[section - firstSection] }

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

  private func askForCell(of id: ElementID, from pool: ReusePool) throws -> ReusableCell {
    guard let source else {
      throw DataSourceError(description: "The data source is gone. The engine holds it weakly.")
    }
    return switch id.role {
    case .item: try source.cell(at: id.position, from: pool)
    case .header: try source.headerCell(inSection: id.section, from: pool)
    case .footer: try source.footerCell(inSection: id.section, from: pool)
    case .leadingAccessory: try source.swipeActionsCell(.leading, at: id.position, from: pool)
    case .trailingAccessory: try source.swipeActionsCell(.trailing, at: id.position, from: pool)
    case .background, .separator:
      try source.decorationCell(CellRole(kind: id.role), inSection: id.section, from: pool)
    }
  }

  /// A data source says what changed through its edits.
  func change(
    of id: ElementID, from old: any SectionContent, oldIndex: Int, shownBy cell: ReusableCell?
  ) -> ItemChange { .none }

  var outline: OutlineShape? { nil }
  var isSearchable: Bool { true }
  func searchText(at position: ItemPosition) -> String? { source?.searchText(at: position) }

  func snapping(inSection section: Int) -> Snapping? { source?.snapping(forSection: section) }
  func isReorderable(section: Int) -> Bool { source?.isReorderable(section: section) ?? false }
  func canMove(at position: ItemPosition) -> Bool { source?.canMove(at: position) ?? false }

  func acceptsDrop(at position: ItemPosition) -> Bool { source?.acceptsDrop(at: position) ?? false }

  func swipeActions(_ side: SwipeSide, at position: ItemPosition) -> SwipeActionsLayout? {
    source?.swipeActions(side, at: position)
  }

  func sectionID(at section: Int) -> AnyHashable { section }
  func id(ofItem item: Int) -> AnyHashable { item }

  func item(withID id: AnyHashable, inSection section: Int) -> Int? {
    (id as? Int).flatMap { (0..<itemCount(inSection: section)).contains($0) ? $0 : nil }
  }
}
