/// Hears what happens to items, by position. Every requirement has a default.
///
/// It works with a data source and with declared sections. An event about a deleted item carries
/// the position that the item had before the update.
public protocol CollectionDelegate: AnyObject {
  /// Returns whether an item can be pressed or selected. The default is true.
  func canSelect(at position: ItemPosition) -> Bool
  /// Returns whether an item can take the focus. The default is true.
  func canFocus(at position: ItemPosition) -> Bool
  /// The reader has opened an item, by a double click or with Enter.
  func didActivate(at position: ItemPosition)
  /// The reader has swiped an item so far that its first action should be carried out.
  func didFullSwipe(_ side: SwipeSide, at position: ItemPosition)
  /// The reader has tapped an item, and so selected it.
  func didSelect(at position: ItemPosition)
  /// The reader has deselected an item, or selected another in its place.
  func didDeselect(at position: ItemPosition)
  /// A press on an item has started.
  func didHighlight(at position: ItemPosition)
  /// A press on an item was released or cancelled.
  func didUnhighlight(at position: ItemPosition)
  /// ``CollectionEngine/moveFocus(_:selection:)`` has brought the focus to an item.
  func didFocus(at position: ItemPosition)
  /// An item has started to overlap the viewport.
  func didAppear(at position: ItemPosition)
  /// An item has left the viewport or was deleted.
  func didDisappear(at position: ItemPosition)
  /// The share of an item in view has reached ``CollectionEngine/impressionThreshold``.
  func didBeginImpression(at position: ItemPosition)
  /// An impression is over.
  func didEndImpression(at position: ItemPosition)
  /// An item is about to get a cell, ahead in the direction of travel.
  func prefetch(at position: ItemPosition)
  /// A prefetched item is no longer ahead, and did not get a cell.
  func cancelPrefetch(at position: ItemPosition)
  /// The content offset has changed, for whatever reason.
  func didScroll(to offset: Double)
  /// A carousel's offset has changed, for whatever reason.
  func didScroll(section: Int, to offset: Double)
  /// The reader has tapped a section's header.
  func didTapHeader(inSection section: Int)
  /// The reader has tapped a section's footer.
  func didTapFooter(inSection section: Int)
}

extension CollectionDelegate {
  /// Returns true.
  public func canSelect(at position: ItemPosition) -> Bool { true }
  /// Returns true.
  public func canFocus(at position: ItemPosition) -> Bool { true }
  /// Does nothing.
  public func didActivate(at position: ItemPosition) {}
  /// Does nothing.
  public func didFullSwipe(_ side: SwipeSide, at position: ItemPosition) {}
  /// Does nothing.
  public func didSelect(at position: ItemPosition) {}
  /// Does nothing.
  public func didDeselect(at position: ItemPosition) {}
  /// Does nothing.
  public func didHighlight(at position: ItemPosition) {}
  /// Does nothing.
  public func didUnhighlight(at position: ItemPosition) {}
  /// Does nothing.
  public func didFocus(at position: ItemPosition) {}
  /// Does nothing.
  public func didAppear(at position: ItemPosition) {}
  /// Does nothing.
  public func didDisappear(at position: ItemPosition) {}
  /// Does nothing.
  public func didBeginImpression(at position: ItemPosition) {}
  /// Does nothing.
  public func didEndImpression(at position: ItemPosition) {}
  /// Does nothing.
  public func prefetch(at position: ItemPosition) {}
  /// Does nothing.
  public func cancelPrefetch(at position: ItemPosition) {}
  /// Does nothing.
  public func didScroll(to offset: Double) {}
  /// Does nothing.
  public func didScroll(section: Int, to offset: Double) {}
  /// Does nothing.
  public func didTapHeader(inSection section: Int) {}
  /// Does nothing.
  public func didTapFooter(inSection section: Int) {}
}
