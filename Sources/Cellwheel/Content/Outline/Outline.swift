/// A tree, flattened into the rows that are not inside a closed node. Use it as a section's items.
///
/// Open and close nodes with `setExpanded`, which costs the rows that come or go. When
/// the tree itself changes, make a new outline.
public struct Outline<Item, ID: Hashable>: RandomAccessCollection {
  /// One node of the tree.
  public struct Row: Identifiable {
    /// The node's id.
    public let id: ID
    /// The node.
    public let item: Item
    /// How many ancestors it has.
    public let depth: Int
    /// The id of its parent, or nil for a root.
    public let parentID: ID?
    /// Whether it has any children, and so needs a disclosure triangle.
    public let hasChildren: Bool
    /// Whether its children are the rows that follow it.
    public let isExpanded: Bool

    /// Creates a row, as for a test of a view.
    public init(
      id: ID, item: Item, depth: Int = 0, parentID: ID? = nil, hasChildren: Bool = false,
      isExpanded: Bool = false
    ) {
      (self.id, self.item, self.depth, self.parentID) = (id, item, depth, parentID)
      (self.hasChildren, self.isExpanded) = (hasChildren, isExpanded)
    }
  }

  @usableFromInline var rows: DiffableArray<Row> = []
  @usableFromInline var shape: OutlineShape = OutlineShape()
  /// The ids that were open at first, and those that have been opened or closed since.
  @usableFromInline let firstExpanded: Set<ID>
  @usableFromInline var toggled: PersistentSet<ID> = PersistentSet()
  @usableFromInline var shownIDs: PersistentSet<ID> = PersistentSet()
  /// How many rows the shape marks as repeats.
  @usableFromInline var repeatCount: Int = 0
  @usableFromInline var isCutShort: Bool = false

  /// Flattens a tree, however deep it is.
  ///
  /// A node whose id has come before is shown but not opened, so a cycle ends, and the engine sends
  /// a diagnostic. Rows beyond 20 million are left out.
  ///
  /// - Parameters:
  ///   - roots: The nodes at the top level.
  ///   - id: What tells a node from all the others.
  ///   - children: Returns a node's children.
  ///   - expanded: The ids of the open nodes.
  /// - Complexity: O(rows).
  @inlinable
  public init<Children: Collection<Item>>(
    _ roots: [Item], id: (Item) -> ID, children: (Item) -> Children, expanded: Set<ID>
  ) {
    self.init(roots, id: id, children: { Optional(children($0)) }, expanded: expanded)
  }

  /// Flattens a tree in which a node without children may have nil for them.
  ///
  /// - Complexity: O(rows).
  @inlinable
  public init<Children: Collection<Item>>(
    _ roots: [Item], id: (Item) -> ID, children: (Item) -> Children?, expanded: Set<ID>
  ) {
    firstExpanded = expanded
    insertRows(for: roots, under: nil, at: 0, id: id, children: children)
  }

  /// Flattens a tree of `Identifiable` nodes, however deep it is.
  ///
  /// - Complexity: O(rows).
  @inlinable
  public init<Children: Collection<Item>>(
    _ roots: [Item], children: (Item) -> Children, expanded: Set<ID>
  ) where Item: Identifiable, ID == Item.ID {
    self.init(roots, id: { $0.id }, children: children, expanded: expanded)
  }

  /// Flattens a tree of `Identifiable` nodes, in which one without children may have nil for them.
  ///
  /// - Complexity: O(rows).
  @inlinable
  public init<Children: Collection<Item>>(
    _ roots: [Item], children: (Item) -> Children?, expanded: Set<ID>
  ) where Item: Identifiable, ID == Item.ID {
    self.init(roots, id: { $0.id }, children: children, expanded: expanded)
  }

  /// Zero.
  @inlinable public var startIndex: Int { 0 }
  /// The number of rows.
  @inlinable public var endIndex: Int { rows.count }

  /// The row at an index.
  ///
  /// - Complexity: O(log *n*).
  @inlinable public subscript(index: Int) -> Row { rows[index] }

  /// The ids of the open nodes, also those inside a closed one. Pass them on when the tree changes.
  ///
  /// - Complexity: O(open nodes).
  public var expandedIDs: Set<ID> { firstExpanded.symmetricDifference(toggled.all) }

  /// Calls `body` with a copy of the rows.
  ///
  /// - Complexity: O(*n*).
  public func withContiguousStorageIfAvailable<Result>(
    _ body: (UnsafeBufferPointer<Row>) throws -> Result
  ) rethrows -> Result? {
    try Array(rows).withContiguousStorageIfAvailable(body)
  }

  /// Returns the index of a row's parent, where the left arrow goes, or nil if it has none.
  ///
  /// - Complexity: O(rows between the two).
  public func indexOfParent(ofRowAt index: Int) -> Int? {
    indices.contains(index) ? shape.parent(of: index) : nil
  }
}

extension Outline.Row: Equatable where Item: Equatable {}
extension Outline.Row: Sendable where Item: Sendable, ID: Sendable {}
extension Outline: Sendable where Item: Sendable, ID: Sendable {}

extension Outline: TreeBacked {
  @usableFromInline var erasedTree: Any { rows.tree }
}

/// A row of an outline, whatever its item.
protocol OutlineRow {
  var node: OutlineShape.Node { get }
}

extension Outline.Row: ModelWrapper {
  static var wrappedType: Any.Type { Item.self }
  var wrappedModel: Any? { item }
}

extension Outline.Row: OutlineRow {
  @inlinable var node: OutlineShape.Node {
    OutlineShape.Node(depth: depth, hasChildren: hasChildren, isExpanded: isExpanded)
  }
}

/// An outline, whatever its items.
protocol OutlineItems {
  var shape: OutlineShape { get }

  func reportFaults(inSection section: Int, to log: DiagnosticLog)
}

extension Outline: OutlineItems {
  func reportFaults(inSection section: Int, to log: DiagnosticLog) {
    // Where the first row with an id has gone, the next takes its place.
    var heirs: Set<ID> = []
    for index in shape.repeatedRows(limit: Swift.min(repeatCount, Limits.diagnostics + 1))
    where shownIDs.contains(rows[index].id) || !heirs.insert(rows[index].id).inserted {
      log.report(
        .repeatedID,
        "More than one node of the outline has the id \(rows[index].id). Only the first can open.",
        section: section, item: index)
    }
    guard isCutShort else { return }
    log.report(
      .limitExceeded,
      "The outline has more than \(Limits.trackedItems) rows. The rest are left out.",
      section: section)
  }
}
