/// What the app is asked to do with items that the reader has let go of.
struct Drop {
  let from: [ItemPosition]
  /// The index after they are all removed, or else the item that they were dropped onto.
  let to: ItemPosition
  let isOnto: Bool

  init(of move: ItemMove, to: ItemPosition) {
    self.from = move.items
    self.to = to
    self.isOnto = move.target != nil
  }
}

/// What the one who answers a drag can do with it.
struct DragStyle {
  let takesMany: Bool
  let hasTargets: Bool
  /// Called once the finger holds the item no more.
  var onRelease: (() -> Void)?
}

/// What another engine needs to open a gap for the items that this one holds.
struct Visit {
  let move: ItemMove
  var visitor: Visitor
  /// The held point, as shares of the item's width and height.
  var shares: LayoutPoint

  /// The same for an engine that scrolls along the other axis.
  var transposed: Visit {
    var new = self
    new.visitor.size = visitor.size.oriented(along: .horizontal)
    new.shares = LayoutPoint(x: shares.y, y: shares.x)
    return new
  }
}
