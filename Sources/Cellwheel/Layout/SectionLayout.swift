/// A value that describes how the items of one section are arranged.
///
/// A layout works as if the content scrolled down and read from the left: x runs across the scroll
/// axis and y along it, from the corner inside the section's insets. The engine adds the header,
/// the footer and the insets, and turns or mirrors the result.
public protocol SectionLayout {
  /// Works out the arrangement for the items and the room that `context` describes.
  ///
  /// The engine calls this on an update and when the room changes. Return a new object each time.
  func prepare(in context: LayoutContext) -> any PreparedLayout
}

/// The arrangement of one section, which the engine keeps and asks as it scrolls.
///
/// Only ``extent``, ``frame(at:)`` and ``collectItems(in:into:)`` have no default.
public protocol PreparedLayout: AnyObject {
  /// The length of the items along the scroll axis.
  var extent: Double { get }

  /// Returns the frame of an item. One without area gets no cell.
  func frame(at index: Int) -> LayoutRect

  /// Adds every item that overlaps `rect` to `found`, in any order.
  ///
  /// Extra items cost only time, because the engine checks the frame of each. This runs on every
  /// frame, so it should neither allocate nor look at every item.
  func collectItems(in rect: LayoutRect, into found: ItemCollector)

  /// How the engine treats the section. It is read once.
  var traits: LayoutTraits { get }

  /// The length of the items across the axis, if they scroll that way. The default is nil.
  var carouselExtent: Double? { get }

  /// How far any frame reaches outside `0...extent`. The default is zero.
  var overhang: Double { get }

  /// Takes an item's measured size, if ``LayoutTraits/isSelfSizing`` is set.
  ///
  /// - Returns: The lowest index whose frame may have changed, or nil if nothing changed.
  func accept(_ size: LayoutSize, at index: Int) -> Int?

  /// Returns the items that are measured together with an item, because the tallest of them
  /// decides where the next ones start. The default is the item alone.
  func itemsMeasured(with index: Int) -> Range<Int>

  /// Hears that an item's size may have changed.
  ///
  /// - Returns: Whether the layout has dealt with it. With false, the default, the engine prepares
  ///   the section again.
  func invalidateSize(at index: Int, in context: LayoutContext) -> Bool

  /// Returns the line that an item is in, for separators. The default, nil, means there are no lines.
  func line(containing index: Int) -> LayoutLine?
}

extension PreparedLayout {
  /// The default traits.
  public var traits: LayoutTraits { LayoutTraits() }
  /// Nil: the items don't scroll across the axis.
  public var carouselExtent: Double? { nil }
  /// Zero: every frame lies within the extent.
  public var overhang: Double { 0 }
  /// Ignores the measurement.
  public func accept(_ size: LayoutSize, at index: Int) -> Int? { nil }
  /// Returns the item alone.
  public func itemsMeasured(with index: Int) -> Range<Int> { index..<index + 1 }
  /// Asks to be prepared again.
  public func invalidateSize(at index: Int, in context: LayoutContext) -> Bool { false }
  /// Nil: the items are not in lines.
  public func line(containing index: Int) -> LayoutLine? { nil }

  /// Returns the items that overlap `rect`, ascending, for using a layout without an engine.
  public func items(in rect: LayoutRect) -> [Int] {
    let found = ItemCollector()
    collectItems(in: rect, into: found)
    return (0..<found.runs.count).flatMap { found.runs[$0].filter { frame(at: $0).overlaps(rect) } }
  }
}

/// A self-sizing layout in which a new size rearranges the items after it, and does not just push them.
protocol ReversibleLayout: PreparedLayout {
  /// Takes the size of an item that enters before the reader's place, and keeps what follows it
  /// still. It returns what ``PreparedLayout/accept(_:at:)`` does.
  func accept(_ size: LayoutSize, growingBackwardsAt index: Int) -> Int?
}

/// A layout in lines, in the order of its items, where the items of a line are all as long as it.
/// So what enters the viewport is always what follows the last item in it, or precedes the first.
protocol SequentialLayout: PreparedLayout {}
