/// What the engine needs to know about a section before it shows any item.
struct SectionOutline {
  /// Everything but the items, the layout and the paginators.
  struct Options: Equatable {
    var insets: LayoutInsets = .zero
    var header: SupplementaryLayout?
    var footer: SupplementaryLayout?
    var separators: SeparatorLayout?
    var hasBackground: Bool = false
    var isAnchorable: Bool = true
    var isPinned: Bool = false
  }

  var itemCount: Int
  var layout: any SectionLayout
  var options: Options = Options()
  var paginators: [Paginator] = []
}

/// What an update means for a cell whose item survives it.
enum ItemChange {
  case none
  /// The cell keeps its model, and the app's `configure` closure runs again.
  case configuration
  /// The cell stays and gets the new model.
  case model
  /// The item needs another cell.
  case cell
}

/// The one way in which the engine reads sections. An update replaces the object.
///
/// One object may serve several sections, so each requirement says which is meant.
protocol SectionContent: AnyObject {
  /// Whether items are read from the app as they are shown, so that they can get ahead of the
  /// counts. Otherwise the content is a snapshot.
  var readsLiveData: Bool { get }

  func itemCount(inSection section: Int) -> Int

  /// Returns a bound cell that `pool` has lent.
  func cell(for id: ElementID, from pool: ReusePool) throws -> ReusableCell

  /// Binds an element's cell again, and returns it, or else another that takes its place.
  func rebind(_ cell: ReusableCell, to id: ElementID, from pool: ReusePool) throws -> ReusableCell

  /// Runs the app's `configure` closure on an element's cell.
  func configure(_ cell: ReusableCell, as id: ElementID)
  /// Compares an element with what it was before an update, and with its cell if it has one.
  func change(
    of id: ElementID, from old: any SectionContent, oldIndex: Int, shownBy cell: ReusableCell?
  ) -> ItemChange

  func sectionID(at section: Int) -> AnyHashable
  func id(ofItem item: Int) -> AnyHashable
  func item(withID id: AnyHashable, inSection section: Int) -> Int?

  /// How the items nest, if they are the rows of an outline.
  var outline: OutlineShape? { get }
  /// Returns one row of that, without reading the others.
  func node(at item: Int) -> OutlineShape.Node?
  /// Whether ``searchText(at:)`` may give any.
  var isSearchable: Bool { get }
  func searchText(at position: ItemPosition) -> String?

  func snapping(inSection section: Int) -> Snapping?
  /// Returns whether items may be dropped in a section, and whether one of its items may be lifted.
  func isReorderable(section: Int) -> Bool
  func canMove(at position: ItemPosition) -> Bool
  func acceptsDrop(at position: ItemPosition) -> Bool
  func swipeActions(_ side: SwipeSide, at position: ItemPosition) -> SwipeActionsLayout?

  // MARK: The section's own callbacks

  /// The events for which it has a handler.
  var events: ItemEvents { get }
  var mayRefuseSelection: Bool { get }
  func allowsSelection(of item: Int) -> Bool
  func allowsFocus(on item: Int) -> Bool
  func send(_ event: ItemEvent, item: Int)
  /// Returns the same call for later. It keeps the one item alive, not the section.
  func preparedCall(_ event: ItemEvent, item: Int) -> (() -> Void)?
  func didScroll(to offset: Double)
}

// For content that has no callbacks of its own.
extension SectionContent {
  func node(at item: Int) -> OutlineShape.Node? { nil }
  func configure(_ cell: ReusableCell, as id: ElementID) {}
  var events: ItemEvents { [] }
  var mayRefuseSelection: Bool { false }
  func allowsSelection(of item: Int) -> Bool { true }
  func allowsFocus(on item: Int) -> Bool { true }
  func send(_ event: ItemEvent, item: Int) {}
  func preparedCall(_ event: ItemEvent, item: Int) -> (() -> Void)? { nil }
  func didScroll(to offset: Double) {}
}

extension [any SectionContent] {
  /// Returns the first item with an id, in the section with `sectionID` or else in any.
  ///
  /// - Complexity: O(sections + items searched).
  func position(ofItem itemID: AnyHashable, inSection sectionID: AnyHashable?) -> ItemPosition? {
    for (index, content) in enumerated() {
      guard sectionID == nil || sectionID == content.sectionID(at: index),
        let item = content.item(withID: itemID, inSection: index)
      else { continue }
      return ItemPosition(section: index, item: item)
    }
    return nil
  }

  func contains(_ position: ItemPosition) -> Bool {
    indices.contains(position.section) && position.item >= 0
      && position.item < self[position.section].itemCount(inSection: position.section)
  }
}

/// What content throws for a cell that it lacks, if a diagnostic has already said why.
struct ReportedError: Error {}
