import Cellwheel
import CellwheelTesting

/// A plain model of an app's data, which can hand itself to an engine by either way in.
final class World: CollectionDataSource {
  struct Supplement {
    var version = 0
    var isEstimated: Bool
    var isPinned: Bool
  }

  struct Section {
    let id: Int
    var layout: Int
    var items: [Item]
    var insets = LayoutInsets.zero
    var header: Supplement?
    var footer: Supplement?
    var isAnchorable = true
    var isDecorated = false
    var wantsPinning = false

    var isPinned: Bool {
      wantsPinning && items.count == 1 && header == nil && footer == nil && layout < 3
    }
    var hasBackground: Bool { isDecorated && !isPinned }
    var hasSeparators: Bool { hasBackground && ![8, 9, 10, 14, 15, 16].contains(layout) }
  }

  /// Measures whatever size the world has for its item.
  final class View: CellView, HasModel {
    var model = Item(id: -1)
    let world: World

    init(_ world: World) { self.world = world }
    func didBind(_ token: BindingToken) { world.onCallback() }
    func didResize(to size: LayoutSize) { world.onCallback() }
    func didChangeState(to state: CellState) { world.onCallback() }
    func prepareForReuse() { world.onCallback() }
    func sizeThatFits(_ proposal: LayoutSize) -> LayoutSize {
      world.onCallback()
      return world.size(of: model.id)
    }
  }

  final class Plain: ReusableView, HasModel { var model = 0 }

  typealias Cell = CollectionViewCell<View, Item>

  static let layoutCount = everyLayout { _ in .zero }.count

  var sections: [Section] = []
  var sizes: [Int: LayoutSize] = [:]
  var isDataSource = false
  var onCallback: () -> Void = {}
  var staleRequests: [ItemPosition] = []

  private var lastID = 0

  func makeID() -> Int {
    lastID += 1
    return lastID
  }

  func contains(_ position: ItemPosition) -> Bool {
    sections.indices.contains(position.section)
      && sections[position.section].items.indices.contains(position.item)
  }

  var positions: [ItemPosition] {
    sections.indices.flatMap { section in
      sections[section].items.indices.map { at($0, in: section) }
    }
  }

  subscript(position: ItemPosition) -> Item {
    get { sections[position.section].items[position.item] }
    set { sections[position.section].items[position.item] = newValue }
  }

  func sizesItself(_ section: Int) -> Bool { [2, 7, 9].contains(sections[section].layout) }

  func packsByWidth(_ section: Int) -> Bool { sections[section].layout == 17 }

  func asksAboutItems(_ section: Int) -> Bool {
    [1, 4, 8, 16, 20, 21].contains(sections[section].layout)
  }

  func size(of id: Int) -> LayoutSize { sizes[id] ?? LayoutSize(width: 35, height: 25) }

  func model(of supplement: Supplement?, in section: Section) -> Item? {
    supplement.map { Item(id: -section.id, version: $0.version) }
  }

  func register(in pool: ReusePool) {
    pool.register(view: Plain.self)
    for identifier in [nil, "other"] as [ReuseIdentifier?] {
      pool.register(Cell.self, for: identifier) { [unowned self] in View(self) }
    }
  }

  func declared(_ index: Int) -> CollectionSection<Item> {
    let section = sections[index]
    var result = CollectionSection(
      id: section.id, items: section.items, itemID: \.id, cell: Cell.self,
      layout: layout(forSection: index)
    ).cell(view: View.self, for: "other", when: { $0.version % 3 == 2 }).insets(section.insets)
      .anchorable(section.isAnchorable).reorderable().acceptsDrop { $0.id % 4 == 0 }.searchText {
        "\($0.id)"
      }
    for side in SwipeSide.allCases {
      result = result.swipeActions(
        side, view: Plain.self, model: { Self.actions(side, of: $0) == nil ? nil : $0.id },
        extent: 70, onFullSwipe: { _ in })
    }
    if section.hasBackground { result = result.background(view: Plain.self, model: 0) }
    if section.hasSeparators { result = result.separators(view: Plain.self, model: 0, extent: 1) }
    if let header = section.header, let model = model(of: header, in: section) {
      result =
        header.isEstimated
        ? result.header(view: View.self, model: model, estimatedExtent: 20, pinned: header.isPinned)
        : result.header(view: View.self, model: model, extent: 20, pinned: header.isPinned)
    }
    if let footer = section.footer, let model = model(of: footer, in: section) {
      result =
        footer.isEstimated
        ? result.footer(view: View.self, model: model, estimatedExtent: 20, pinned: footer.isPinned)
        : result.footer(view: View.self, model: model, extent: 20, pinned: footer.isPinned)
    }
    return result
  }

  static func actions(_ side: SwipeSide, of item: Item) -> SwipeActionsLayout? {
    (item.id + item.version) % 4 == (side == .leading ? 1 : 0)
      ? nil : SwipeActionsLayout(extent: 70, allowsFullSwipe: true)
  }

  // MARK: As a data source

  func acceptsDrop(at position: ItemPosition) -> Bool { self[position].id % 4 == 0 }
  func searchText(at position: ItemPosition) -> String? { "\(self[position].id)" }
  func swipeActions(_ side: SwipeSide, at position: ItemPosition) -> SwipeActionsLayout? {
    Self.actions(side, of: self[position])
  }
  func swipeActionsCell(_ side: SwipeSide, at position: ItemPosition, from pool: ReusePool) throws
    -> ReusableCell
  {
    let cell = try pool.dequeue(view: Plain.self)
    cell.model = self[position].id
    return cell
  }

  func isReorderable(section: Int) -> Bool { true }
  func numberOfSections() -> Int { sections.count }
  func numberOfItems(inSection section: Int) -> Int { sections[section].items.count }
  func insets(forSection section: Int) -> LayoutInsets { sections[section].insets }
  func isPinned(section: Int) -> Bool { sections[section].isPinned }
  func hasBackground(section: Int) -> Bool { sections[section].hasBackground }
  func separators(forSection section: Int) -> SeparatorLayout? {
    sections[section].hasSeparators ? SeparatorLayout(extent: 1) : nil
  }
  func decorationCell(_ role: CellRole, inSection section: Int, from pool: ReusePool) throws
    -> ReusableCell
  {
    try pool.dequeue(view: Plain.self)
  }
  func isAnchorable(section: Int) -> Bool { sections[section].isAnchorable }
  func header(forSection section: Int) -> SupplementaryLayout? {
    layout(of: sections[section].header)
  }
  func footer(forSection section: Int) -> SupplementaryLayout? {
    layout(of: sections[section].footer)
  }

  func layout(forSection section: Int) -> any SectionLayout {
    let items = sections[section].items
    return everyLayout { [unowned self] index in
      if isDataSource,
        !contains(at(index, in: section)) || self[at(index, in: section)] != items[index]
      {
        staleRequests.append(at(index, in: section))
      }
      return size(of: items[index].id)
    }[sections[section].layout]
  }

  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell {
    guard contains(position) else {
      staleRequests.append(position)
      throw CancellationError()
    }
    return try cell(showing: self[position], from: pool)
  }

  func headerCell(inSection index: Int, from pool: ReusePool) throws -> ReusableCell {
    try cell(showing: model(of: sections[index].header, in: sections[index])!, from: pool)
  }

  func footerCell(inSection index: Int, from pool: ReusePool) throws -> ReusableCell {
    try cell(showing: model(of: sections[index].footer, in: sections[index])!, from: pool)
  }

  private func cell(showing item: Item, from pool: ReusePool) throws -> ReusableCell {
    let cell = try pool.dequeue(Cell.self, for: item.version % 3 == 2 ? "other" : nil)
    cell.model = item
    return cell
  }

  private func layout(of supplement: Supplement?) -> SupplementaryLayout? {
    supplement.map {
      $0.isEstimated
        ? SupplementaryLayout(estimatedExtent: 20, pinned: $0.isPinned)
        : SupplementaryLayout(extent: 20, pinned: $0.isPinned)
    }
  }
}
