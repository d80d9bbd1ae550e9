/// Which old element is which new one, before it is decided which of them moved.
@usableFromInline
struct Pairing {
  /// A place whose id occurs more than once.
  @usableFromInline
  struct Repeat {
    let index: Int
    let isOld: Bool

    @usableFromInline
    init(index: Int, isOld: Bool) {
      self.index = index
      self.isOld = isOld
    }
  }

  private let oldCount: Int
  private let newCount: Int
  private let prefix: Int
  private let suffix: Int
  /// The new index of each old element between the shared ends, or -1 if it is gone.
  @usableFromInline var partners: [Int]
  @usableFromInline var repeats: [Repeat] = []

  @usableFromInline
  init(oldCount: Int, newCount: Int, prefix: Int, suffix: Int) {
    self.oldCount = oldCount
    self.newCount = newCount
    self.prefix = prefix
    self.suffix = suffix
    self.partners = Array(repeating: -1, count: oldCount - prefix - suffix)
  }

  /// Returns the map with the fewest moves. Among equals it prefers one in which the element at
  /// the old index `favoured` stays.
  @usableFromInline
  func map(favouring favoured: Int?) -> IndexMap {
    var steady = Self.longestRise(in: partners)
    if let place = favoured.map({ $0 - prefix }), partners.indices.contains(place),
      partners[place] >= 0, !steady.members[place]
    {
      let compatible = partners.indices.map {
        ($0 < place) == (partners[$0] < partners[place]) ? partners[$0] : -1
      }
      let rival = Self.longestRise(in: compatible)
      if rival.length == steady.length { steady = rival }
    }

    var map = IndexMap(oldCount: oldCount, newCount: newCount)
    map.append(IndexMap.Run(old: 0, new: 0, count: prefix))
    for (place, partner) in partners.enumerated() where partner >= 0 {
      map.append(
        IndexMap.Run(old: prefix + place, new: partner, count: 1, isMoved: !steady.members[place]))
    }
    map.append(IndexMap.Run(old: oldCount - suffix, new: newCount - suffix, count: suffix))
    return map
  }

  /// Finds a longest rising subsequence of the values that are not negative.
  ///
  /// - Complexity: O(*n* log *n*), and O(*n*) where nearly all of them rise.
  private static func longestRise(in values: [Int]) -> (members: [Bool], length: Int) {
    // `tails[k]` is the place of the least value that ends a rise of `k + 1` values.
    var tails: [Int] = []
    var before = [Int](repeating: -1, count: values.count)
    for (place, value) in values.enumerated() where value >= 0 {
      var rank = tails.count
      if let last = tails.last, values[last] > value {
        rank = tails.indices.partitionPoint { values[tails[$0]] > value }
      }
      if rank > 0 { before[place] = tails[rank - 1] }
      if rank == tails.count { tails.append(place) } else { tails[rank] = place }
    }
    var members = [Bool](repeating: false, count: values.count)
    var place = tails.last ?? -1
    while place >= 0 {
      members[place] = true
      place = before[place]
    }
    return (members, tails.count)
  }
}
