/// Finds what is under a touch. It reads the table, so it has an answer while layouts wait.
final class HitTester {
  private let found: ItemCollector = ItemCollector()
  private let space: ScrollSpace
  private let live: LiveCells

  init(live: LiveCells) {
    self.space = live.space
    self.live = live
  }

  /// Returns the topmost element at a point in content coordinates, of those in the live area.
  func element(at point: LayoutPoint) -> ElementID? {
    let rect = space.liveRect
    var top: (id: ElementID, layer: Int)?
    func consider(_ id: ElementID, _ frame: LayoutRect?, layer: Int) {
      guard let frame, frame.shows(in: rect), space.outward(frame).contains(point),
        layer >= top?.layer ?? 0
      else { return }
      // An item whose cell could not be had leaves its place empty.
      if let (window, index) = live.entry(of: id), window.cells[index].cell == nil { return }
      top = (id, layer)
    }
    space.forEachSection(in: rect.along) { index, section, origin in
      guard !section.isBanner else { return }
      section.forEachItem(in: rect, origin: origin, using: found) {
        consider(.item($0, in: index), $1, layer: 0)
      }
      for role in [ElementID.Role.header, .footer] where section.hasSupplements {
        let id = ElementID(section: index, role: role)
        consider(id, space.frame(of: id), layer: section.zIndex(of: role))
      }
    }
    for banner in space.table.banners {
      let id = ElementID.item(0, in: banner)
      consider(id, space.frame(of: id), layer: space.table.sections[banner].zIndex(of: .item))
    }
    return top?.id
  }
}
