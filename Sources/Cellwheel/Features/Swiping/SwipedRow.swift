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

  var shown: ShiftedItem {
    ShiftedItem(
      item: item, distance: side == nil ? 0 : travel,
      accessory: side.map { .accessory($0, of: item) })
  }

  func layout(_ side: SwipeSide) -> SwipeActionsLayout? { side == .leading ? leading : trailing }

  /// Returns how far it shows from its place, which is never more than its width.
  func distance(width: Double) -> Double {
    side == nil ? 0 : travel.clamped(from: -width, to: width)
  }
}
