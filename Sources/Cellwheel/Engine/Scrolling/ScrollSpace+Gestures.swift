// What gestures show is plain data. A feature writes it, and the core reads it without asking the feature.

/// An item that shows aside from its place, across the axis.
struct ShiftedItem {
  let item: ItemPosition
  /// Towards the trailing side. The item never shows further away than its own width.
  let distance: Double
  /// What fills the strip that the item uncovers.
  let accessory: ElementID?
}

/// What a gesture carries.
struct CarriedItem {
  /// It keeps its cell wherever it belongs. It is nil if the item is another engine's.
  let item: ItemPosition?
  /// Where it is held, with y measured from the offset. With nil it rests in its place.
  let grip: Grip?
  /// The item that shows as the target of a drop.
  let target: ItemPosition?

  func state(at position: ItemPosition) -> CellState {
    let state: CellState = position == target ? .dropTarget : []
    return position == item && grip != nil ? state.union(.lifted) : state
  }
}

extension ScrollSpace {
  /// Returns where an element shows if nothing but a gesture has moved it.
  func gestureFrame(of id: ElementID) -> LayoutRect? {
    guard showsGesture else { return wholeFrame(of: id) }
    if let grip = carried?.grip, id.isItem, id.position == carried?.item,
      let frame = stack.frame(of: id)
    {
      return grip.shifted(by: offset).holding(
        frame, in: section(at: stack.standIn(for: id).section))
    }
    return wholeFrame(of: id).map { $0.offsetBy(x: shift(of: id, width: $0.width), y: 0) }
  }

  /// Returns how far a gesture has moved an element aside.
  func shift(of id: ElementID, width: Double) -> Double {
    id.isItem ? shiftedItem(at: id.position)?.distance.clamped(from: -width, to: width) ?? 0 : 0
  }

  /// Returns the strip that an item has uncovered, if `id` names the accessory there.
  func strip(of id: ElementID) -> LayoutRect? {
    guard id.isAccessory, shiftedItem(at: id.position)?.accessory == id,
      var strip = wholeFrame(of: id.owner)
    else { return nil }
    let distance = shift(of: id.owner, width: strip.width)
    (strip.x, strip.width) = (distance > 0 ? strip.x : strip.maxX + distance, abs(distance))
    return strip
  }

  func shiftedItem(at position: ItemPosition) -> ShiftedItem? {
    (0..<shiftedItems.count).first { shiftedItems[$0].item == position }.map { shiftedItems[$0] }
  }
}
