/// Where the items of a section stand during a drag: some may be lifted out, and a gap may be open.
///
/// The places are numbered as the items would be after a drop of one. The lifted item stands in the
/// gap. One that comes from another section is the *visitor*, and has the index after the last item.
struct ItemOrder: Equatable {
  /// The number of items in the app's data.
  let itemCount: Int
  var lifted: Int?
  /// The items that go along with the lifted one. They have no place.
  var others: IndexRanges = IndexRanges()
  var gap: Int?

  var placeCount: Int { itemCount - others.count - (lifted == nil ? 0 : 1) + (gap == nil ? 0 : 1) }

  /// Whether every item stands in its own place.
  var isIdentity: Bool { lifted == gap && others.isEmpty }

  /// Returns the place of an item, or nil if it has left the section.
  func place(of item: Int) -> Int? {
    guard item != (lifted ?? itemCount) else { return gap }
    guard item < itemCount, !others.contains(item) else { return nil }
    let closed = closedPlace(of: item)
    return closed >= gap ?? .max ? closed + 1 : closed
  }

  /// Returns the place that an item has once the lifted ones are out, and before a gap is opened.
  func closedPlace(of item: Int) -> Int {
    item - others.count(below: item) - (item > lifted ?? .max ? 1 : 0)
  }

  func item(atClosedPlace place: Int) -> Int {
    let item = others.outsider(ranked: place)
    return item >= lifted ?? .max ? others.outsider(ranked: place + 1) : item
  }

  func item(at place: Int) -> Int {
    guard place != gap else { return lifted ?? itemCount }
    return item(atClosedPlace: place > gap ?? .max ? place - 1 : place)
  }

  /// Returns the items from the first to the last that stand in some places, the gap aside.
  func items(at places: Range<Int>) -> Range<Int> {
    let rest = places.dropFirst(places.first == gap ? 1 : 0).dropLast(places.last == gap ? 1 : 0)
    return rest.isEmpty ? 0..<0 : item(at: rest.lowerBound)..<item(at: rest.upperBound - 1) + 1
  }

  /// Calls `body` with the ranges of items that stand in some places, the gap aside.
  func forEachRange(at places: Range<Int>, _ body: (Range<Int>) -> Void) {
    others.forEachRange(outside: items(at: places)) { items in
      guard let lifted, items.contains(lifted) else { return body(items) }
      body(items.lowerBound..<lifted)
      body(lifted + 1..<items.upperBound)
    }
  }

  /// Returns the map from the items to the first `count` places.
  func map(toFirst count: Int) -> IndexMap {
    let own = [0, lifted, lifted.map { $0 + 1 }, gap.map { item(at: $0 + 1) }, itemCount]
    let cuts =
      (own.compactMap { $0.map { min($0, itemCount) } }
      + others.ranges.flatMap { [$0.lowerBound, $0.upperBound] }).sorted()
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
