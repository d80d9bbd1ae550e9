/// Where the items of a section stand during a drag: one may be lifted out, and a gap may be open.
///
/// The places are numbered as the items would be after a drop. The lifted item stands in the gap.
/// One that comes from another section is the *visitor*, and has the index after the last item.
struct ItemOrder: Equatable {
  /// The number of items in the app's data.
  let itemCount: Int
  var lifted: Int?
  var gap: Int?

  var placeCount: Int { itemCount - (lifted == nil ? 0 : 1) + (gap == nil ? 0 : 1) }

  /// Whether every item stands in its own place.
  var isIdentity: Bool { lifted == gap }

  /// Returns the place of an item, or nil if it has left the section.
  func place(of item: Int) -> Int? {
    guard item != (lifted ?? itemCount) else { return gap }
    guard item < itemCount else { return nil }
    let closed = closedPlace(of: item)
    return closed >= gap ?? .max ? closed + 1 : closed
  }

  /// Returns the place that an item has once the lifted one is out, and before a gap is opened.
  func closedPlace(of item: Int) -> Int { item > lifted ?? .max ? item - 1 : item }

  func item(at place: Int) -> Int {
    guard place != gap else { return lifted ?? itemCount }
    let closed = place > gap ?? .max ? place - 1 : place
    return closed >= lifted ?? .max ? closed + 1 : closed
  }

  /// Returns the items from the first to the last that stand in some places, the gap aside.
  func items(at places: Range<Int>) -> Range<Int> {
    let rest = places.dropFirst(places.first == gap ? 1 : 0).dropLast(places.last == gap ? 1 : 0)
    return rest.isEmpty ? 0..<0 : item(at: rest.lowerBound)..<item(at: rest.upperBound - 1) + 1
  }

  /// Returns the map from the items to the first `count` places.
  func map(toFirst count: Int) -> IndexMap {
    let cuts = [0, lifted, lifted.map { $0 + 1 }, gap.map { item(at: $0 + 1) }, itemCount]
      .compactMap { $0.map { min($0, itemCount) } }.sorted()
    var map = IndexMap(oldCount: itemCount, newCount: count)
    for (first, end) in zip(cuts, cuts.dropFirst()) {
      guard let place = place(of: first) else { continue }
      map.append(
        IndexMap.Run(
          old: first, new: place, count: min(end - first, count - place), isMoved: first == lifted))
    }
    return map
  }
}
