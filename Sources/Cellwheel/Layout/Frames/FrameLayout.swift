/// A layout whose frames come from a closure.
public struct FrameLayout: SectionLayout {
  fileprivate let frame: (Int, LayoutContext) -> LayoutRect

  /// Asks for every frame and indexes them, in O(*n* log *n*).
  public func prepare(in context: LayoutContext) -> any PreparedLayout {
    guard context.canSizeEachItem(otherwise: "None is shown.") else {
      return ListLayout.list(extent: 0).prepare(in: context)
    }
    var frames = (0..<context.itemCount).map { frame($0, context) }
    // A closure that has asked about places gets the visitor's too.
    if frames.count < context.laidOutCount { frames.append(frame(frames.count, context)) }
    return PreparedFrames(frames, in: context)
  }
}

extension SectionLayout where Self == FrameLayout {
  /// A layout in which you give each item's frame, with x across the axis and y along it.
  ///
  /// If the frames depend on your data and items can be dragged, read the data at
  /// ``LayoutContext/item(at:)`` of the index.
  public static func frames(
    _ frame: @escaping (_ index: Int, _ context: LayoutContext) -> LayoutRect
  ) -> FrameLayout {
    FrameLayout(frame: frame)
  }
}
