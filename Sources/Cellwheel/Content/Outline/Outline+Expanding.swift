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
    guard indices.contains(index), claimID(ofRow: index) else { return }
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
    var (new, newNodes): ([Row], [OutlineShape.Node]) = ([], [])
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
      if !isNew { repeatCount += 1 }
      let isExpanded = isNew && hasChildren && firstExpanded.contains(id) != toggled.contains(id)
      new.append(
        Row(
          id: id, item: item, depth: depth + open.count, parentID: open.last?.id ?? parent?.id,
          hasChildren: hasChildren, isExpanded: isExpanded))
      newNodes.append(new[new.count - 1].node.marked(asRepeat: !isNew))
      if isExpanded, let children { open.append((id, children.makeIterator())) }
    }
    rows.insert(contentsOf: new, at: index)
    shape.replace(index..<index, with: newNodes)
  }

  @inlinable
  mutating func removeRows(under index: Int) {
    let gone = shape.descendants(of: index)
    for (place, row) in zip(
      gone, IteratorSequence(DiffableArray.Iterator(rows.tree, from: index + 1)))
    {
      if repeatCount > 0, shape[place].isRepeat {
        repeatCount -= 1
      } else {
        shownIDs.set(row.id, isMember: false)
      }
    }
    rows.removeSubrange(gone)
    shape.replace(gone, with: [])
  }

  /// Returns whether a row may open. A repeat may once the first row with its id has gone.
  @inlinable
  mutating func claimID(ofRow index: Int) -> Bool {
    guard shape[index].isRepeat else { return true }
    guard shownIDs.set(rows[index].id, isMember: true) else { return false }
    shape.replace(index..<index + 1, with: [rows[index].node])
    repeatCount -= 1
    return true
  }

  @usableFromInline static var rowLimit: Int { Limits.trackedItems }
}
