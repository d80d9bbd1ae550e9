/// A tree, flattened into the rows that are not inside a closed node. Use it as a section's items.
///
/// To open or close a node, make a new outline with another set of expanded ids.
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

  private var rows: [Row] = []
  /// The rows whose id an earlier row has.
  private(set) var repeatedRows: [Int] = []
  private(set) var isCutShort: Bool = false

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
  public init<Children: Collection<Item>>(
    _ roots: [Item], id: (Item) -> ID, children: (Item) -> Children, expanded: Set<ID>
  ) {
    self.init(roots, id: id, children: { Optional(children($0)) }, expanded: expanded)
  }

  /// Flattens a tree in which a node without children may have nil for them.
  ///
  /// - Complexity: O(rows).
  public init<Children: Collection<Item>>(
    _ roots: [Item], id: (Item) -> ID, children: (Item) -> Children?, expanded: Set<ID>
  ) {
    var seen: Set<ID> = []
    var open: [(id: ID, rest: Children.Iterator)] = []
    var roots = roots.makeIterator()
    while true {
      guard let item = open.isEmpty ? roots.next() : open[open.count - 1].rest.next() else {
        if open.popLast() == nil { return } else { continue }
      }
      isCutShort = rows.count == Limits.trackedItems
      if isCutShort { return }
      let (id, children) = (id(item), children(item))
      let (isNew, hasChildren) = (seen.insert(id).inserted, children?.isEmpty == false)
      if !isNew { repeatedRows.append(rows.count) }
      let isExpanded = isNew && hasChildren && expanded.contains(id)
      rows.append(
        Row(
          id: id, item: item, depth: open.count, parentID: open.last?.id, hasChildren: hasChildren,
          isExpanded: isExpanded))
      if isExpanded, let children { open.append((id, children.makeIterator())) }
    }
  }

  /// Flattens a tree of `Identifiable` nodes, however deep it is.
  ///
  /// - Complexity: O(rows).
  public init<Children: Collection<Item>>(
    _ roots: [Item], children: (Item) -> Children, expanded: Set<ID>
  ) where Item: Identifiable, ID == Item.ID {
    self.init(roots, id: { $0.id }, children: children, expanded: expanded)
  }

  /// Flattens a tree of `Identifiable` nodes, in which one without children may have nil for them.
  ///
  /// - Complexity: O(rows).
  public init<Children: Collection<Item>>(
    _ roots: [Item], children: (Item) -> Children?, expanded: Set<ID>
  ) where Item: Identifiable, ID == Item.ID {
    self.init(roots, id: { $0.id }, children: children, expanded: expanded)
  }

  /// Zero.
  public var startIndex: Int { 0 }
  /// The number of rows.
  public var endIndex: Int { rows.count }

  /// The row at an index.
  public subscript(index: Int) -> Row { rows[index] }

  /// Calls `body` with the rows.
  public func withContiguousStorageIfAvailable<Result>(
    _ body: (UnsafeBufferPointer<Row>) throws -> Result
  ) rethrows -> Result? {
    try rows.withContiguousStorageIfAvailable(body)
  }

  /// Returns the index of a row's parent, where the left arrow goes, or nil if it has none.
  ///
  /// - Complexity: O(rows between the two).
  public func indexOfParent(ofRowAt index: Int) -> Int? {
    guard indices.contains(index), rows[index].depth > 0 else { return nil }
    return rows[..<index].lastIndex { $0.depth < rows[index].depth }
  }
}

extension Outline.Row: Equatable where Item: Equatable {}
extension Outline.Row: Sendable where Item: Sendable, ID: Sendable {}
extension Outline: Sendable where Item: Sendable, ID: Sendable {}

/// Items that know of faults in themselves.
protocol SelfCheckingItems {
  func reportFaults(inSection section: Int, to log: DiagnosticLog)
}

extension Outline: SelfCheckingItems {
  func reportFaults(inSection section: Int, to log: DiagnosticLog) {
    for index in repeatedRows.prefix(Limits.diagnostics + 1) {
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
