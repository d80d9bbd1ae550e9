/// What the engine needs to know about a section before it shows any item.
struct SectionOutline {
  var itemCount: Int
  var layout: any SectionLayout
  var insets: LayoutInsets = .zero
  var header: SupplementaryLayout?
  var footer: SupplementaryLayout?
  var paginators: [Paginator] = []
  /// Whether items are read from the app as they are shown, so that they can get ahead of the
  /// counts. Otherwise the content is a snapshot.
  var readsLiveData: Bool = false
}

/// What an update means for a cell whose item survives it.
enum ItemChange {
  case none
  /// The cell stays and gets the new model.
  case model
  /// The item needs another cell.
  case cell
}

/// The one way in which the engine reads a section. An update replaces the object.
///
/// Where a requirement takes an item, it also takes the header's and the footer's item number.
protocol SectionContent: AnyObject {
  var outline: SectionOutline { get }

  /// Returns a bound cell that `pool` has lent.
  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell

  /// Binds a cell again after ``change(of:from:oldItem:)`` answered `.model`.
  func rebind(_ cell: ReusableCell, to item: Int)

  func change(of item: Int, from old: any SectionContent, oldItem: Int) -> ItemChange

  /// Returns the id of the section, which is at `index`.
  func sectionID(at index: Int) -> AnyHashable
  func id(ofItem item: Int) -> AnyHashable
  func item(withID id: AnyHashable) -> Int?

  // MARK: The section's own callbacks

  func allowsSelection(of item: Int) -> Bool
  func handler(for event: ItemEvent) -> ItemHandler?
  func didScroll(to offset: Double)
}

// For content that never reports a changed model, and has no callbacks of its own.
extension SectionContent {
  func rebind(_ cell: ReusableCell, to item: Int) {}
  func allowsSelection(of item: Int) -> Bool { true }
  func handler(for event: ItemEvent) -> ItemHandler? { nil }
  func didScroll(to offset: Double) {}
}
