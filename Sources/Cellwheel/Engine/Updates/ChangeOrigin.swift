/// Where elements were before a change, for the transitions of cells that come into view.
final class ChangeOrigin {
  let offset: Double
  private let table: SectionTable
  private let viewport: Viewport
  private let extent: Double
  /// The first and the last item that were visible. A table that has changed in place is read
  /// relative to them.
  private let landmarks: (first: Screen.Element, last: Screen.Element)?
  private var maps: [PositionMap] = []
  private lazy var sources: [PositionMap] = maps.reversed().map(\.inverted)

  init(space: ScrollSpace, screen: Screen) {
    offset = space.offset
    table = space.table
    viewport = space.viewport
    extent = space.table.extent
    landmarks = screen.items.isEmpty ? nil : (screen.items[0], screen.items[screen.items.count - 1])
  }

  /// Takes in an update. All of them come before the first question.
  func follow(_ map: PositionMap) {
    maps.append(map)
  }

  /// Returns where an element was, in the content coordinates of that time, or nil if it is new.
  func oldFrame(of id: ElementID) -> LayoutRect? {
    guard let old = sources.reduce(id, { id, map in id.flatMap { map.destination(of: $0)?.id } }),
      var frame = table.frame(of: old)
    else { return nil }
    if let (first, last) = landmarks {
      let (landmark, isAfter) = old > last.oldID ? (last, true) : (first, false)
      let now = table.frame(of: landmark.oldID)?.along ?? landmark.interval
      frame.y += isAfter ? landmark.interval.end - now.end : landmark.interval.start - now.start
    }
    return viewport.outward(frame, contentExtent: extent)
  }
}
