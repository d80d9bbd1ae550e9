extension CollectionEngine {
  /// Called when the reader asks for a context menu, with the items that it is for, and the point in
  /// content coordinates at which to show it.
  public var onContextMenu: ((_ positions: [ItemPosition], _ point: LayoutPoint) -> Void)? {
    get { menu.handler }
    set { menu.setHandler(newValue) }
  }

  /// Asks for a context menu at a point in content coordinates, as a right click does. Without a point
  /// it reveals the focused item and asks for that one's menu, as the Menu key does.
  ///
  /// On a selected item it is for the whole selection. Another item is first selected alone. On empty
  /// space it has no positions.
  public func requestContextMenu(at point: LayoutPoint? = nil) {
    guard point.map({ accepts($0, of: "A context menu") }) ?? true else { return }
    perform(.onScreen { [menu] _ in menu.request(at: point) })
  }
}
