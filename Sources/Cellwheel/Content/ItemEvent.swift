/// Something that happens to an item, and that the app can hear of.
@usableFromInline
enum ItemEvent: Int, CaseIterable {
  case appear, disappear
  case beginImpression, endImpression
  case prefetch, cancelPrefetch
  case select, deselect
  case highlight, unhighlight
  case focus, activate
  /// The reader asks to open or close a node of an outline.
  case expand, collapse
  case fullLeadingSwipe, fullTrailingSwipe
  case tapHeader, tapFooter
  /// The section, a carousel, has a new offset.
  case scroll

  /// The event that this one balances, if it is an ending.
  var beginning: ItemEvent? {
    switch self {
    case .disappear: .appear
    case .endImpression: .beginImpression
    case .cancelPrefetch: .prefetch
    case .unhighlight: .highlight
    default: nil
    }
  }
}

/// A set of events.
struct ItemEvents: OptionSet {
  let rawValue: UInt32
}

extension ItemEvents {
  init(_ event: ItemEvent) {
    self.init(rawValue: 1 << event.rawValue)
  }
}

/// A section's callback for one event.
@usableFromInline
final class ItemHandler {
  /// Calls back with the item at an index.
  let call: (Int) -> Void
  /// Returns the same call for later. It keeps the one item alive, not the section.
  let prepareCall: (Int) -> () -> Void

  @usableFromInline
  init(call: @escaping (Int) -> Void, prepareCall: @escaping (Int) -> () -> Void) {
    self.call = call
    self.prepareCall = prepareCall
  }

  /// Creates a handler that needs no item.
  convenience init(_ handler: @escaping () -> Void) {
    self.init(call: { _ in handler() }, prepareCall: { _ in handler })
  }

  func followed(by next: ItemHandler) -> ItemHandler {
    ItemHandler { [self] index in
      call(index)
      next.call(index)
    } prepareCall: { [self] index in
      let calls = [prepareCall(index), next.prepareCall(index)]
      return { for call in calls { call() } }
    }
  }
}
