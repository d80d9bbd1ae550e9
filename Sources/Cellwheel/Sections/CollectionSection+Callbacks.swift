extension CollectionSection {
  /// Lets only the items for which `condition` holds be pressed or selected.
  public func selectable(when condition: @escaping (Item) -> Bool) -> CollectionSection {
    modified { $0.modify { $0.isSelectable = { [item] in condition(item($0)) } } }
  }

  /// Lets only the items for which `condition` holds take the focus. Moves pass over the others.
  public func focusable(when condition: @escaping (Item) -> Bool) -> CollectionSection {
    modified { $0.modify { $0.isFocusable = { [item] in condition(item($0)) } } }
  }

  /// Gives the text by whose start typing finds an item.
  @inlinable
  public func searchText(_ text: @escaping (Item) -> String) -> CollectionSection {
    setting(searchText: { [read, items = storage.items] in text(read(items, $0)) })
  }

  /// Calls `handler` when the reader opens an item, by a double click or with Enter.
  @inlinable
  public func onActivate(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.activate, handler)
  }

  /// Calls `handler` when the reader asks to open or close a node of an ``Outline``, and lets the
  /// arrow keys do that. Answer it by showing the changed outline.
  @inlinable
  public func onExpansionChange<Node, ID>(_ handler: @escaping (Item, _ isExpanded: Bool) -> Void)
    -> CollectionSection where Item == Outline<Node, ID>.Row
  {
    on(.expand) { handler($0, true) }.on(.collapse) { handler($0, false) }
  }

  /// Calls `handler` when the reader taps an item and so selects it. A selection by an arrow key, a
  /// band or your code does not call it: see ``CollectionEngine/onSelectionChange``.
  @inlinable
  public func onSelect(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.select, handler)
  }

  /// Calls `handler` when the reader deselects an item, or selects another in its place.
  @inlinable
  public func onDeselect(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.deselect, handler)
  }

  /// Calls `handler` when a press on an item starts.
  @inlinable
  public func onHighlight(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.highlight, handler)
  }

  /// Calls `handler` when a press on an item is released or cancelled.
  @inlinable
  public func onUnhighlight(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.unhighlight, handler)
  }

  /// Calls `handler` when ``CollectionEngine/moveFocus(_:selection:)`` brings the focus to an item.
  @inlinable
  public func onFocus(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.focus, handler)
  }

  /// Calls `handler` when an item starts to overlap the viewport.
  @inlinable
  public func onAppear(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.appear, handler)
  }

  /// Calls `handler` when an item leaves the viewport or is deleted, with the item as it appeared.
  @inlinable
  public func onDisappear(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.disappear, handler)
  }

  /// Calls `handler` when the share of an item in view reaches the engine's
  /// ``CollectionEngine/impressionThreshold``.
  @inlinable
  public func onBeginImpression(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.beginImpression, handler)
  }

  /// Calls `handler` when an impression is over, with the item as it was when that began.
  @inlinable
  public func onEndImpression(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.endImpression, handler)
  }

  /// Calls `handler` when an item is about to get a cell, ahead in the direction of travel.
  @inlinable
  public func onPrefetch(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.prefetch, handler)
  }

  /// Calls `handler` when a prefetched item is no longer ahead, and did not get a cell.
  @inlinable
  public func onCancelPrefetch(_ handler: @escaping (Item) -> Void) -> CollectionSection {
    on(.cancelPrefetch, handler)
  }

  /// Calls `handler` with the new offset whenever that of this section, a carousel, changes.
  public func onScroll(_ handler: @escaping (Double) -> Void) -> CollectionSection {
    modified {
      $0.modify { values in
        values.onScroll = { [earlier = values.onScroll] in
          earlier?($0)
          handler($0)
        }
      }
    }
  }

  @inlinable
  func on(_ event: ItemEvent, _ handler: @escaping (Item) -> Void) -> CollectionSection {
    adding(
      ItemHandler(
        call: { [read, items = storage.items] in handler(read(items, $0)) },
        prepareCall: { [item] index in { [value = item(index)] in handler(value) } }), for: event)
  }

  @usableFromInline
  func adding(_ handler: ItemHandler, for event: ItemEvent) -> CollectionSection {
    modified { $0.modify { $0.addHandler(handler, for: event) } }
  }

  @usableFromInline
  func setting(searchText: @escaping (Int) -> String) -> CollectionSection {
    modified { $0.modify { $0.searchText = searchText } }
  }
}
