/// Finds the item onto which a drag would drop what it carries.
///
/// It goes by the items' own frames. Those that show move out of the way as the finger comes.
final class TargetFinder {
  private let found: ItemCollector = ItemCollector()
  private let space: ScrollSpace
  private let preview: DropPreview
  private let rules: MoveRules

  init(space: ScrollSpace, preview: DropPreview, rules: MoveRules) {
    self.space = space
    self.preview = preview
    self.rules = rules
  }

  /// Returns the item that accepts the drop, if a point is in the middle half of its own frame.
  func target(at point: LayoutPoint, for move: ItemMove) -> ItemPosition? {
    let shift = preview.steadyItem(for: move).map {
      (space.stack.frame(of: .item($0))?.y ?? 0) - (preview.ownFrame(of: $0)?.y ?? 0)
    }
    let spot = LayoutRect(x: point.x, y: point.y, width: 0, height: 0).grown(by: 1e-3)
    var target: ItemPosition?
    space.forEachSection(in: space.liveRect.grown(by: space.liveRect.height).along) {
      index, section, _ in
      let origin = preview.ownOrigin(of: index) + (shift ?? 0)
      section.original.forEachItem(in: spot, origin: origin, using: found) { item, frame in
        let (middle, position) = (
          frame.point(at: .middle), ItemPosition(section: index, item: item)
        )
        guard abs(point.y - middle.y) <= frame.height / 4,
          section.isRow(frame) || abs(point.x - middle.x) <= frame.width / 4,
          rules.allows(move, onto: position)
        else { return }
        target = position
      }
    }
    return target
  }
}
