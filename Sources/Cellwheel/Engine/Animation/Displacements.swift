/// How far the elements around the screen show from where they belong, at the start of an animation.
///
/// It is kept by element and not by cell, so that one which scrolls in can join part of the way.
final class Displacements {
  struct Entry {
    var id: ElementID
    /// Where it showed before the change, from the viewport's corner on screen, and how faint it was.
    var start: LayoutRect = .zero
    var startFade: Double
    /// The start, less where it belongs. So it holds through scrolls and corrections.
    var difference: LayoutRect = .zero
    /// If not, it has too far to go, and fades in where it belongs.
    var slides: Bool = true
  }

  /// Ascending by element.
  let entries: RingBuffer<Entry> = RingBuffer()
  /// The outermost items, if the content goes on beyond them. What lies there moves as they do.
  private(set) var edges: (first: ElementID?, last: ElementID?) = (nil, nil)

  func removeAll() {
    entries.removeAll()
    edges = (nil, nil)
  }

  /// Adds an entry, unless its element has one.
  func add(_ entry: Entry) {
    if entries.isEmpty || entries[entries.count - 1].id < entry.id {
      entries.append(entry)
    } else if self[entry.id] == nil {
      entries.insert(entry, at: lowerBound(of: entry.id))
    }
  }

  func setEdges(first: ElementID?, last: ElementID?) {
    edges = (first, last)
  }

  /// Moves each entry to where its element is after an update.
  func follow(_ map: PositionMap) {
    var kept: [Entry] = []
    while !entries.isEmpty {
      var entry = entries.removeFirst()
      guard let id = map.follow(entry.id) else { continue }
      entry.id = id
      kept.append(entry)
    }
    for entry in kept.sorted(by: { $0.id < $1.id }) { entries.append(entry) }
    func unmoved(_ id: ElementID?) -> ElementID? {
      id.flatMap(map.destination).flatMap { $0.isMoved ? nil : $0.id }
    }
    edges = (unmoved(edges.first), unmoved(edges.last))
  }

  subscript(id: ElementID) -> Entry? {
    get { index(of: id).map { entries[$0] } }
    set {
      guard let newValue else { return }
      if let index = index(of: id) { entries[index] = newValue } else { add(newValue) }
    }
  }

  private func index(of id: ElementID) -> Int? {
    let index = lowerBound(of: id)
    return index < entries.count && entries[index].id == id ? index : nil
  }

  private func lowerBound(of id: ElementID) -> Int {
    (0..<entries.count).partitionPoint { !(entries[$0].id < id) }
  }
}
