// The focus, and the keys that move it.
extension Coordinator {
  /// Gives an item the focus, unless it refuses.
  func setFocus(_ position: ItemPosition?, scrolls: Bool = true) {
    guard position.map(events.allowsFocus) ?? true else { return }
    releaseSlidingFocus()
    focus.set(position)
    invalidate([.states, .viewport])
    if let position, scrolls { reveal(.item(position)) }
  }

  func moveFocus(_ direction: FocusDirection, effect: SelectionEffect) {
    let before = focus.position
    if let event = focus.expansion(toward: direction), let before {
      return events.post(event, for: .item(before))
    }
    releaseSlidingFocus()
    let isFirst = focus.isNowhere && direction != .start && direction != .end
    guard let next = focus.move(toward: direction) else { return }
    didMoveFocus(from: before, to: next, effect: effect)
    guard !isFirst else { return }
    // What lies beyond the outermost item, such as a footer, could not be reached by keys otherwise.
    if direction == .start || direction == .end {
      scroll(Scroll(amount: direction == .end ? .infinity : -.infinity, cause: .offset), in: .axis)
    } else if space.section(at: next.section).isBelowHeader(next.item) {
      reveal(.header(next.section))
    } else {
      return reveal(.item(next))
    }
    // Whether that has shown the item too is known once it is measured.
    layOut()
    reveal(.item(next))
  }

  /// Scrolls by a page. The focus stays where it is on screen, and so comes to another item.
  func turnPage(by distance: Double, effect: SelectionEffect) {
    let (position, before) = (space.position, focus.position)
    let room =
      distance > 0 ? position.upperBound - position.offset : position.offset - position.lowerBound
    guard room * space.viewport.scale >= 1 else {
      return moveFocus(distance > 0 ? .nextPage : .previousPage, effect: effect)
    }
    let frame = before.flatMap { space.frame(of: .item($0)) }?.offsetBy(x: 0, y: -space.offset)
    scroll(Scroll(amount: distance, cause: .step), in: .axis)
    // Which item has come to the focus's place is known once the new page is measured.
    layOut()
    guard let frame, let next = focus.move(to: frame.offsetBy(x: 0, y: space.offset)) else {
      return
    }
    didMoveFocus(from: before, to: next, effect: effect)
  }

  /// Goes to an item that typing has found.
  func focusFoundItem(_ position: ItemPosition) {
    focus.set(position)
    didMoveFocus(from: nil, to: position, effect: .follow)
    reveal(.item(position))
  }

  func reveal(_ id: ElementID) {
    transaction.settle()
    scroll(to: ScrollTarget(id: id, alignment: .nearest))
  }

  /// The focused item may be sliding far only because it keeps its cell. Without the focus it fades.
  private func releaseSlidingFocus() {
    guard let position = focus.position, animator.isSliding(.item(position)) else { return }
    animator.absorbChange()
    invalidate(.appearance)
  }

  private func didMoveFocus(
    from before: ItemPosition?, to next: ItemPosition, effect: SelectionEffect
  ) {
    selection.apply(effect, at: next, from: before)
    invalidate([.states, .viewport])
    events.post(.focus, for: .item(next))
  }
}

extension PreparedSection {
  /// Returns whether an item is in the first line, and there is a header.
  fileprivate func isBelowHeader(_ item: Int) -> Bool {
    guard header != nil else { return false }
    return order.place(of: item).flatMap(line)?.items.contains(0)
      ?? (layout.frame(at: item).y <= layout.frame(at: 0).y + .tolerance)
  }
}
