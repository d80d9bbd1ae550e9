extension SectionLayout where Self == FlowLayout {
  /// A flow whose views size themselves, as in a tag cloud.
  ///
  /// Each view is offered the whole room across the axis. Lines on screen stay as they are while
  /// items above them are measured.
  public static func flow(
    estimatedItemSize: LayoutSize, lineSpacing: Double = 10, interitemSpacing: Double = 10,
    alignment: FlowAlignment = .leading
  ) -> FlowLayout {
    FlowLayout(
      sizes: .estimated(estimatedItemSize), lineSpacing: lineSpacing,
      interitemSpacing: interitemSpacing, alignment: alignment)
  }

  /// A flow of equal items, with its lines aligned. It needs no memory for each item.
  public static func flow(
    itemSize: LayoutSize, lineSpacing: Double = 10, interitemSpacing: Double = 10,
    alignment: FlowAlignment
  ) -> FlowLayout {
    FlowLayout(
      sizes: .equal(itemSize), lineSpacing: lineSpacing, interitemSpacing: interitemSpacing,
      alignment: alignment)
  }

  /// A flow with a size for each item, and its lines aligned. Each update asks for all the sizes.
  public static func flow(
    itemSizes: @escaping (Int) -> LayoutSize, lineSpacing: Double = 10,
    interitemSpacing: Double = 10, alignment: FlowAlignment
  ) -> FlowLayout {
    FlowLayout(
      sizes: .given(itemSizes), lineSpacing: lineSpacing, interitemSpacing: interitemSpacing,
      alignment: alignment)
  }
}
