/// An item that has been moved aside to show its actions.
struct SwipedRow {
  var item: ItemPosition
  var leading: SwipeActionsLayout?
  var trailing: SwipeActionsLayout?
  /// How far the finger has gone towards the trailing side, or how far a slide has come.
  var travel: Double = 0
  /// The side that it rests open at, or slides to. It is nil for a row that is held or closing.
  var openSide: SwipeSide?
  var isHeld: Bool = false
  /// The side that the drag has uncovered, to which it then keeps.
  var draggedSide: SwipeSide?
  /// How many more seconds a fully swiped row waits aside for its deletion.
  var waitingTime: Double = 0
  /// Where a slide began, and how many seconds ago.
  var slide: (start: Double, time: Double)?

  /// The side that is uncovered.
  var side: SwipeSide? {
    let side: SwipeSide = travel > 0 ? .leading : .trailing
    return travel != 0 && layout(side) != nil && (draggedSide ?? side) == side ? side : nil
  }

  var actions: ElementID? { side.map { .actions($0, of: item) } }

  func layout(_ side: SwipeSide) -> SwipeActionsLayout? { side == .leading ? leading : trailing }

  /// Returns how far it shows from its place, which is never more than its width.
  func distance(width: Double) -> Double {
    side == nil ? 0 : travel.clamped(from: -width, to: width)
  }
}

extension ScrollSpace {
  /// Returns where an element shows if nothing but a swipe has moved it.
  func swipedFrame(of id: ElementID) -> LayoutRect? {
    wholeFrame(of: id).map { $0.offsetBy(x: swipedDistance(of: id, width: $0.width), y: 0) }
  }

  /// Returns how far a swipe has moved an element aside.
  func swipedDistance(of id: ElementID, width: Double) -> Double {
    id.isItem ? swipedRow(at: id.position)?.distance(width: width) ?? 0 : 0
  }

  /// Returns the strip that a row has uncovered, if `id` names the actions there.
  func strip(of id: ElementID) -> LayoutRect? {
    guard id.isAccessory, let row = swipedRow(at: id.position), row.actions == id,
      var strip = wholeFrame(of: id.owner)
    else { return nil }
    let distance = row.distance(width: strip.width)
    (strip.x, strip.width) = (distance > 0 ? strip.x : strip.maxX + distance, abs(distance))
    return strip
  }

  func swipedRow(at position: ItemPosition) -> SwipedRow? {
    (0..<swipedRows.count).first { swipedRows[$0].item == position }.map { swipedRows[$0] }
  }
}
