/// Where elements were before a change, for the transitions of cells that come into view.
final class ChangeOrigin {
  let offset: Double
  private let stack: SectionStack
  private let viewport: Viewport
  private let extent: Double
  /// The first and the last item that were visible. A stack that has changed in place is read
  /// relative to them.
  private let landmarks: (first: ScreenRecord.Element, last: ScreenRecord.Element)?
  /// The sections that an update has since replaced in that stack.
  private var replaced: [Int: PreparedSection] = [:]
  private var maps: [PositionMap] = []
  private lazy var sources: [PositionMap] = maps.reversed().map(\.inverted)

  init(space: ScrollSpace, screen: ScreenRecord) {
    offset = space.offset
    stack = space.stack
    viewport = space.viewport
    extent = space.stack.extent
    landmarks = screen.items.isEmpty ? nil : (screen.items[0], screen.items[screen.items.count - 1])
  }

  /// Takes in an update. All of them come before the first question.
  func follow(_ map: PositionMap) {
    maps.append(map)
  }

  /// Keeps a section that is about to be replaced.
  func keepSection(at index: Int, of stack: SectionStack) {
    if stack === self.stack, replaced[index] == nil { replaced[index] = stack.sections[index] }
  }

  /// Returns where an element was, in the content coordinates of that time, or nil if it is new.
  func oldFrame(of id: ElementID) -> LayoutRect? {
    guard let old = sources.reduce(id, { id, map in id.flatMap { map.destination(of: $0)?.id } }),
      var frame = frame(of: old)
    else { return nil }
    if let (first, last) = landmarks {
      let (landmark, isAfter) = old > last.oldID ? (last, true) : (first, false)
      let now = self.frame(of: landmark.oldID)?.along ?? landmark.interval
      frame.y += isAfter ? landmark.interval.end - now.end : landmark.interval.start - now.start
    }
    return viewport.outward(frame, contentExtent: extent)
  }

  private func frame(of id: ElementID) -> LayoutRect? {
    guard !replaced.isEmpty else { return stack.frame(of: id) }
    let origin = replaced.reduce(stack.origin(of: id.section)) {
      $1.key < id.section ? $0 + $1.value.extent - stack.sections[$1.key].extent : $0
    }
    return (replaced[id.section] ?? stack.sections[id.section]).frame(
      id.role, id.index, origin: origin)
  }
}
