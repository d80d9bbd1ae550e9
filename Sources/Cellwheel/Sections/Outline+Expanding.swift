extension Outline {
  /// Opens or closes the node in a row. One that is opened again shows the descendants that were open.
  ///
  /// - Parameters:
  ///   - isExpanded: Whether the node should be open.
  ///   - index: The row. Nothing happens if there is no such row, or its id is a repeat.
  ///   - id: What tells a node from all the others, as the outline was given it.
  ///   - children: Returns a node's children, or nil if it has none.
  /// - Complexity: O(log *n*) for each row that comes or goes, and so is the update that shows it.
  @inlinable
  public mutating func setExpanded<Children: Collection<Item>>(
    _ isExpanded: Bool, at index: Int, id: (Item) -> ID, children: (Item) -> Children?
  ) {
    guard indices.contains(index), !repeatedRows.contains(index) else { return }
    let row = rows[index]
    toggled.set(row.id, isMember: isExpanded != firstExpanded.contains(row.id))
    guard isExpanded != row.isExpanded else { return }
    var hasChildren = true
    if !isExpanded {
      removeRows(under: index)
    } else if let nodes = children(row.item), !nodes.isEmpty {
      insertRows(for: nodes, under: row, at: index + 1, id: id, children: children)
    } else {
      hasChildren = false
    }
    rows[index] = Row(
      id: row.id, item: row.item, depth: row.depth, parentID: row.parentID,
      hasChildren: hasChildren, isExpanded: isExpanded && hasChildren)
    shape.replace(index..<index + 1, with: [rows[index].node])
  }

  /// Opens or closes the node in a row, in a tree whose nodes all have a collection of children.
  @inlinable
  public mutating func setExpanded<Children: Collection<Item>>(
    _ isExpanded: Bool, at index: Int, id: (Item) -> ID, children: (Item) -> Children
  ) {
    setExpanded(isExpanded, at: index, id: id, children: { Optional(children($0)) })
  }

  /// Opens or closes the node in a row, in a tree of `Identifiable` nodes.
  @inlinable
  public mutating func setExpanded<Children: Collection<Item>>(
    _ isExpanded: Bool, at index: Int, children: (Item) -> Children
  ) where Item: Identifiable, ID == Item.ID {
    setExpanded(isExpanded, at: index, id: { $0.id }, children: children)
  }

  /// Opens or closes the node in a row, in a tree of `Identifiable` nodes whose children may be nil.
  @inlinable
  public mutating func setExpanded<Children: Collection<Item>>(
    _ isExpanded: Bool, at index: Int, children: (Item) -> Children?
  ) where Item: Identifiable, ID == Item.ID {
    setExpanded(isExpanded, at: index, id: { $0.id }, children: children)
  }

  /// Inserts the rows of some nodes, and of all that is open below them.
  @inlinable
  mutating func insertRows<Children: Collection<Item>>(
    for nodes: some Collection<Item>, under parent: Row?, at index: Int, id: (Item) -> ID,
    children: (Item) -> Children?
  ) {
    var (new, repeats): ([Row], [Int]) = ([], [])
    var open: [(id: ID, rest: Children.Iterator)] = []
    var nodes = nodes.makeIterator()
    let (depth, room) = (parent.map { $0.depth + 1 } ?? 0, Self.rowLimit - rows.count)
    while true {
      guard let item = open.isEmpty ? nodes.next() : open[open.count - 1].rest.next() else {
        if open.popLast() == nil { break } else { continue }
      }
      isCutShort = new.count == room
      if isCutShort { break }
      let (id, children) = (id(item), children(item))
      let (isNew, hasChildren) = (shownIDs.set(id, isMember: true), children?.isEmpty == false)
      if !isNew { repeats.append(index + new.count) }
      let isExpanded = isNew && hasChildren && firstExpanded.contains(id) != toggled.contains(id)
      new.append(
        Row(
          id: id, item: item, depth: depth + open.count, parentID: open.last?.id ?? parent?.id,
          hasChildren: hasChildren, isExpanded: isExpanded))
      if isExpanded, let children { open.append((id, children.makeIterator())) }
    }
    rows.insert(contentsOf: new, at: index)
    shape.replace(index..<index, with: new.map { $0.node })
    repeatedRows = (repeatedRows.map { $0 < index ? $0 : $0 + new.count } + repeats).sorted()
  }

  @inlinable
  mutating func removeRows(under index: Int) {
    let (gone, repeats) = (shape.descendants(of: index), Set(repeatedRows))
    for (row, node) in zip(
      gone, IteratorSequence(DiffableArray.Iterator(rows.tree, from: index + 1)))
    where !repeats.contains(row) { shownIDs.set(node.id, isMember: false) }
    rows.removeSubrange(gone)
    shape.replace(gone, with: [])
    // A row whose twin has gone is a repeat no longer.
    repeatedRows = repeatedRows.filter { !gone.contains($0) }.map {
      $0 <= index ? $0 : $0 - gone.count
    }
    .filter { !shownIDs.set(rows[$0].id, isMember: true) }
  }

  @usableFromInline static var rowLimit: Int { Limits.trackedItems }
}
