/// Supplies an engine's content by position, as `UICollectionViewDataSource` does.
///
/// The engine reads the counts, layouts, insets, headers and footers at each reload or batch of
/// edits, and asks for cells as they come into view.
public protocol CollectionDataSource: AnyObject {
  /// Returns the number of sections. The default is one.
  func numberOfSections() -> Int

  /// Returns the number of items in a section.
  func numberOfItems(inSection section: Int) -> Int

  /// Returns how a section's items are arranged.
  func layout(forSection section: Int) -> any SectionLayout

  /// Dequeues a cell from `pool` and binds it. If this throws, the item's place is left empty.
  func cell(at position: ItemPosition, from pool: ReusePool) throws -> ReusableCell

  /// Returns the margins around a section's items. The default is none.
  func insets(forSection section: Int) -> LayoutInsets

  /// Returns the size and pinning of a section's header. The default is no header.
  func header(forSection section: Int) -> SupplementaryLayout?

  /// Returns the size and pinning of a section's footer. The default is no footer.
  func footer(forSection section: Int) -> SupplementaryLayout?

  /// Dequeues and binds the cell of a header that ``header(forSection:)`` has described.
  func headerCell(inSection section: Int, from pool: ReusePool) throws -> ReusableCell

  /// Dequeues and binds the cell of a footer that ``footer(forSection:)`` has described.
  func footerCell(inSection section: Int, from pool: ReusePool) throws -> ReusableCell

  /// Returns the paginators of a carousel. The default is none.
  func paginators(forSection section: Int) -> [Paginator]

  /// Returns whether the engine may hold a section still through a change. The default is true.
  func isAnchorable(section: Int) -> Bool

  /// Returns whether a section of one item stays at the start of the viewport once it gets there,
  /// over all later sections. The default is false.
  func isPinned(section: Int) -> Bool

  /// Returns whether a view lies behind a section's items. The default is false.
  func hasBackground(section: Int) -> Bool

  /// Returns the size of the separators between a section's lines. The default is none.
  func separators(forSection section: Int) -> SeparatorLayout?

  /// Dequeues and binds the cell of a section's background, or of one of its separators.
  func decorationCell(_ role: CellRole, inSection section: Int, from pool: ReusePool) throws
    -> ReusableCell

  /// Returns where flings in a carousel come to rest. The default, nil, is anywhere.
  func snapping(forSection section: Int) -> Snapping?

  /// Returns whether items can be dragged from and to a section. The default is false.
  func isReorderable(section: Int) -> Bool

  /// Returns whether an item of a reorderable section can be dragged. The default is true.
  func canMove(at position: ItemPosition) -> Bool

  /// Returns whether a drag can drop what it carries onto an item. The default is false.
  func acceptsDrop(at position: ItemPosition) -> Bool

  /// Returns the actions that a swipe uncovers at one side of an item. The default is none.
  func swipeActions(_ side: SwipeSide, at position: ItemPosition) -> SwipeActionsLayout?

  /// Dequeues and binds the cell of the actions that ``swipeActions(_:at:)`` has described.
  func swipeActionsCell(_ side: SwipeSide, at position: ItemPosition, from pool: ReusePool) throws
    -> ReusableCell

  /// Returns the text by whose start typing finds an item. The default is none.
  func searchText(at position: ItemPosition) -> String?
}

extension CollectionDataSource {
  /// Returns one.
  public func numberOfSections() -> Int { 1 }
  /// Returns no margins.
  public func insets(forSection section: Int) -> LayoutInsets { .zero }
  /// Returns nil.
  public func header(forSection section: Int) -> SupplementaryLayout? { nil }
  /// Returns nil.
  public func footer(forSection section: Int) -> SupplementaryLayout? { nil }
  /// Returns no paginators.
  public func paginators(forSection section: Int) -> [Paginator] { [] }
  /// Returns true.
  public func isAnchorable(section: Int) -> Bool { true }
  /// Returns false.
  public func isPinned(section: Int) -> Bool { false }
  /// Returns false.
  public func hasBackground(section: Int) -> Bool { false }
  /// Returns nil.
  public func separators(forSection section: Int) -> SeparatorLayout? { nil }
  /// Returns nil.
  public func snapping(forSection section: Int) -> Snapping? { nil }
  /// Returns false.
  public func isReorderable(section: Int) -> Bool { false }
  /// Returns true.
  public func canMove(at position: ItemPosition) -> Bool { true }
  /// Returns nil.
  public func searchText(at position: ItemPosition) -> String? { nil }
  /// Returns false.
  public func acceptsDrop(at position: ItemPosition) -> Bool { false }
  /// Returns nil.
  public func swipeActions(_ side: SwipeSide, at position: ItemPosition) -> SwipeActionsLayout? {
    nil
  }

  /// Throws an error that names the missing method.
  public func swipeActionsCell(_ side: SwipeSide, at position: ItemPosition, from pool: ReusePool)
    throws -> ReusableCell
  {
    throw DataSourceError(description: "The data source lacks swipeActionsCell(_:at:from:).")
  }

  /// Throws an error that names the missing method.
  public func decorationCell(_ role: CellRole, inSection section: Int, from pool: ReusePool) throws
    -> ReusableCell
  {
    throw DataSourceError(description: "The data source lacks decorationCell(_:inSection:from:).")
  }

  /// Throws an error that names the missing method.
  public func headerCell(inSection section: Int, from pool: ReusePool) throws -> ReusableCell {
    throw DataSourceError(description: "The data source lacks headerCell(inSection:from:).")
  }

  /// Throws an error that names the missing method.
  public func footerCell(inSection section: Int, from pool: ReusePool) throws -> ReusableCell {
    throw DataSourceError(description: "The data source lacks footerCell(inSection:from:).")
  }
}

/// A fault in a data source or its edits. The user meets it as the text of a diagnostic.
struct DataSourceError: Error, CustomStringConvertible {
  let description: String
}
