/// Where the reader is, as ids and an offset, so that another engine can return there.
///
/// A data source's sections and items have their indexes as ids.
public struct ReadingPosition: Hashable {
  /// The id of the section of the first visible item.
  public var sectionID: AnyHashable
  /// The id of the first visible item.
  public var itemID: AnyHashable
  /// How far the reader has scrolled beyond where that item is aligned to the start.
  public var offset: Double
  /// The same as ``offset`` across the axis, if the item is in a carousel. With nil, a carousel
  /// scrolls only as far as it must to show the item.
  public var carouselOffset: Double?

  /// Creates a reading position, such as one that the app has saved.
  public init(sectionID: some Hashable, itemID: some Hashable, offset: Double = 0) {
    self.init(erasedSectionID: AnyHashable(sectionID), itemID: AnyHashable(itemID), offset: offset)
  }

  /// Wrapping an `AnyHashable` in another would allocate.
  init(erasedSectionID: AnyHashable, itemID: AnyHashable, offset: Double) {
    self.sectionID = erasedSectionID
    self.itemID = itemID
    self.offset = offset
  }
}
