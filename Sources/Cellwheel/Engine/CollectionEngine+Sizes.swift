extension CollectionEngine {
  /// Has an item's size found again: measured if it sizes itself, or else asked of its layout.
  ///
  /// A view can ask for itself with ``BindingToken/invalidateSize()``.
  ///
  /// - Returns: Whether the item exists.
  /// - Complexity: O(log *n*) in a list, a grid, a waterfall or a compositional layout.
  @discardableResult
  public func invalidateSize(at position: ItemPosition) -> Bool {
    guard require(position) else { return false }
    perform(.invalidateSize(position))
    return true
  }

  /// Prepares every layout again and measures the views on screen, as after a change of font.
  public func invalidateLayout() {
    perform(.other { $0.prepareAgain(for: nil) })
  }

  func runSizeInvalidation(of token: BindingToken) {
    guard token.isCurrent, let position = stage.position(ofCell: { $0.counter === token.counter })
    else { return }
    runSizeInvalidation(at: position)
  }

  func runSizeInvalidation(at position: ItemPosition) {
    let (window, anchor) = (stage.window(for: position), currentAnchor())
    if let index = window.index(of: position) {
      guard pass.measurer.mayMeasureAgain(window.cells[index]) else { return }
      stage.requestMeasuring(at: index, in: window)
    }
    if position.isItem {
      let section = space.stack.sections[position.section]
      guard section.invalidateSize(at: position, viewport: space.viewport, log: log) else {
        return prepareAgain(for: position)
      }
      space.stack.sectionDidResize(position.section, log: log)
      stage.refreshFrames(from: .header(position.section))
    }
    layOut(holding: anchor)
  }

  /// Prepares again the section of one item whose size is in doubt, or with nil every section.
  private func prepareAgain(for position: ItemPosition?) {
    let anchor = currentAnchor()
    space.stack = space.stack.rebuilt(
      viewport: space.viewport, log: log, invalidated: { position == nil || $0 == position?.item },
      where: { index, _ in position == nil || index == position?.section })
    stage.refreshAllFrames(remeasuringAll: position == nil)
    layOut(holding: anchor)
  }
}
