/// The versions of one section for one drag, and what they have shown of where the gap can be.
final class SectionPreviews {
  /// The section without the lifted items, and without a gap.
  let closed: PreparedSection

  private let original: PreparedSection
  private let index: Int
  /// The order without a gap.
  private let order: ItemOrder
  private let visitor: Visitor
  private let viewport: Viewport
  /// The version with a gap that was prepared last.
  private var open: PreparedSection?
  private var gapFrames: [Int: LayoutRect] = [:]
  /// The original's measurements when those two were found.
  private var sizeRevision: Int

  init(at index: Int, in stack: SectionStack, for move: ItemMove, visitor: Visitor) {
    original = stack.sections[index].original
    var order = move.order(inSection: index, itemCount: original.itemCount)
    order.gap = nil
    (self.index, self.order, self.visitor) = (index, order, visitor)
    (viewport, sizeRevision) = (stack.viewport, original.sizeRevision)
    closed =
      order.isIdentity
      ? original
      : PreparedSection.Preview(of: original, at: index, in: order, visitor: visitor, closed: nil)
        .prepare(in: viewport)
  }

  func section(withGapAt gap: Int?) -> PreparedSection {
    guard let gap else { return closed }
    if sizeRevision != original.sizeRevision {
      (open, sizeRevision) = (nil, original.sizeRevision)
      gapFrames.removeAll(keepingCapacity: true)
    }
    if let open, open.isPositional || open.order.gap == gap {
      open.preview?.reordered?.moveGap(to: gap)
      return open
    }
    var order = order
    order.gap = gap
    let section = PreparedSection.Preview(
      of: original, at: index, in: order, visitor: visitor, closed: closed
    ).prepare(in: viewport)
    (open, gapFrames[gap]) = (section, section.frame(ofPlace: gap))
    return section
  }

  /// Returns the frame that the gap has in a place, measured from the section's start, if that is
  /// known without preparing a layout.
  func knownFrame(ofGapAt gap: Int) -> LayoutRect? {
    if gap == order.lifted, order.others.isEmpty { return original.frame(ofPlace: gap) }
    guard sizeRevision == original.sizeRevision else { return nil }
    return open?.isPositional == true ? open?.frame(ofPlace: gap) : gapFrames[gap]
  }

}
