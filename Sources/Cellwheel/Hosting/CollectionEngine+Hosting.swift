// What the package's hosts need beyond the public API.
extension CollectionEngine {
  /// The carousel that a finger holds, where it is after any updates.
  package var heldCarousel: Int? { coordinator.scrolls.heldCarousel }

  /// Scrolls a carousel by whole notches of a wheel. Those that come during the scroll add up.
  package func turnWheel(by notches: Double, inSection section: Int) {
    perform(.onScreen { $0.turnWheel(by: notches, in: .carousel(section)) })
  }

  /// Goes to a stop of ``snapping``, after a host's scroll view has moved the content by a distance.
  package func snap(afterScrollingBy distance: Double) {
    guard snapping != nil else { return }
    perform(.onScreen { $0.snap(afterScrollingBy: distance) })
  }

  package func searchText(at position: ItemPosition) -> String? {
    guard coordinator.queued.isEmpty, space.stack.contents.contains(position) else { return nil }
    var text: String?
    holdingCalls { text = space.content(at: position.section).searchText(at: position) }
    return text
  }

  /// Returns how deep an item of an outline is, and whether it is open if it has children.
  package func outlineNode(at position: ItemPosition) -> (depth: Int, isExpanded: Bool?)? {
    guard space.stack.contents.contains(position),
      let node = space.content(at: position.section).node(at: position.item)
    else { return nil }
    return (Int(node.depth), node.hasChildren ? node.isExpanded : nil)
  }

  /// Does what Enter does to the focused item, and returns whether there is one.
  package func confirmFocusedItem(selection: SelectionEffect?) -> Bool {
    guard let position = focusedPosition else { return false }
    return perform(on: position) { $0.confirm(position, effect: selection) }
  }

  /// Returns 1 for a direction towards the trailing side and -1 for the other, if the focused item is a
  /// row, which has no neighbour there.
  package func stepOutOfRow(toward direction: FocusDirection) -> Int? {
    let step = space.viewport.inward(direction).x
    guard step != 0, let position = focusedPosition, let frame = stack.frame(of: .item(position)),
      space.section(at: position.section).isRow(frame)
    else { return nil }
    return Int(step)
  }

}
