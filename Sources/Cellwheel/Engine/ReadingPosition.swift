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

  /// Creates a reading position, such as one that the app has saved.
  public init(sectionID: some Hashable, itemID: some Hashable, offset: Double = 0) {
    self.sectionID = AnyHashable(sectionID)
    self.itemID = AnyHashable(itemID)
    self.offset = offset
  }
}
