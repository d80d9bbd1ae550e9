/// What stays in place when content or sizes change. Later versions may add more.
public struct Anchoring: Hashable, Sendable, CustomStringConvertible {
  private enum Rule {
    case start, end, conversation, visibleItems
  }

  private let rule: Rule

  /// An engine at its start stays there. Elsewhere what the reader is looking at keeps its place.
  public static let start: Anchoring = Anchoring(rule: .start)
  /// An engine at its end stays there, as in a chat. Elsewhere it is like ``start``.
  public static let end: Anchoring = Anchoring(rule: .end)
  /// Like ``end``, and content that fits sits at the viewport's end. When the viewport's length or
  /// its insets change, the content keeps its distance from that end, so a keyboard lifts it.
  public static let conversation: Anchoring = Anchoring(rule: .conversation)
  /// What the reader is looking at keeps its place, even at an edge.
  public static let visibleItems: Anchoring = Anchoring(rule: .visibleItems)

  var holdsEnd: Bool { rule == .end || rule == .conversation }

  /// The name of the option.
  public var description: String { "\(rule)" }
}

/// Where in the viewport a scroll puts an item. Later versions may add more.
public struct ScrollAlignment: Hashable, Sendable, CustomStringConvertible {
  private enum Rule {
    case start, center, end, nearest
  }

  private let rule: Rule

  /// At the start of the area inside the insets, clear of a pinned header.
  public static let start: ScrollAlignment = ScrollAlignment(rule: .start)
  /// In the middle of the area inside the insets.
  public static let center: ScrollAlignment = ScrollAlignment(rule: .center)
  /// At the end of the area inside the insets, clear of a pinned footer.
  public static let end: ScrollAlignment = ScrollAlignment(rule: .end)
  /// Wherever the shortest scroll shows all of it. An item in full view does not move.
  public static let nearest: ScrollAlignment = ScrollAlignment(rule: .nearest)

  /// The name of the option.
  public var description: String { "\(rule)" }
}

/// The side from which content is laid out.
public enum ReadingDirection: Hashable, Sendable {
  /// The leading side is the left.
  case leftToRight
  /// The leading side is the right, and every frame is mirrored.
  case rightToLeft
}

/// Where the focus can move. Later versions may add more.
public struct FocusDirection: Hashable, Sendable, CustomStringConvertible {
  enum Rule {
    case up, down, left, right, previousPage, nextPage, start, end
  }

  let rule: Rule

  /// Towards the top of the screen.
  public static let up: FocusDirection = FocusDirection(rule: .up)
  /// Towards the bottom of the screen.
  public static let down: FocusDirection = FocusDirection(rule: .down)
  /// Towards the left of the screen.
  public static let left: FocusDirection = FocusDirection(rule: .left)
  /// Towards the right of the screen.
  public static let right: FocusDirection = FocusDirection(rule: .right)
  /// About a viewport towards the start of the content.
  public static let previousPage: FocusDirection = FocusDirection(rule: .previousPage)
  /// About a viewport towards the end of the content.
  public static let nextPage: FocusDirection = FocusDirection(rule: .nextPage)
  /// To the first item.
  public static let start: FocusDirection = FocusDirection(rule: .start)
  /// To the last item.
  public static let end: FocusDirection = FocusDirection(rule: .end)

  /// The name of the direction.
  public var description: String { "\(rule)" }
}

/// What a click or a move of the focus does to the selection. Later versions may add more.
public struct SelectionEffect: Hashable, Sendable, CustomStringConvertible {
  private enum Rule {
    case keep, follow, extend, toggle
  }

  private let rule: Rule

  /// Leaves it as it is, as an arrow with Control does.
  public static let keep: SelectionEffect = SelectionEffect(rule: .keep)
  /// Selects that item alone, as a plain click or arrow does.
  public static let follow: SelectionEffect = SelectionEffect(rule: .follow)
  /// Selects from the item that was last tapped or followed, or else from the focus, as Shift does.
  public static let extend: SelectionEffect = SelectionEffect(rule: .extend)
  /// Selects or deselects that item, as a click with Control does.
  public static let toggle: SelectionEffect = SelectionEffect(rule: .toggle)

  /// The name of the option.
  public var description: String { "\(rule)" }
}
