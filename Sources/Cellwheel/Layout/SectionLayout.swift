/// A value that describes how the items of one section are arranged.
///
/// A layout works as if the content scrolled down and read from the left: x runs across the scroll
/// axis and y along it, from the corner inside the section's insets. The engine adds the header,
/// the footer and the insets, and turns or mirrors the result.
public protocol SectionLayout {
  /// Works out the arrangement for the items and the room that `context` describes.
  ///
  /// The engine calls this on an update, when the room changes, and to preview a drop. Return a new object each time.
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

  /// Takes the size of an item that enters before the reader's place, in a layout where a new size
  /// rearranges later items and does not just push them. Keep those still, and move the earlier ones.
  ///
  /// - Returns: What ``accept(_:at:)`` returns. The default calls that.
  func accept(_ size: LayoutSize, growingBackwardsAt index: Int) -> Int?

  /// The width that views are offered when they are measured, if they size themselves across the
  /// axis too. With the default, nil, each is offered the width of its frame.
  var measuringWidth: Double? { get }

  /// Whether the items lie in lines, in order, inside the room, and are each as long as their line.
  /// The engine then finds what scrolls in without a search. It is read once. The default is false.
  var fillsLinesInOrder: Bool { get }

  /// Whether a new size moves only what starts at or below that item's start. The engine then looks
  /// again only from there on. It is read once. The default is false.
  var measurementsOnlyPushDown: Bool { get }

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
  /// Takes the size as any other.
  public func accept(_ size: LayoutSize, growingBackwardsAt index: Int) -> Int? {
    accept(size, at: index)
  }
  /// Nil: each view is offered the width of its frame.
  public var measuringWidth: Double? { nil }
  /// False: the engine searches for what scrolls in.
  public var fillsLinesInOrder: Bool { false }
  /// False: after a measurement the engine looks at the whole viewport.
  public var measurementsOnlyPushDown: Bool { false }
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

/// A built-in layout that ``PreparedLayout/fillsLinesInOrder``.
protocol SequentialLayout: PreparedLayout {}

extension SequentialLayout {
  var fillsLinesInOrder: Bool { true }
}
