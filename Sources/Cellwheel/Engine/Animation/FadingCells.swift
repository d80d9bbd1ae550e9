/// The cells that an animated change has taken out of the layout. They fade where they showed, and
/// move with the content.
final class FadingCells {
  private struct Entry {
    let cell: ReusableCell
    /// Where it showed, from the viewport's corner on screen.
    let start: LayoutRect
    var startOpacity: Double
    /// Its section, in case that is a carousel.
    var section: Int?
    /// How far the content had been scrolled when it was first placed.
    var scrolled: LayoutPoint?
  }

  private let entries: RingBuffer<Entry> = RingBuffer()
  private let space: ScrollSpace

  init(space: ScrollSpace) {
    self.space = space
  }

  var isEmpty: Bool { entries.isEmpty }
  var cells: [ReusableCell] { (0..<entries.count).map { entries[$0].cell } }

  func add(_ cell: ReusableCell, at start: LayoutRect, inSection section: Int?) {
    entries.append(Entry(cell: cell, start: start, startOpacity: cell.opacity, section: section))
  }

  /// Has each go on from the opacity that it has now, because another animation starts.
  func restart() {
    for index in 0..<entries.count { entries[index].startOpacity = entries[index].cell.opacity }
  }

  func follow(_ map: PositionMap) {
    for index in 0..<entries.count {
      entries[index].section = entries[index].section.flatMap(map.sections.destination)?.index
    }
  }

  /// Adds to `record.left` those that can no longer be seen, when `share` of the way is left.
  func removeFaded(leaving share: Double, into record: FrameRecord) {
    for _ in 0..<entries.count {
      let entry = entries.removeFirst()
      // Animations that follow each other closely would never bring one to zero.
      let isOver = share == 0 || entry.startOpacity < 0.01
      if isOver { record.left.append(entry.cell) } else { entries.append(entry) }
    }
  }

  func place(leaving share: Double, into record: FrameRecord?) {
    let corner = space.outward(space.visibleRect).origin
    for index in 0..<entries.count {
      let entry = entries[index]
      let across = entry.section.flatMap { space.section(at: $0).carousel }?.scrolled
      let now = LayoutPoint(x: across ?? entry.scrolled?.x ?? 0, y: space.position.scrolled)
      let then = entry.scrolled ?? now
      entries[index].scrolled = then
      let frame = space.inward(entry.start.offsetBy(x: corner.x, y: corner.y))
      entry.cell.currentOpacity = entry.startOpacity * share
      let (old, new) = (
        entry.cell.frame, space.outward(frame.offsetBy(x: then.x - now.x, y: then.y - now.y))
      )
      entry.cell.currentClip = entry.cell.currentClip?.offsetBy(x: new.x - old.x, y: new.y - old.y)
      entry.cell.frame = new
      record?.add(entry.cell, isNew: false)
    }
  }
}
