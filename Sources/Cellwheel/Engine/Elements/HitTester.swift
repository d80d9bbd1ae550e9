/// Finds what shows under a touch. It reads the stack, so it has an answer while layouts wait.
final class HitTester {
  private let found: ItemCollector = ItemCollector()
  private let space: ScrollSpace
  private let live: LiveCells
  private let animator: CellAnimator

  init(live: LiveCells, animator: CellAnimator) {
    self.space = live.space
    self.live = live
    self.animator = animator
  }

  /// Returns the topmost element at a point in content coordinates, of those in the overscan. Of two
  /// that overlap as they slide, it is the more opaque.
  func element(at point: LayoutPoint) -> ElementID? {
    var top: (id: ElementID, rank: (layer: Int, opacity: Double))?
    space.forEachElement(in: space.liveRect, using: found) { id in
      guard !id.isDecoration,
        let (frame, opacity) = animator.appearance(of: id), frame.shows(in: space.overscanRect),
        space.outward(animator.clip(of: id, at: frame) ?? frame).contains(point)
      else { return }
      // An item whose cell could not be had leaves its place empty.
      if let (window, index) = live.entry(of: id), window.cells[index].cell == nil { return }
      let layer = live.cell(of: id)?.zIndex ?? space.section(at: id.section).zIndex(of: id.role)
      if top.map({ (layer, opacity) >= $0.rank }) ?? true { top = (id, (layer, opacity)) }
    }
    return top?.id
  }

  func item(at point: LayoutPoint) -> ItemPosition? {
    element(at: point).flatMap { $0.isItem ? $0.position : nil }
  }
}
